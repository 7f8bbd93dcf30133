// The reader: a control's name, after the W3C's Accessible Name Computation.
// Chromium's own `computedName` builds the whole accessibility tree for each call: 600 ms on a large page.
const UNSPOKEN = new Set(['script', 'style', 'template', 'noscript', 'select', 'textarea', 'input']);
const ICON_GLYPHS = /[\ue000-\uf8ff]/g;

const isUnspoken = el => attribute(el, 'aria-hidden') === 'true' || styleOf(el).display === 'none';

// `how.all` keeps hidden text, as a hidden label does. `how.referred` is set below an `aria-labelledby`.
function spokenContent(el, how) {
  const assigned = tagOf(el) === 'slot' ? el.assignedNodes() : [];
  const shows = how.all || styleOf(el).visibility === 'visible';
  let text = '';
  for (const node of assigned.length ? assigned : childrenOf(el.shadowRoot instanceof ShadowRoot ? el.shadowRoot : el)) {
    if (typeOf(node) === Node.TEXT_NODE) text += shows ? node.data : '';
    // A field's value is left out of another's label, so that a target outlasts typing.
    else if (typeOf(node) === Node.ELEMENT_NODE && !UNSPOKEN.has(tagOf(node)) && (how.all || !isUnspoken(node))) {
      const gap = styleOf(node).display === 'inline' && tagOf(node) !== 'br' ? '' : ' ';
      text += gap + spokenText(node, how) + gap;
    }
  }
  return text;
}

function spokenText(el, how) {
  const tag = tagOf(el), own = (!how.referred && referredName(el)) || squeeze(attribute(el, 'aria-label'));
  if (own) return own;
  if (tag === 'img') return ['none', 'presentation'].includes(declaredRole(el)) ? '' : attribute(el, 'alt') || attribute(el, 'title') || '';
  if (tag === 'svg' && el.querySelector(':scope > title')) return el.querySelector(':scope > title').textContent;
  const content = spokenContent(el, how);
  return content.trim() ? content : attribute(el, 'title') || content;
}

const labelText = (label, referred) => spokenText(label, {referred, all: isUnspoken(label) || !label.checkVisibility({visibilityProperty: true})});

function referredName(el) {
  const ids = attribute(el, 'aria-labelledby');
  const sources = ids ? ids.split(/\s+/).map(id => el.getRootNode().getElementById(id)).filter(Boolean) : [];
  const nameOfSource = source => (FORM_FIELDS.has(tagOf(source))
    ? squeeze(attribute(source, 'aria-label')) || nativeName(source, tagOf(source), source.labels && [...source.labels])
    : labelText(source, true));
  return squeeze(sources.map(nameOfSource).join(' '));
}

const declaredName = el => referredName(el) || squeeze(attribute(el, 'aria-label'));

function nativeName(el, tag, labels) {
  const captioned = tag === 'input' && ['submit', 'button', 'reset', 'image'].includes(el.type);
  return (labels && squeeze(labels.map(label => labelText(label, true)).join(' ')))
    || (captioned && (squeeze(el.alt || el.value) || {submit: 'Submit', reset: 'Reset'}[el.type]))
    || '';
}

function styledText(el) {
  const texts = ['::before', '::after'].map(pseudo => /^"(.*)"$/.exec(getComputedStyle(el, pseudo).content)?.[1] || '');
  return squeeze(texts.join(' ').replace(ICON_GLYPHS, ''));
}

// `shown` is the control's visible text, and `byContent` says whether its role takes its name from what it holds.
// Where the W3C's name is empty, the visible text or a tooltip is still better than none.
function nameOf(el, tag, names, shown, labels, byContent) {
  return (names.length && (names.includes('aria-label') || names.includes('aria-labelledby')) && declaredName(el))
    || nativeName(el, tag, labels)
    || (byContent && (firstElementOf(el) || !shown) && squeeze(spokenContent(el, {})))
    || shown
    || (byContent && styledText(el))
    || tooltip(el);
}
