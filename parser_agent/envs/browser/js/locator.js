// The reader: what a trace keeps of a control, so that it can be outlined and an exported test can find it.
const ROW_ROLES = {__proto__: null, tr: 'row', li: 'listitem', article: 'article'};
const MADE_UP = /\d{3}|[:.]|^(?:ember|react|mui|radix|ui-id)/;

function ownSelector(el) {
  const id = attribute(el, 'id'), style = [...el.classList].find(name => !MADE_UP.test(name));
  return id && !MADE_UP.test(id) ? `#${CSS.escape(id)}` : tagOf(el) + (style ? `.${CSS.escape(style)}` : '');
}

// Playwright's selectors look through open shadow roots, so a host is simply an ancestor.
function cssPath(el) {
  const root = el.getRootNode(), parts = [];
  for (let node = el; node instanceof Element; node = parentOf(node)) {
    const twins = [...parentOf(node).querySelectorAll(':scope > *')].filter(other => other.matches(ownSelector(node)));
    const place = twins.length === 1 ? '' : `:nth-child(${indexAmongSiblings(node) + 1})`;
    parts.unshift(ownSelector(node) + place);
    if (root.querySelectorAll(parts.join(' > ')).length === 1) break;
  }
  return (root.host ? `${cssPath(root.host)} ` : '') + parts.join(' > ');
}

function indexAmongSiblings(el) {
  let index = 0;
  while ((el = el.previousElementSibling)) index++;
  return index;
}

// The nearest row or card that holds none of the control's twins, if one span of its text tells it from the rest.
function rowOf(el, twins, context) {
  for (let row = flatParent(el); row instanceof Element && !twins.some(twin => isWithin(twin, row)); row = flatParent(row)) {
    const css = ROW_ROLES[tagOf(row)] ? tagOf(row) : ownSelector(row), rows = [...row.getRootNode().querySelectorAll(css)];
    const holds = text => other => squeeze(other.textContent).toLowerCase().includes(text.toLowerCase());
    const text = context.split(' | ').find(part => part && holds(part)(row) && rows.filter(holds(part)).length === 1);
    if (text) return {role: ROW_ROLES[tagOf(row)] || '', css, text};
  }
  return null;
}

function locatorOf(index, twinIndexes, name, context) {
  const {handle, subject} = seen.controls[index], twins = twinIndexes.map(at => seen.controls[at].handle);
  const labelled = declaredName(subject) || (subject.labels?.length ? nativeName(subject, tagOf(subject), [...subject.labels]) : '');
  const spoken = selfAndFirstInside(subject).flatMap(el => ['alt', 'title', 'placeholder', 'aria-label', 'value'].map(key => attribute(el, key)));
  const ownText = !FORM_FIELDS.has(tagOf(handle)) && [handle.innerText, spokenContent(handle, {})].map(squeeze).includes(name);
  const native = TAG_ROLES[tagOf(subject)] || ['a', 'input'].includes(tagOf(subject));
  return {
    css: cssPath(handle),
    has_role: WIDGET_ROLES.has(declaredRole(subject)) || (!!native && tagOf(subject) !== 'summary'),
    named_by: !name ? '' : labelled === name ? 'label' : ownText ? 'text' : spoken.map(squeeze).includes(name) ? 'attribute' : '',
    through_label: handle !== subject,
    row: twins.length ? rowOf(handle, twins, context) : null,
  };
}

function boxesInView() {
  const screen = viewport(), found = [];
  seen.controls.forEach(({handle}, index) => {
    const box = boxOf(handle);
    if (hasArea(overlap(box, screen))) found.push([index, box.x, box.y, box.width, box.height]);
  });
  return found;
}
