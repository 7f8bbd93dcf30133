// The search tree. Only the rows in sight exist as elements, so its size costs nothing while scrolling.
const ROW = 26, INDENT = 16, DEEPEST_INDENT = 14;
let rows = [];

function layOut() {
  rows = [];
  for (const stack = [[step().root, 0]]; stack.length;) {
    const [id, depth] = stack.pop(), children = childrenOf(id);
    rows.push({id, depth, folds: children.length > 0});
    if (view.open.has(id)) for (const child of children.reverse()) stack.push([child, depth + 1]);
  }
  byId('rows').style.height = `${rows.length * ROW}px`;
  paint();
}

function paint() {
  const {scrollTop, clientHeight} = byId('tree'), first = Math.max(0, Math.floor(scrollTop / ROW) - 5);
  const simulated = new Set(atEnd() ? [] : step().simulations[view.simulation - 1]?.[0]);
  byId('rows').replaceChildren(...rows.slice(first, first + Math.ceil(clientHeight / ROW) + 10).map(({id, depth, folds}, at) => {
    const node = data.nodes[id], found = view.statistics[id], words = depth ? node.action : data.pages[node.page].title || 'the live page';
    const twist = make('span', 'twist', folds ? (view.open.has(id) ? '▾' : '▸') : '');
    const label = make('span', 'label', twist, make('span', 'words', words), ...marksOf(id));
    const numbers = [depth ? fixed(view.priors.get(id)) : '', found?.[0] ?? '', node.lost ? '' : fixed(node.value), fixed(found?.[2])];
    const row = make('div', 'row', label, ...numbers.map(number => make('span', '', number)));
    row.classList.toggle('chosen', view.line.has(id));
    row.classList.toggle('simulated', simulated.has(id));
    Object.assign(row, {id: `node${id}`, role: 'treeitem', title: words, ariaLevel: depth + 1, ariaSelected: id === view.selected});
    if (folds) row.ariaExpanded = view.open.has(id);
    row.style.top = `${(first + at) * ROW}px`;
    label.style.paddingLeft = `${Math.min(depth, DEEPEST_INDENT) * INDENT}px`;
    row.onclick = event => (event.target === twist ? fold(id, view.open.has(id)) : select(id));
    return row;
  }));
}

function fold(id, shut) {
  view.open[shut ? 'delete' : 'add'](id);
  layOut();
}

function select(id) {
  view.selected = id;
  for (let above = id; above !== step().root;) view.open.add(above = data.nodes[above].parent);
  layOut();
  const tree = byId('tree'), top = rows.findIndex(row => row.id === id) * ROW;
  tree.scrollTop = Math.min(top, Math.max(tree.scrollTop, top + ROW - tree.clientHeight));
  tree.setAttribute('aria-activedescendant', `node${id}`);
  paint();
  showNode(id);
}
