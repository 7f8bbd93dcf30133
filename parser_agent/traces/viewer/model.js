// The trace, and what is known of it at the chosen step and simulation.
'use strict';
const data = JSON.parse(document.getElementById('data').textContent);
const byId = id => document.getElementById(id);
const view = {index: 0, simulation: 0, selected: null, open: new Set(), chosenPath: new Set(), statistics: {}, priors: new Map(), worths: new Map(), singleSteps: false};
const step = () => data.steps[view.index];
const fixed = (number, digits = 3) => (number === null || number === undefined ? '' : number.toFixed(digits));

// Text from a page only ever becomes a text node.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(child => child !== null && child !== undefined && child !== false));
  return element;
}

// A search over macro-actions is shown by them, unless single steps are asked for.
const hasMacros = () => step().macros.length > 0;
const byMacros = () => hasMacros() && !view.singleSteps;

function pathTo(id, from = step().root) {
  const path = [];
  for (; id !== from && id !== null; id = data.nodes[id].parent) path.unshift(id);
  return path;
}

// A path is worth no more than it is without its needless steps.
const worthOf = ([, end, , , value]) => Math.min(data.nodes[end].value, value);

// What the slider goes through: each with its path and its value.
function triesOf(one) {
  one.tries ??= one.macros.length ? one.macros.map(macro => [pathTo(macro[1], one.root), worthOf(macro)]) : one.simulations;
  return one.tries;
}

const tries = () => triesOf(step());
const atEnd = () => view.simulation === tries().length;

function isKnown(id) {
  const node = data.nodes[id];
  if (!node || node.step > view.index + 1) return false;
  return node.step <= view.index || atEnd() || (hasMacros() ? node.after_macros : node.after_simulations) < view.simulation;
}

// The ends of whole paths, with what the search took each to be worth.
function worthsNow() {
  const {root, macros, decided} = step(), worths = new Map([[root, data.nodes[root].value]]);
  for (const macro of macros.slice(0, view.simulation)) if (!worths.has(macro[1])) worths.set(macro[1], worthOf(macro));
  for (const [, , , countedAs, value] of macros.slice(0, view.simulation)) worths.set(countedAs, value);
  if (atEnd() && decided?.length) worths.set(decided.at(-1), data.nodes[decided.at(-1)].value);
  return worths;
}

const isShown = id => isKnown(id) && (!byMacros() || view.worths.has(id));
const childrenOf = id => data.nodes[id].children.filter(isKnown).flatMap(child => (isShown(child) ? [child] : childrenOf(child)));
const scoreOf = id => (byMacros() ? view.worths.get(id) : data.nodes[id].value);

function parentOf(id) {
  const {parent} = data.nodes[id];
  return parent === step().root || isShown(parent) ? parent : parentOf(parent);
}

// That of the macro-action which is just this row's steps.
function priorOf(id) {
  if (!byMacros()) return view.priors.get(id);
  return step().macros.find(([start, end]) => end === id && start === parentOf(id))?.[2];
}

// The path that was decided on. If only one action was: that one, and below it the best path that the search knew.
function bestPath() {
  const {statistics, root, chosen, decided} = step(), path = new Set([root, ...decided ?? []]);
  if (decided) return path;
  const worth = id => statistics[id]?.[2] ?? -1;
  for (let id = chosen; id !== null && id !== undefined && isKnown(id);) {
    path.add(id);
    const here = data.nodes[id];
    id = childrenOf(id).filter(child => worth(child) >= here.value).sort((a, b) => worth(b) - worth(a))[0];
  }
  return path;
}

// Part way through: the final visits less those still to come, and the best discounted score found so far.
function statisticsNow() {
  const {statistics, simulations, root, discount} = step();
  if (atEnd() && !hasMacros()) return statistics;
  const now = {}, order = [root];
  for (const id of order) order.push(...childrenOf(id));
  if (hasMacros()) {
    for (const id of order.reverse()) now[id] = [0, null, Math.max(scoreOf(id), ...childrenOf(id).map(child => now[child][2]))];
    for (const [path] of tries().slice(0, view.simulation)) for (const id of [root, ...path]) if (now[id]) now[id][0]++;
    return now;
  }
  for (const id of order.reverse()) {
    now[id] = [statistics[id]?.[0] ?? 0, null, Math.max(data.nodes[id].value, ...childrenOf(id).map(child => discount * now[child][2]))];
  }
  for (const [path] of simulations.slice(view.simulation)) for (const id of [root, ...path]) if (now[id]) now[id][0]--;
  return now;
}

const isUnconfirmed = node => !!node && !node.lost && (data.pages[node.page].went_on || isUnconfirmed(data.nodes[node.parent]));

// Only a trace that ends in success can tell without the oracle: its last page is then the goal.
const reachesTheGoal = id => data.nodes[id].won || (data.result?.success && data.nodes[id].fingerprint === data.goalPage);

const MARKS = {
  goal: ['good', "the task's check held here"],
  proven: ['good', 'the reward model is sure of this path'],
  'held write': ['warn', 'the fork kept a write from the site'],
  unconfirmed: ['warn', 'the path went on past a write that the site never got'],
  diverged: ['bad', 'a fork that came back here saw another page'],
  lost: ['bad', 'nothing is known of this step'],
};
const badge = text => Object.assign(make('span', `mark ${MARKS[text][0]}`, text), {title: MARKS[text][1]});

function marksOf(id) {
  const node = data.nodes[id], held = !node.lost && data.pages[node.page].requests.some(request => request.outcome === 'held');
  return [
    node.won && (data.about.access === 'oracle' ? 'goal' : 'proven'),
    held && 'held write', isUnconfirmed(node) && 'unconfirmed', node.divergence && 'diverged', node.lost && 'lost',
  ].filter(Boolean);
}

for (const node of Object.values(data.nodes)) {
  for (const [, prior, , child] of node.candidates) if (child !== null) view.priors.set(child, prior);
}
