// The header, the timeline, the slider and the keys.
function showHeader() {
  const {about, result} = data;
  document.title = `Trace: ${data.goal}`;
  byId('goal').textContent = data.goal || 'An empty trace';
  const isADryRun = result?.stop_reason === 'dry_run';
  const [verdict, kind] = !result ? ['This trace is cut: its end is missing', 'warn'] : isADryRun ? ['Nothing was done', '']
    : {true: ['Goal reached', 'good'], false: ['Goal not reached', 'bad'], null: ['Not checked', '']}[result.success];
  const facts = [
    result && `${data.ending}, with ${result.fork_steps} tried in forks, ${fixed(result.seconds, 1)} s`, result?.answer && `answer: ${result.answer}`,
    data.overview.searches.length ? !isADryRun && result?.detail?.split('\n')[0] : result?.detail,  // the overview has the plans
    about.task && `${about.task}, seed ${about.seed}, ${data.access}`, data.parts.join(', '),
  ];
  byId('about').append(make('strong', kind, verdict), ...facts.filter(Boolean).map(fact => ` · ${fact}`));
  byId('timeline').append(...data.steps.map((one, index) => {
    const {action, value, wrote, error} = one, count = triesOf(one).length;
    const notes = [value === null ? 'not tried first' : `scored ${fixed(value, 2)}`, `${count} ${nounOf(one)}s`, wrote && 'wrote', error && 'failed'];
    const button = make('button', '', make('span', '', `${index + 1}. ${action ?? 'no decision'}`), make('span', '', notes.filter(Boolean).join(' · ')));
    return Object.assign(button, {title: action ?? '', onclick: () => showStep(index)});
  }));
  byId('marks').append(...Object.entries(MARKS).flatMap(([text, [, meaning]]) => [badge(text), ` ${meaning} `]));
}

const nounOf = one => (one.macros.length ? 'path' : 'simulation');

function showStep(index) {
  view.index = Math.max(0, Math.min(index, data.steps.length - 1));
  view.simulation = byId('slider').max = tries().length;
  view.chosenPath = bestPath();
  view.open = new Set([...view.chosenPath].slice(0, -1)).add(view.selected = step().root);
  const buttons = [...byId('timeline').children], current = buttons[view.index];
  buttons.forEach(button => { button.ariaCurrent = button === current; });
  byId('timeline').scrollLeft = current.offsetLeft - current.offsetWidth;
  byId('unfold').textContent = 'Unfold all';
  byId('single').hidden = !hasMacros();
  byId('why').textContent = step().why;
  byId('bold').textContent = step().gaveUp ? 'the nearest path, which was not taken' : step().decided ? 'the plan' : 'the chosen action, and the best path below it';
  byId('wins').replaceChildren(...tries().flatMap(([path], at, all) => {
    if (!path.some(reachesTheGoal)) return [];
    const mark = Object.assign(make('button', '', '▲'), {title: `Try ${at + 1} reached the goal`, tabIndex: -1, onclick: () => showSimulation(at + 1)});
    mark.style.left = `${100 * (at + 1) / all.length}%`;
    return [mark];
  }));
  showSimulation(view.simulation, true);
}

function showSingleSteps(wanted) {
  view.singleSteps = wanted;
  byId('single').ariaPressed = wanted;
  view.statistics = statisticsNow();
}

function switchSteps() {
  showSingleSteps(!view.singleSteps);
  select(isShown(view.selected) ? view.selected : step().root);
}

function showAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1)), node = Number(wanted.get('node') ?? NaN);
  showStep((parseInt(wanted.get('step')) || 1) - 1);
  if (wanted.has('simulation')) showSimulation(parseInt(wanted.get('simulation')) || 0);
  const isHere = id => id === step().root || (isKnown(id) && isHere(data.nodes[id].parent));
  if (isHere(node)) select(node);
}

function showSimulation(count, staysAtTheRoot = false) {
  const {root} = step();
  view.simulation = byId('slider').value = Math.max(0, Math.min(count, tries().length));
  view.worths = worthsNow();
  view.statistics = statisticsNow();
  const [path, value] = tries()[view.simulation - 1] ?? [], worth = path ? `, ${hasMacros() ? 'worth' : 'value'} ${fixed(value)}` : '';
  const best = path && hasMacros() ? `; the best so far ${fixed(Math.max(...tries().slice(0, view.simulation).map(one => one[1])))}` : '';
  byId('position').textContent = `${nounOf(step())} ${view.simulation} of ${tries().length}${worth}${best}`;
  select((staysAtTheRoot ? root : path?.findLast(isShown)) ?? (isShown(view.selected) ? view.selected : root));
}

function unfoldAll() {
  const unfolds = byId('unfold').textContent === 'Unfold all';
  view.open = new Set(unfolds ? Object.keys(data.nodes).map(Number) : [step().root]);
  byId('unfold').textContent = unfolds ? 'Fold all' : 'Unfold all';
  select(unfolds ? view.selected : step().root);
}

function switchTheme() {
  const {style} = document.documentElement, dark = style.colorScheme ? style.colorScheme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  style.colorScheme = dark ? 'light' : 'dark';
}

function move(by) {
  const at = rows.findIndex(row => row.id === view.selected);
  select(rows[Math.max(0, Math.min(at + by, rows.length - 1))].id, true);
}

const isOpen = () => view.open.has(view.selected) && childrenOf(view.selected).length > 0;
const KEYS = {
  __proto__: null,
  ArrowDown: () => move(1), ArrowUp: () => move(-1), PageDown: () => move(20), PageUp: () => move(-20),
  Home: () => move(-Infinity), End: () => move(Infinity),
  ArrowRight: () => (isOpen() ? move(1) : fold(view.selected, false)),
  ArrowLeft: () => (isOpen() || view.selected === step().root ? fold(view.selected, true) : select(parentOf(view.selected), true)),
  '[': () => showStep(view.index - 1), ']': () => showStep(view.index + 1),
  ',': () => showSimulation(view.simulation - 1), '.': () => showSimulation(view.simulation + 1),
  e: unfoldAll, s: switchSteps, t: switchTheme,
};

showHeader();
showOverview();
byId('theme').onclick = switchTheme;
if (data.steps.length) {
  byId('unfold').onclick = unfoldAll;
  byId('single').onclick = switchSteps;
  byId('slider').oninput = event => showSimulation(+event.target.value);
  byId('tree').onscroll = paint;
  window.onresize = layOut;
  window.onhashchange = showAddress;
  document.onkeydown = event => {
    const isItsOwn = event.target.closest('#slider, #details, #overview') && event.key.length > 1;
    if (isItsOwn || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
    event.preventDefault();
    KEYS[event.key]();
  };
  showAddress();
} else {
  byId('search').replaceChildren(make('footer', '', 'The episode has no search.'));
}
