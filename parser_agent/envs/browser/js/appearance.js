// The reader: words and points for what has no text, such as a colour swatch, a shape or a drawing area.
const SHAPES = {__proto__: null, circle: 'circle', ellipse: 'circle', rect: 'rectangle', polygon: 'polygon', text: 'text'};
const HUES = [[15, 'red'], [45, 'orange'], [70, 'yellow'], [165, 'green'], [195, 'cyan'], [260, 'blue'], [330, 'magenta'], [361, 'red']];
const MOST_MARKS = 4;

const isDrawn = (el, tag) => el instanceof SVGElement && tag !== 'svg';

function colourOf(el, tag) {
  const style = styleOf(el), css = isDrawn(el, tag) ? style.fill : style.backgroundColor;
  return css.startsWith('rgb') ? css.match(/[\d.]+/g).map(Number) : [0, 0, 0, 0];
}

function colourName([red, green, blue, alpha = 1]) {
  const high = Math.max(red, green, blue), range = high - Math.min(red, green, blue);
  if (alpha < 0.5 || range < 20) return alpha >= 0.5 && high < 60 ? 'black' : '';
  const sector = high === red ? (green - blue) / range + 6 : high === green ? (blue - red) / range + 2 : (red - green) / range + 4;
  return HUES.find(([upTo]) => (sector * 60) % 360 < upTo)[1];
}

function shapeAndColourOf(el, tag) {
  const shape = isDrawn(el, tag) && (tag === 'polygon' && el.points.length === 3 ? 'triangle' : SHAPES[tag]);
  return `${shape || ''} ${colourName(colourOf(el, tag))}`;
}

function appearanceOf(el, tag, {left, top, right, bottom}) {
  const [red, green, blue, alpha = 1] = colourOf(el, tag);
  const box = [left + scrollX, top + scrollY, right - left, bottom - top].map(Math.round).join();
  return alpha < 0.5 ? {box} : {box, colour: '#' + (1 << 24 | red << 16 | green << 8 | blue).toString(16).slice(1)};
}

// A surface takes clicks anywhere on it. Its marks are the centres of the first shapes that it shows.
function surfaceOf(el, tag, box) {
  const width = box.right - box.left, height = box.bottom - box.top;
  if (width < 60 || height < 60 || !(tag === 'svg' || tag === 'canvas' || !firstChildOf(el))) return null;
  const marks = [...el.querySelectorAll('circle, ellipse, rect, polygon')].slice(0, MOST_MARKS).map(shape => {
    const {x, y, width, height} = boxOf(shape);
    return `${Math.round(x + width / 2 - box.left)},${Math.round(y + height / 2 - box.top)}`;
  });
  return {size: `${Math.round(width)},${Math.round(height)}`, marks: [...new Set(marks)].join(' ')};
}

// The two ends of a span of text, for the pointer to be dragged between. White space is not compared.
function endsOfText(wanted) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), places = [];
  let solid = '';
  while (walker.nextNode()) {
    const node = walker.currentNode;
    if (!node.parentElement.checkVisibility()) continue;
    for (const {0: character, index} of node.data.matchAll(/\S/g)) {
      solid += character;
      places.push([node, index]);
    }
  }
  const sought = wanted.replace(/\s/g, ''), starts = [];
  for (let at = -1; sought && (at = solid.indexOf(sought, at + 1)) >= 0;) starts.push(at);
  const isWord = at => !/\w/.test(places[at][0].data[places[at][1] - 1] || '');
  const start = starts.find(at => isWord(at) && places[at][0].parentElement.isContentEditable) ?? starts.find(isWord) ?? starts[0];
  if (start === undefined) return null;
  places[start][0].parentElement.scrollIntoView({block: 'nearest', behavior: 'instant'});
  const [first, last] = [start, start + sought.length - 1].map(at => {
    const range = new Range(), [node, index] = places[at];
    range.setStart(node, index);
    range.setEnd(node, index + 1);
    return range.getBoundingClientRect();
  });
  return [[first.left + 0.6, first.y + first.height / 2], [last.right - 0.6, last.y + last.height / 2]];
}
