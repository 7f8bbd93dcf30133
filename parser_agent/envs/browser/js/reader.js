// The reader: what Python calls. It runs in an isolated world, where the page cannot change a built-in.
const frameIds = new WeakMap();
const LAYOUT_PROPERTY = /opacity|transform|translate|scale|height|width|visibility|display|top|left|right|bottom|margin|grid/;
const MOST_ROUNDS = 3, MOST_TRANSITION_ROUNDS = 30;
let scrolled = false;

function noteInterest(event) {
  const node = event.composedPath()[0];
  if (event.detail & ~interests.get(node)) forgetRowsAround(node);
  interests.set(node, interests.get(node) | event.detail);
}

// Again before each use: rewriting a document drops the listeners of its window.
function askPage(request) {
  addEventListener(config.channel + 'listener', noteInterest, true);
  addEventListener(config.channel + 'glance', glance);
  addEventListener(config.channel + 'component', noteComponent, true);
  return new Promise(resolve => {
    const done = event => resolve(event.detail);
    addEventListener(config.channel + 'settled', done, {once: true});
    if (dispatchEvent(new CustomEvent(config.channel + 'settle', {detail: request, cancelable: true}))) {
      removeEventListener(config.channel + 'settled', done);
      resolve({scriptless: true});
    }
  });
}

// A frame that is out of sight is never drawn, hence the time limit.
const nextFrame = () => new Promise(resolve => {
  requestAnimationFrame(() => setTimeout(resolve));
  setTimeout(resolve, 100);
});

// Ends CSS animations at once. The page hears of that with the next frame, which matters if something moved.
function finishAnimations() {
  let moved = false;
  for (const root of [document, ...shadowRoots]) {
    for (const animation of root.getAnimations()) {
      if (animation.playState !== 'running' || animation.effect?.getComputedTiming().endTime === Infinity) continue;
      // A toast may fade in and out by one animation, and be removed at its end.
      if (!moved && animation.effect?.getComputedTiming().endTime >= 1000) glance();
      animation.finish();
      moved ||= !animation.transitionProperty || LAYOUT_PROPERTY.test(animation.transitionProperty);
    }
  }
  return moved;
}

// Everything on a page is in reach without scrolling, so a frame must not wait for that.
function wakeLazyFrames() {
  const lazy = [document, ...shadowRoots].flatMap(root => [...root.querySelectorAll('iframe[loading=lazy i]')]);
  return lazy.filter(frame => frame.checkVisibility()).map(frame => frame.loading = 'eager').length > 0;
}

// Meanwhile the page is a picture of itself, which takes no clicks.
const isInTransition = () => CSS.supports('selector(:active-view-transition)') && !!document.documentElement?.matches(':active-view-transition');

// Null means that the page has made a request, which Python must wait for before it asks again.
async function settle(request) {
  for (let round = 0; ; round++) {
    const result = await askPage(request);
    if (!result || result.scriptless || result.failure) return result;
    if (wakeLazyFrames()) return null;
    const needsFrame = finishAnimations() || scrolled || (round === 0 && result.observesLayout);
    scrolled = false;
    const hasRounds = round < (isInTransition() ? MOST_TRANSITION_ROUNDS : MOST_ROUNDS);
    if (!(needsFrame || isInTransition()) || !hasRounds) return result;
    await nextFrame();
  }
}

function listensTo(interest, el) {
  for (let node = el; node; node = flatParent(node)) {
    if (interests.get(node) & interest || (node instanceof Element && attributeNames(node).some(name => HANDLERS[name] & interest))) return true;
  }
  return false;
}

function announce(el) {
  el.dispatchEvent(new Event('input', {bubbles: true, composed: true}));
  el.dispatchEvent(new Event('change', {bubbles: true}));
}

const areas = () => ({localStorage, sessionStorage});

globalThis.reader = {
  settle,

  async look(request) {
    const settled = await settle(request);
    if (!settled) return null;
    hoverFiles = request.hoverFiles;
    newHoverFiles = {};
    const page = walk(request.reading, request.since), messages = request.hasWritten ? shownMessages() : [];
    const json = JSON.stringify({...settled, ...page, messages, hoverFiles: newHoverFiles});
    // On its way this is put into JSON twice more, and escaping its quotes would double the time that takes.
    return json.replaceAll('`', '\\u0060').replaceAll('"', '`');
  },

  frameElement: index => seen.frames[index],
  nameFrame(index, id) { frameIds.set(seen.frames[index], id); },

  // Where a frame's content begins, and how CSS has scaled it.
  framePlace(id) {
    const frame = seen.frames.find(el => frameIds.get(el) === id), box = boxOf(frame), style = getComputedStyle(frame);
    const across = box.width / frame.offsetWidth || 1, down = box.height / frame.offsetHeight || 1;
    const left = frame.clientLeft + parseFloat(style.paddingLeft), upper = frame.clientTop + parseFloat(style.paddingTop);
    return [box.x + left * across, box.y + upper * down, across, down];
  },

  // Scrolls a control into reach if it is not, and gives the point to click.
  locate(index) {
    const {handle, subject, role} = seen.controls[index];
    if (!handle.isConnected) return {stale: true};
    const others = handle.firstElementChild && new Set(seen.controls.filter(c => !c.states?.includes('guessed')).map(c => c.handle));
    const options = {preferText: role === 'generic' || handle.localName === 'label', others};
    let {point} = window === top ? probe(handle, options) : {};
    for (const block of ['center', 'start', 'end']) {
      if (point) break;
      const before = boxOf(handle).top;
      handle.scrollIntoView({block, inline: 'center', behavior: 'instant'});
      scrolled ||= boxOf(handle).top !== before;
      ({point} = probe(handle, options));
    }
    const {left, top: upper} = boxOf(handle);
    return {point: point || null, corner: [left, upper], keys: listensTo(KEYS, handle), editor: role === 'textbox' && (handle !== subject || editorText(subject) !== null)};
  },

  focus(index, selectAll) {
    const {subject} = seen.controls[index], focused = subject.getRootNode().activeElement;
    // A click on a field may open its real editor elsewhere, which then keeps the focus.
    const moved = selectAll && focused !== subject && (focused?.isContentEditable || focused?.matches('input, textarea'));
    const field = moved ? focused : subject;
    field.focus({preventScroll: true});
    if (selectAll && field.select) field.select();
    else if (selectAll) getSelection().selectAllChildren(field);
  },

  selectPart: (index, part) => selectPart(seen.controls[index].subject, part),

  tookTheFocusAway(index) {
    return !seen.controls[index].subject.isConnected && document.activeElement === document.body;
  },

  focusOnly(index) {
    const {subject} = seen.controls[index];
    subject.focus();
    subject.select?.();
    return subject.isConnected && subject.getRootNode().activeElement === subject;
  },

  // Native pickers and sliders take no typed text, so they are set the way their own widget sets them.
  setValue(index, value) {
    const {subject} = seen.controls[index], before = subject.value;
    subject.focus({preventScroll: true});
    subject.value = value;
    if (value && !subject.value) {
      subject.value = before;
      return false;
    }
    announce(subject);
    return true;
  },

  choose(index, label) {
    const {subject} = seen.controls[index];
    subject.focus({preventScroll: true});
    [...subject.options].find(option => squeeze(option.label) === label && !option.matches(':disabled')).selected = true;
    announce(subject);
  },

  scroll(index, across, down) {
    const box = index === null ? document.scrollingElement : seen.controls[index].handle, {scrollLeft, scrollTop} = box;
    const forward = styleOf(box).direction === 'rtl' ? -across : across;
    box.scrollBy({left: forward * 0.9 * box.clientWidth, top: down * 0.9 * box.clientHeight, behavior: 'instant'});
    scrolled = true;
    return box.scrollLeft !== scrollLeft || box.scrollTop !== scrollTop;
  },

  emptySpot() {
    const corners = [[1, 1], [innerWidth - 20, 1], [1, innerHeight - 20], [innerWidth - 20, innerHeight - 20]];
    const isControl = hit => seen.controls.some(({handle, role}) => role && isWithin(hit, handle));
    return corners.find(spot => !isControl(elementAt(...spot)) && elementAt(...spot)?.localName !== 'iframe') || null;
  },

  origin: () => origin,
  endsOfText,
  locatorOf,
  boxesInView,
  shownMarkup,
  framePath: id => cssPath(seen.frames.find(el => frameIds.get(el) === id)),
  isClosing: () => window.closed,
  matches: selector => [document, ...shadowRoots].some(root => root.querySelector(selector)),

  readStorage() {
    try {
      const entries = area => Object.keys(area).sort().map(name => ({name, value: area.getItem(name)}));
      return {origin, localStorage: entries(localStorage), sessionStorage: entries(sessionStorage)};
    } catch {
      return null; // a sandboxed or error page has no storage
    }
  },

  // FNV-1a, twice over with other seeds.
  storageDigest() {
    let [one, other] = [0x811c9dc5, 0x01000193];
    try {
      const text = JSON.stringify([this.readStorage(), document.cookie]);
      for (let at = 0; at < text.length; at++) {
        one = Math.imul(one ^ text.charCodeAt(at), 0x01000193);
        other = Math.imul(other ^ text.charCodeAt(at), 0x5bd1e995);
      }
    } catch { /* a sandboxed page has none */ }
    return `${one} ${other}`;
  },

  async hasDatabases() {
    try {
      const [databases, named, files] = await Promise.all([indexedDB.databases(), globalThis.caches?.keys(), navigator.storage?.getDirectory()]);
      return databases.length > 0 || named?.length > 0 || (!!files && !(await files.keys().next()).done);
    } catch {
      return false;
    }
  },

  mute() { dispatchEvent(new CustomEvent(config.channel + 'mute')); },

  // Readies a fork for a fresh load. Returns false if this page cannot reach the storage of `expected`.
  leave(expected, stored) {
    this.mute();
    if (origin !== expected) return false;
    for (const [name, area] of Object.entries(areas())) {
      area.clear();
      for (const entry of stored?.[name] || []) area.setItem(entry.name, entry.value);
    }
    window.name = '';
    // From the same address, the load would only move to a fragment, or bring back form values and scrolling.
    history.replaceState(null, '', origin + '/' + config.channel);
    return true;
  },
};
