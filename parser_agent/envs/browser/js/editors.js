// The reader: editors that draw their text themselves, and take the keys through a textarea that cannot be seen.
const EDITOR_DEPTH = 3;

function isOutOfSight(field) {
  const isSliver = el => boxOf(el).height < 4 || boxOf(el).width < 4;
  return styleOf(field).opacity === '0' || isSliver(field) || (isSliver(field.parentElement) && styleOf(field.parentElement).overflow !== 'visible');
}

// The box that such a textarea serves: the nearest one of some size, if it holds something else and no other control.
function editorAround(field) {
  if (field.readOnly || field.disabled || !field.parentElement || !field.checkVisibility({visibilityProperty: true}) || !isOutOfSight(field)) return null;
  for (let host = field.parentElement, left = EDITOR_DEPTH; host && left-- && !NEVER_GENERIC.has(tagOf(host)); host = host.parentElement) {
    const {width, height} = boxOf(host);
    if (width < 60 || height < 14 || host.children.length < 2) continue;
    const others = [...host.querySelectorAll('input, textarea, select, button, label')].filter(other => other !== field && other.checkVisibility());
    return others.length ? null : host;
  }
  return null;
}

// All of a code editor's text, which only the page's own world can ask it for. Null if it is no editor that we know.
function editorText(field) {
  let text = null;
  const hear = event => { text = event.detail; };
  addEventListener(config.channel + 'editorText', hear);
  field.dispatchEvent(new CustomEvent(config.channel + 'editor', {composed: true}));
  removeEventListener(config.channel + 'editorText', hear);
  return typeof text === 'string' ? text : null;
}

const hidesLines = editor => [editor, ...editor.querySelectorAll(':scope > *, :scope > * > *')].some(el => el.clientHeight > 40 && scrollStates(el));

// Selects the one place where a rich text has `part`, so that typing leaves the rest as it is formatted.
function selectPart(field, part) {
  const walker = document.createTreeWalker(field, NodeFilter.SHOW_TEXT), nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  const text = nodes.map(node => node.data).join('').replaceAll('\u00a0', ' '), whole = part.before + part.old + part.after;
  const found = text.indexOf(whole);
  if (found < 0 || text.includes(whole, found + 1)) return false;
  const place = (offset, isStart) => {
    let at = 0;
    while (at < nodes.length - 1 && offset >= nodes[at].length + (isStart ? 0 : 1)) offset -= nodes[at++].length;
    return [nodes[at], offset];
  };
  const start = found + part.before.length;
  getSelection().setBaseAndExtent(...place(start, part.old !== '' || part.before === ''), ...place(start + part.old.length, part.old === '' && part.before === ''));
  return true;
}
