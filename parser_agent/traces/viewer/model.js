// The trace, and what is known of it at the chosen step and simulation.
'use strict';
const data = JSON.parse(document.getElementById('data').textContent);
const byId = id => document.getElementById(id);
const view = {index: 0, simulation: 0, selected: null, open: new Set(), chosenPath: new Set(), statistics: {}, priors: new Map()};
const step = () => data.steps[view.index];
const fixed = (number, digits = 3) => (number === null || number === undefined ? '' : number.toFixed(digits));

// Text from a page only ever becomes a text node.
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children.filter(child => child !== null && child !== undefined && child !== false));
  return element;
}

const atEnd = () => view.simulation === step().simulations.length;

function isKnown(id) {
  const node = data.nodes[id];
  if (!node || node.step > view.index + 1) return false;
  return node.step <= view.index || atEnd() || node.after_simulations < view.simulation;
}

const childrenOf = id => data.nodes[id].children.filter(isKnown);

// The chosen action, and below it the best path that the search knew.
function bestPath() {
  const {statistics, root, chosen} = step(), path = new Set([root]);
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
  if (atEnd()) return statistics;
  const now = {}, order = [root];
  for (const id of order) order.push(...childrenOf(id));
  for (const id of order.reverse()) {
    now[id] = [statistics[id]?.[0] ?? 0, null, Math.max(data.nodes[id].value, ...childrenOf(id).map(child => discount * now[child][2]))];
  }
  for (const [path] of simulations.slice(view.simulation)) for (const id of [root, ...path]) if (now[id]) now[id][0]--;
  return now;
}

const isUnconfirmed = node => !!node && !node.lost && (data.pages[node.page].went_on || isUnconfirmed(data.nodes[node.parent]));

// Only a trace that ends in success can tell without the oracle: its last page is then the goal.
const reachesTheGoal = id => data.nodes[id].won || (data.result?.success && data.nodes[id].fingerprint === data.goalPage);

function marksOf(id) {
  const node = data.nodes[id], held = !node.lost && data.pages[node.page].requests.some(request => request.outcome === 'held');
  return [
    node.won && [data.about.access === 'oracle' ? 'goal' : 'proven', 'good'],
    held && ['held write', 'warn'], isUnconfirmed(node) && ['unconfirmed', 'warn'],
    node.divergence && ['diverged', 'bad'], node.lost && ['lost', 'bad'],
  ].filter(Boolean).map(([text, kind]) => make('span', `mark ${kind}`, text));
}

for (const node of Object.values(data.nodes)) {
  for (const [, prior, , child] of node.candidates) if (child !== null) view.priors.set(child, prior);
}
