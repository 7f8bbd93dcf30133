// The search tree. Only the rows in sight exist as elements, so its size costs nothing while scrolling.
const ROW = 26, LINE = 18, INDENT = 16, NARROW = 520, NUMBERS = 4 * 54, MARGINS = 60, MARK = 92;
const ruler = document.createElement('canvas').getContext('2d');
let rows = [];

const actionsOf = id => pathTo(id, parentOf(id)).map(one => data.nodes[one].action).join(' → ');
const wordsOf = (id, depth) => (depth ? actionsOf(id) : data.pages[data.nodes[id].page].title || 'the live page');

// A row is as tall as its label needs, which has to be known before the row exists.
function linesOf(text, marks, width) {
  let lines = 1, used = 0;
  for (const across of [...text.split(/(?<= )/).map(word => ruler.measureText(word).width), ...marks.map(() => MARK)]) {
    if (used && used + across > width) [lines, used] = [lines + 1, 0];
    for (used += across; used > width; used -= width) lines++;
  }
  return lines;
}

function layOut() {
  const width = byId('tree').clientWidth, narrow = byId('search').classList.toggle('narrow', width < NARROW);
  let top = 0;
  ruler.font = `600 14px ${getComputedStyle(document.body).fontFamily}`;
  rows = [];
  for (const stack = [[step().root, 0]]; stack.length;) {
    const [id, depth] = stack.pop(), children = childrenOf(id);
    const indent = Math.min(depth * INDENT, width / 5), room = width - MARGINS - indent - (narrow ? 0 : NUMBERS);
    const height = ROW + LINE * (linesOf(wordsOf(id, depth), marksOf(id), Math.max(room, MARK)) - 1 + narrow);
    rows.push({id, depth, indent, top, height, folds: children.length > 0});
    top += height;
    if (view.open.has(id)) for (const child of children.reverse()) stack.push([child, depth + 1]);
  }
  byId('rows').style.height = `${top}px`;
  paint();
}

function paint() {
  const {scrollTop, clientHeight} = byId('tree'), first = Math.max(0, rows.findLastIndex(row => row.top <= scrollTop) - 5);
  const simulated = new Set(atEnd() ? [] : tries()[view.simulation - 1]?.[0]);
  byId('rows').replaceChildren(...rows.slice(first, first + Math.ceil(clientHeight / ROW) + 10).map(({id, depth, folds, indent, top, height}) => {
    const node = data.nodes[id], found = view.statistics[id], words = wordsOf(id, depth);
    const twist = make('span', 'twist', folds ? (view.open.has(id) ? '▾' : '▸') : '');
    const label = make('span', 'label', twist, make('span', 'flow', make('span', 'words', words), ...marksOf(id).map(badge)));
    const numbers = [depth ? fixed(priorOf(id)) : '', found?.[0] ?? '', node.lost ? '' : fixed(scoreOf(id)), fixed(found?.[2])];
    const row = make('div', 'row', label, ...numbers.map(number => make('span', '', number)));
    row.classList.toggle('chosen', view.chosenPath.has(id));
    row.classList.toggle('simulated', simulated.has(id));
    Object.assign(row, {id: `node${id}`, role: 'treeitem', title: words, ariaLevel: depth + 1, ariaSelected: id === view.selected});
    if (folds) row.ariaExpanded = view.open.has(id);
    Object.assign(row.style, {top: `${top}px`, height: `${height}px`});
    label.style.paddingLeft = `${indent}px`;
    row.onclick = event => (event.target === twist ? fold(id, view.open.has(id)) : select(id));
    return row;
  }));
}

function fold(id, shut) {
  view.open[shut ? 'delete' : 'add'](id);
  layOut();
}

// With `follows`, the window scrolls to the row too.
function select(id, follows = false) {
  if (!isShown(id) && id !== step().root) showSingleSteps(true);
  view.selected = id;
  for (const above of [step().root, ...pathTo(id).slice(0, -1)]) view.open.add(above);
  layOut();
  const tree = byId('tree'), {top, height} = rows.find(row => row.id === id);
  tree.scrollTop = Math.min(top, Math.max(tree.scrollTop, top + height - tree.clientHeight));
  tree.setAttribute('aria-activedescendant', `node${id}`);
  paint();
  showNode(id);
  if (follows) byId(`node${id}`).scrollIntoView({block: 'nearest'});
  history.replaceState(null, '', `#step=${view.index + 1}&node=${id}${atEnd() ? '' : `&simulation=${view.simulation}`}`);
}
