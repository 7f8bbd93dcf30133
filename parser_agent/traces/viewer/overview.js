// What the viewer opens with: the warnings, the plan beside its rivals, and the site's map.
const MOST_LABELS = 8;

function stepsOf(steps, withDetails) {
  return make('ol', '', ...steps.map(({action, writes}) => make('li', '', action, ...writes.map(([request, ...details]) =>
    make('div', 'write', make('p', 'warn', `writes: ${request}`), ...(withDetails ? details : details.slice(0, 2)).map(line => make('p', '', line)))))));
}

function pathCard(title, path, stepNumber, isTheBest) {
  const link = make('button', '', 'Show in the tree');
  link.onclick = () => { showStep(stepNumber - 1); select(path.node, true); };
  const steps = path.steps.length ? stepsOf(path.steps, isTheBest) : make('p', 'faint', 'Doing nothing.');
  return make('article', isTheBest ? 'best' : '', make('h2', '', `${title}, worth `, make('span', 'worth', fixed(path.value, 2))), steps, link);
}

function searchCards({step: number, paths: [best, ...rivals], confidence, gaveUp}) {
  const title = gaveUp ? 'The nearest path, which it did not take' : 'The plan';
  const needed = `A path needs ${fixed(confidence, 2)} before the live page takes it.`;
  const rivalry = rivals.length ? ' Each rival is the best path to another change.' : ' No path to another change came near.';
  return [
    make('h3', '', data.overview.searches.length > 1 ? `The search at step ${number}` : 'What it decided'),
    make('p', 'faint', needed + rivalry),
    make('div', 'cards', pathCard(title, best, number, true), make('div', 'rivals', ...rivals.map(path => pathCard('A rival', path, number, false)))),
  ];
}

// Each screen stands under the one that its path passes last.
function siteMap(screens) {
  const lists = new Map(), top = make('ul', '');
  for (const [title, path, labels] of screens) {
    const named = [...new Set(labels.filter(Boolean))], left = named.length - MOST_LABELS;
    const shown = named.slice(0, MOST_LABELS).join(', ') + (left > 0 ? `, and ${left} more` : '');
    let above = path.length - 1;
    while (above > 0 && !lists.has(JSON.stringify(path.slice(0, above)))) above--;
    const way = path.length ? path.slice(Math.max(above, 0)).join(' → ') : 'The start page', below = make('ul', '');
    const item = make('li', '', way, title && make('b', '', ` ${title}`), make('span', 'faint', ` · ${shown}`), below);
    (lists.get(JSON.stringify(path.slice(0, above))) ?? top).append(item);
    lists.set(JSON.stringify(path), below);
  }
  const map = make('details', '', make('summary', '', `The site's map: ${screens.length} screens, each with the controls that it brought`), top);
  return Object.assign(map, {id: 'map', open: true});
}

function showOverview() {
  const {searches, taken, map} = data.overview, writes = taken.some(one => one.writes.length);
  byId('overview').append(
    ...(data.result?.warnings ?? []).map(warning => make('p', 'warn', `Warning: ${warning}`)),
    ...searches.flatMap(searchCards),
    ...(writes && !searches.length ? [make('h3', '', 'What the live page did'), stepsOf(taken, true)] : []),
    ...(map.length ? [siteMap(map)] : []),
  );
}
