// The reader: whether a pointer can get to an element, and where.
const EVERYWHERE = {left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity};
const SPOTS = [[0.5, 0.5], [0.15, 0.5], [0.85, 0.5], [0.5, 0.15], [0.5, 0.85]];

const {min, max} = Math;
const overlap = (a, b) => ({left: max(a.left, b.left), top: max(a.top, b.top), right: min(a.right, b.right), bottom: min(a.bottom, b.bottom)});
const hasArea = box => box.right - box.left > 1 && box.bottom - box.top > 1;
const viewport = () => ({left: 0, top: 0, right: innerWidth, bottom: innerHeight});
const areaOf = box => (hasArea(box) ? (box.right - box.left) * (box.bottom - box.top) : 0);

function elementAt(x, y) {
  let hit = document.elementFromPoint(x, y);
  for (let inner; hit?.shadowRoot && (inner = hit.shadowRoot.elementFromPoint(x, y)) && inner !== hit;) hit = inner;
  return hit;
}

// Slotted text is hit as its host, which lies around the element that shows it.
function lands(hit, el) {
  if (isWithin(hit, el) || hit.closest?.('label')?.control === el) return true;
  const inShadow = hit.shadowRoot && isWithin(el, hit);
  return !!inShadow && [...el.querySelectorAll('slot')].some(slot => slot.assignedNodes({flatten: true}).some(node => node.parentNode === hit));
}

// An empty label may have its box to tick drawn by a positioned ::before or ::after, which has no rectangle to ask for.
function drawnBoxOf(label) {
  for (const pseudo of ['::before', '::after']) {
    const style = getComputedStyle(label, pseudo), [width, height] = [style.width, style.height].map(parseFloat);
    if (style.content === 'none' || style.position !== 'absolute' || !(width > 1 && height > 1)) continue;
    const around = boxOf(styleOf(label).position === 'static' ? label.offsetParent ?? label : label);
    const left = around.left + (parseFloat(style.left) || 0), top = around.top + (parseFloat(style.top) || 0);
    return {left, top, right: left + width, bottom: top + height};
  }
  return null;
}

function* spotsOf(el, preferText) {
  if (preferText) {
    const walker = document.createTreeWalker(el, NodeFilter.SHOW_TEXT), range = new Range();
    for (let left = 3; left && walker.nextNode();) {
      if (!walker.currentNode.data.trim()) continue;
      left--;
      range.selectNodeContents(walker.currentNode);
      const box = range.getClientRects()[0];
      if (box) yield [box.x + box.width / 2, box.y + box.height / 2];
    }
  }
  const boxes = [...el.getClientRects()].slice(0, 3);
  if (!boxes.some(hasArea)) boxes.push(...[...el.children].slice(0, 3).map(child => boxOf(child)));
  if (!boxes.some(hasArea) && el.localName === 'label') boxes.push(...[drawnBoxOf(el)].filter(Boolean));
  for (const box of boxes.map(whole => overlap(whole, viewport())).filter(hasArea)) {
    for (const [x, y] of SPOTS) yield [box.left + x * (box.right - box.left), box.top + y * (box.bottom - box.top)];
  }
}

// A point at which a click reaches `el` itself, and none of the `others` inside it if that can be helped.
function probe(el, {preferText = false, others = null} = {}) {
  let blocker = null, shared = null;
  for (const point of spotsOf(el, preferText)) {
    const hit = elementAt(...point);
    if (!hit) continue;
    if (!lands(hit, el)) {
      blocker ??= hit;
      continue;
    }
    let inner = others && isWithin(hit, el) ? hit : el;
    while (inner !== el && !others.has(inner)) inner = flatParent(inner);
    if (inner === el) return {point};
    shared ??= point;
  }
  return {point: shared, blocker};
}

function pinnedAncestor(node) {
  for (; node instanceof Element; node = flatParent(node)) {
    if (['fixed', 'sticky'].includes(getComputedStyle(node).position)) return node;
  }
  return null;
}

// A banner or a sticky header does not cover what scrolling can bring out from under it.
function canScrollClear(box, blocker) {
  const pinned = pinnedAncestor(blocker), page = document.scrollingElement;
  if (!pinned || !page) return false;
  const cover = boxOf(pinned), middle = (box.top + box.bottom) / 2;
  const below = page.scrollHeight - innerHeight - page.scrollTop;
  return (cover.top > 8 && middle - below < cover.top) || (cover.bottom < innerHeight - 8 && middle + page.scrollTop > cover.bottom);
}

// The pinned layer that takes every click on the window, if there is one: a consent wall or a modal's backdrop.
function veilOver(layers) {
  const whole = areaOf(viewport());
  const veils = layers.filter(layer => layer.fixed && areaOf(overlap(layer.box, viewport())) > 0.95 * whole);
  const corners = veils.length ? [elementAt(2, 2), elementAt(innerWidth - 20, innerHeight - 20)] : [];
  return veils.find(veil => corners.some(hit => hit && isWithin(hit, veil.el))) || null;
}

const ignoresPointer = el => styleOf(el).pointerEvents === 'none';
// A style sheet often takes the pointer from what is not enabled yet. It is in plain sight all the same.
const isSwitchedOff = el => el.matches(':disabled, [aria-disabled=true]') && ignoresPointer(el);

// Hit tests cost time in proportion to the page, so a large page gets them only under a positioned layer.
// Returns the layers that cover what is out of sight too.
function markCovered(controls, layers, large) {
  const veil = veilOver(layers), modal = [...document.querySelectorAll(':modal')].pop(), screen = viewport();
  const onScreen = layers.filter(layer => hasArea(overlap(layer.box, screen)));
  for (const control of controls) {
    const {handle, box, scope} = control;
    let covered;
    if (scope.inert || (modal && !isWithin(handle, modal))) {
      covered = true;
    } else if (!hasArea(overlap(overlap(box, screen), scope.window))) {
      covered = (!!veil && !scope.pinned) || (ignoresPointer(handle) && !isSwitchedOff(handle));
    } else if (large && !onScreen.some(layer => hasArea(overlap(layer.box, box)) && !isWithin(handle, layer.el))) {
      covered = ignoresPointer(handle) && !isSwitchedOff(handle);
    } else {
      const {point, blocker} = probe(handle);
      const peeking = areaOf(overlap(box, scope.window)) < 0.9 * areaOf(box);
      const showsThrough = !point && blocker && isSwitchedOff(handle) && isWithin(handle, blocker);
      covered = !point && !showsThrough && !peeking && !(blocker && !scope.pinned && canScrollClear(box, blocker));
    }
    if (covered) control.states += ' covered';
  }
  return [veil?.el, modal];
}

// Selectors of the elements whose :hover shows something else, read once for each state of a style sheet.
// That takes 60 ms for a CSS framework, so what was read from a file is handed on to later pages, through Python.
const hoverRules = new WeakMap();
let hoverFiles = {}, newHoverFiles = {};

function hoverPairs(sheet) {
  const count = sheet.cssRules.length, file = sheet.href && `${sheet.href} ${count}`;
  if (hoverRules.get(sheet)?.count !== count) {
    const pairs = hoverFiles[file] || hoverSelectors(sheet.cssRules);
    if (file && !hoverFiles[file]) newHoverFiles[file] = pairs;
    hoverRules.set(sheet, {count, pairs});
  }
  return hoverRules.get(sheet).pairs;
}

function hoverSelectors(rules, found = []) {
  for (const rule of rules) {
    const {selectorText, style} = rule;
    const shows = selectorText?.includes(':hover') && ['display', 'visibility', 'opacity', 'max-height', 'height', 'left', 'transform'].some(name => style.getPropertyValue(name));
    for (const selector of shows ? selectorText.split(',') : []) {
      const match = /^(.*?):hover\S*?[\s>+~]+(\S.*)$/.exec(selector.trim());
      if (match) found.push([match[1].replace(/(^|[\s>+~])$/, '$1*'), selector.replaceAll(':hover', '')]);
    }
    if (rule.cssRules?.length) hoverSelectors(rule.cssRules, found);
  }
  return found;
}

const isShown = el => el.checkVisibility({visibilityProperty: true, opacityProperty: true}) && hasArea(overlap(boxOf(el), {...EVERYWHERE, left: -scrollX}));

function findHoverable(root, hoverable) {
  for (const sheet of [...root.styleSheets, ...root.adoptedStyleSheets]) {
    let pairs;
    try {
      pairs = hoverPairs(sheet);
    } catch {
      pairs = [['li', 'li > ul']]; // another origin's sheet cannot be read: assume the usual menu
    }
    for (const [trigger, shown] of pairs) {
      try {
        for (const hidden of root.querySelectorAll(shown)) {
          if (isShown(hidden)) continue;
          const before = hidden.previousElementSibling;
          hoverable.add(hidden.parentElement?.closest(trigger) || (before?.matches(trigger) ? before : null));
        }
      } catch { /* a selector that was cut inside brackets */ }
    }
  }
}
