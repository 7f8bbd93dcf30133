// What the page shows, as plain HTML: shadow roots are opened, hidden parts left out, and fields given as their values.
const MARKUP_ATTRIBUTES = ['role', 'colspan', 'rowspan', 'aria-colspan', 'aria-rowspan', 'aria-colindex', 'aria-rowindex', 'aria-colcount', 'aria-rowcount', 'aria-label', 'lang'];
const MARKUP_TAGS = /^(html|table|caption|thead|tbody|tfoot|tr|td|th|h[1-6]|br)$/;
const asHtml = text => text.replace(/[&<"]/g, char => `&#${char.charCodeAt(0)};`);

function shownMarkup(node = document.documentElement) {
  if (node.nodeType === Node.TEXT_NODE) return asHtml(node.data);
  if (node.nodeType !== Node.ELEMENT_NODE) return '';
  const {display, visibility} = getComputedStyle(node), name = node.localName;
  if (display === 'none' || (visibility !== 'visible' && !MARKUP_TAGS.test(name))) return '';
  if (name === 'select') return asHtml([...node.selectedOptions].map(option => option.label).join(', '));
  if (name === 'textarea') return asHtml(node.value);
  if (name === 'input') {
    if (node.type === 'checkbox' || node.type === 'radio') return node.checked ? 'on' : 'off';
    return node.type === 'password' ? '' : asHtml(node.value);
  }
  const tag = MARKUP_TAGS.test(name) ? name : /^(inline|contents)/.test(display) ? 'span' : 'div';
  const attributes = MARKUP_ATTRIBUTES.filter(key => node.hasAttribute(key)).map(key => ` ${key}="${asHtml(node.getAttribute(key))}"`);
  const children = name === 'slot' ? node.assignedNodes({flatten: true}) : (node.shadowRoot ?? node).childNodes;
  const inside = [...children].map(child => shownMarkup(child)).join('');
  if (name === 'img') return `<img alt="${asHtml(node.alt)}">`;
  return tag === 'br' ? '<br>' : `<${tag}${attributes.join('')}>${inside}</${tag}>`;
}
