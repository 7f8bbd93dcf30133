// The header, the timeline, the slider and the keys.
function showHeader() {
  const {about, result} = data;
  document.title = `Trace: ${data.goal}`;
  byId('goal').textContent = data.goal || 'An empty trace';
  const [verdict, kind] = !result ? ['This trace is cut: its end is missing', 'warn']
    : {true: ['Goal reached', 'good'], false: ['Goal not reached', 'bad'], null: ['Not checked', '']}[result.success];
  const facts = [
    result && `${data.ending}, with ${result.fork_steps} tried in forks, ${fixed(result.seconds, 1)} s`, result?.answer && `answer: ${result.answer}`,
    result?.detail, about.task && `${about.task}, seed ${about.seed}, ${data.access}`, data.parts.join(', '),
  ];
  byId('about').append(make('strong', kind, verdict), ...facts.filter(Boolean).map(fact => ` · ${fact}`));
  byId('timeline').append(...data.steps.map(({action, value, simulations, wrote, error}, index) => {
    const notes = [value === null ? 'not tried first' : `scored ${fixed(value, 2)}`, `${simulations.length} simulations`, wrote && 'wrote', error && 'failed'];
    const button = make('button', '', make('span', '', `${index + 1}. ${action ?? 'no decision'}`), make('span', '', notes.filter(Boolean).join(' · ')));
    return Object.assign(button, {title: action ?? '', onclick: () => showStep(index)});
  }));
}

function showStep(index) {
  view.index = Math.max(0, Math.min(index, data.steps.length - 1));
  view.simulation = byId('slider').max = step().simulations.length;
  view.chosenPath = bestPath();
  view.open = new Set([...view.chosenPath].slice(0, -1)).add(view.selected = step().root);
  [...byId('timeline').children].forEach((button, at) => { button.ariaCurrent = at === view.index; });
  byId('timeline').children[view.index].scrollIntoView({block: 'nearest', inline: 'nearest'});
  byId('unfold').textContent = 'Unfold all';
  byId('why').textContent = step().why;
  byId('wins').replaceChildren(...step().simulations.flatMap(([path], at, all) => {
    if (!path.some(reachesTheGoal)) return [];
    const mark = Object.assign(make('button', '', '▲'), {title: `Simulation ${at + 1} reached the goal`, tabIndex: -1, onclick: () => showSimulation(at + 1)});
    mark.style.left = `${100 * (at + 1) / all.length}%`;
    return [mark];
  }));
  showSimulation(view.simulation, true);
}

function showAddress() {
  const wanted = new URLSearchParams(location.hash.slice(1)), node = Number(wanted.get('node') ?? NaN);
  showStep((parseInt(wanted.get('step')) || 1) - 1);
  if (wanted.has('simulation')) showSimulation(parseInt(wanted.get('simulation')) || 0);
  const isHere = id => id === step().root || (isKnown(id) && isHere(data.nodes[id].parent));
  if (isHere(node)) select(node);
}

function showSimulation(count, staysAtTheRoot = false) {
  const {simulations, root} = step();
  view.simulation = byId('slider').value = Math.max(0, Math.min(count, simulations.length));
  view.statistics = statisticsNow();
  const [path, value] = simulations[view.simulation - 1] ?? [];
  byId('position').textContent = `simulation ${view.simulation} of ${simulations.length}${path ? `, value ${fixed(value)}` : ''}`;
  select((staysAtTheRoot ? root : path?.findLast(isKnown)) ?? (isKnown(view.selected) ? view.selected : root));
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
  select(rows[Math.max(0, Math.min(at + by, rows.length - 1))].id);
}

const isOpen = () => view.open.has(view.selected) && childrenOf(view.selected).length > 0;
const KEYS = {
  __proto__: null,
  ArrowDown: () => move(1), ArrowUp: () => move(-1), PageDown: () => move(20), PageUp: () => move(-20),
  Home: () => move(-Infinity), End: () => move(Infinity),
  ArrowRight: () => (isOpen() ? move(1) : fold(view.selected, false)),
  ArrowLeft: () => (isOpen() || view.selected === step().root ? fold(view.selected, true) : select(data.nodes[view.selected].parent)),
  '[': () => showStep(view.index - 1), ']': () => showStep(view.index + 1),
  ',': () => showSimulation(view.simulation - 1), '.': () => showSimulation(view.simulation + 1),
  e: unfoldAll, t: switchTheme,
};

showHeader();
byId('theme').onclick = switchTheme;
if (data.steps.length) {
  byId('unfold').onclick = unfoldAll;
  byId('slider').oninput = event => showSimulation(+event.target.value);
  byId('tree').onscroll = paint;
  window.onresize = layOut;
  window.onhashchange = showAddress;
  document.onkeydown = event => {
    const isItsOwn = event.target.closest('#slider, #details') && event.key.length > 1;
    if (isItsOwn || event.ctrlKey || event.metaKey || event.altKey || !KEYS[event.key]) return;
    event.preventDefault();
    KEYS[event.key]();
  };
  showAddress();
} else {
  byId('search').replaceChildren(make('footer', '', 'The episode has no search.'));
}
