// The reader: the role, value and state of one control. page/controls.py does the same for saved HTML.
const INPUT_ROLES = {__proto__: null, ...config.INPUT_ROLES}, TAG_ROLES = {__proto__: null, ...config.TAG_ROLES};
const ARIA_STATES = {__proto__: null, ...config.ARIA_STATES};
const ARIA_ROLES = new Set(config.ARIA_ROLES), WIDGET_ROLES = new Set(config.WIDGET_ROLES), KEPT_ATTRIBUTES = new Set(config.KEPT_ATTRIBUTES);
const FORM_FIELDS = new Set(['input', 'select', 'textarea']);
const TOOLTIPS = ['alt', 'aria-label', ...config.TOOLTIP_ATTRIBUTES];
const CHOSEN_CLASS = /(?:^|[\s_-])(?:selected|active|current|checked)(?:$|\s)/;
const SLIDER_CLASS = /(?:slider|range)[\w-]*(?:handle|thumb)/;

// A form's fields shadow the form's own properties, so a field named "id" or "children" would break plain access.
const getter = (owner, name) => Function.prototype.call.bind(Object.getOwnPropertyDescriptor(owner.prototype, name).get);
const method = (owner, name) => Function.prototype.call.bind(owner.prototype[name]);
const attribute = method(Element, 'getAttribute'), attributeNames = method(Element, 'getAttributeNames');
const boxOf = method(Element, 'getBoundingClientRect'), isVisible = method(Element, 'checkVisibility'), tagOf = getter(Element, 'localName');
const firstChildOf = getter(Node, 'firstChild'), nextOf = getter(Node, 'nextSibling'), typeOf = getter(Node, 'nodeType');
const childrenOf = getter(Node, 'childNodes'), parentOf = getter(Node, 'parentNode'), firstElementOf = getter(Element, 'firstElementChild'), textOf = getter(Node, 'textContent');

// A computed style is live, and costs more to make than to read.
const styles = new WeakMap();
function styleOf(el) {
  let style = styles.get(el);
  if (!style) styles.set(el, style = getComputedStyle(el));
  return style;
}

const squeeze = text => (text ? text.replace(/\s\s+|[^\S ]/g, ' ').trim() : '');
const isEditor = el => el.isContentEditable === true && !el.parentElement?.isContentEditable;
const isTyped = (el, tag) => tag === 'textarea' || (tag === 'input' && !['button', 'checkbox', 'radio'].includes(INPUT_ROLES[el.type]));

function flatParent(node) {
  const parent = node.assignedSlot || parentOf(node);
  return parent instanceof ShadowRoot ? parent.host : parent;
}

function isWithin(node, ancestor) {
  while (node && node !== ancestor) node = flatParent(node);
  return !!node;
}

// `role` may list several, of which the first known one counts.
function declaredRole(el) {
  const given = attribute(el, 'role') || '';
  return ARIA_ROLES.has(given) ? given : given.toLowerCase().split(/\s+/).find(role => ARIA_ROLES.has(role)) || '';
}

function roleOf(el, tag, declared, names) {
  if (declared && WIDGET_ROLES.has(declared)) return declared;
  if (tag === 'input') return INPUT_ROLES[el.type] || 'textbox';
  if (tag === 'a' && names.includes('href')) return 'link';
  if (tag === 'select' && el.multiple) return 'listbox';
  if (TAG_ROLES[tag]) return TAG_ROLES[tag];
  if (names.includes('tabindex') && SLIDER_CLASS.test(attribute(el, 'class'))) return 'slider';
  return (tag === 'body' || names.includes('contenteditable')) && (isEditor(el) || (tag === 'body' && el.isContentEditable)) ? 'textbox' : '';
}

function selfAndFirstInside(el) {
  const found = [el], walker = document.createTreeWalker(el, NodeFilter.SHOW_ELEMENT);
  while (found.length < 4 && !FORM_FIELDS.has(el.localName) && walker.nextNode()) found.push(walker.currentNode);
  return found;
}

function tooltip(el) {
  for (const inner of selfAndFirstInside(el)) {
    if (inner.localName === 'title') return squeeze(inner.textContent);
    for (const name of TOOLTIPS) {
      const text = squeeze(attribute(inner, name));
      if (text) return text;
    }
  }
  return '';
}

function valueOf(el, tag, role) {
  if (tag === 'select') return [...el.selectedOptions].map(option => squeeze(option.label)).join(', ');
  if (tag === 'input' && el.type === 'password') return config.PASSWORD_MASK.repeat(el.value.length);
  if (tag === 'input' && el.type === 'file') return [...el.files].map(file => file.name).join(', ');
  if (tag === 'input' || tag === 'textarea') return isTyped(el, tag) ? el.value : '';
  if (role === 'textbox') return el.innerText.replaceAll('\u00a0', ' ').trim();
  if (role === 'combobox') return squeeze(el.innerText);
  return role === 'slider' || role === 'spinbutton' ? attribute(el, 'aria-valuenow') || '' : '';
}

function statesOf(el, tag, role, names) {
  let states = '';
  if (FORM_FIELDS.has(tag) || tag === 'button') {
    if (isTyped(el, tag)) states += el.readOnly ? ' readonly' : ' editable';
    if (el.checked && (el.type === 'checkbox' || el.type === 'radio')) states += ' checked';
    if (el.required) states += ' required';
    if (el.matches(':disabled')) states += ' disabled';
    if (el.form && (el.type === 'submit' || el.type === 'image')) {
      states += ' submit';
      if (attribute(el.form, 'method')?.toLowerCase() === 'post') states += ' posts';
    }
    if (el.type === 'file') states += ' file';
    if (tag !== 'button' && el.matches(':user-invalid')) states += ' invalid';
  } else if (tag === 'summary') {
    states += el.parentElement.open ? ' expanded' : ' collapsed';
  } else if (el.isContentEditable && role !== 'generic' && isEditor(el) || (tag === 'body' && role === 'textbox')) {
    states += ' editable';
  }
  for (const name of names) {
    if (name === 'class' && role === 'generic' && CHOSEN_CLASS.test(attribute(el, name))) states += ' selected';
    if (!ARIA_STATES[name]) continue;
    const value = attribute(el, name);
    if (value === 'true') states += ' ' + ARIA_STATES[name];
    else if (name === 'aria-expanded' && value === 'false') states += ' collapsed';
  }
  return states;
}

const fileStem = address => address.split('/').pop().split('.')[0];

function hintOf(el, names, named) {
  let sources = '';
  for (const name of config.HINT_ATTRIBUTES) if (names.includes(name)) sources += ' ' + attribute(el, name);
  if (!named) {
    for (const icon of selfAndFirstInside(el)) {
      const picture = attribute(icon, 'src') || (icon.localName === 'use' ? icon.href.baseVal.replace(/.*#/, '') : '');
      sources += ` ${attribute(icon, 'class') || ''} ${picture.startsWith('data:') ? '' : fileStem(picture)}`;
    }
  }
  if (el instanceof SVGElement || (!named && !FORM_FIELDS.has(tagOf(el)))) sources = shapeAndColourOf(el, tagOf(el)) + sources;
  const words = sources && sources.match(/[A-Z]?[a-z]{3,}/g);
  return words ? [...new Set(words.map(word => word.toLowerCase()))].slice(0, 8).join(' ') : '';
}

function addressOf({href}) {
  return href.baseVal ?? href;
}

function attrsOf(el, tag, names) {
  let attrs = null;
  for (const name of names) {
    if (KEPT_ATTRIBUTES.has(name)) (attrs ??= {})[name] = attribute(el, name);
    else if (name === 'href' && tag === 'a') (attrs ??= {}).href = addressOf(el);
  }
  return attrs || 0;
}
