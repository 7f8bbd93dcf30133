// Runs in the page's own world, after clock.js. Notes what only that world can see (listeners, requests, databases)
// and answers the reader, which lives in an isolated world, through DOM events.
const listen = EventTarget.prototype.addEventListener, dispatch = EventTarget.prototype.dispatchEvent;
const RealEvent = CustomEvent, RealNode = Node, RealWeakRef = WeakRef, RealURL = URL, then = Promise.prototype.then;
const tell = (target, name, detail) =>
  apply(dispatch, target, [new RealEvent(config.channel + name, {detail, composed: true})]);
const notify = message => { if (window[config.channel]) window[config.channel](message); };

function wrap(owner, name, before, after) {
  const original = owner && owner[name];
  if (!original) return;
  owner[name] = new Proxy(original, {
    apply(target, self, args) {
      if (before) before(self, args);
      const result = apply(target, self, args);
      if (after) after(result, args);
      return result;
    },
  });
}

// Listeners.
const INTEREST = {
  __proto__: null, click: CLICKS, dblclick: CLICKS | DOUBLES, mousedown: CLICKS | PRESSES, mouseup: CLICKS,
  pointerdown: CLICKS | PRESSES, pointerup: CLICKS, mouseenter: HOVERS, mouseover: HOVERS, pointerenter: HOVERS,
  pointerover: HOVERS, drop: DROPS, dragover: DROPS, keydown: KEYS, keypress: KEYS, keyup: KEYS, input: KEYS,
  beforeinput: KEYS, scroll: SCROLLS, contextmenu: CLICKS | RIGHTS, blur: LEAVES, focusout: LEAVES, change: LEAVES,
};
let unreported = [], observesLayout = false;

function noteListener(target, type, listener) {
  const interest = INTEREST[type];
  if (!interest || (type === 'blur' && (!target || target === window))) return;
  if (!target || target === window) target = document;
  if (target instanceof RealNode) unreported[unreported.length] = {node: new RealWeakRef(target), interest, type, listener};
}

// A listener that is gone again before the page is read makes nothing a control.
function forgetListener(target, [type, listener]) {
  if (!INTEREST[type] || !listener) return;
  if (!target || target === window) target = document;
  for (let i = unreported.length - 1, last = i - 500; i >= 0 && i > last; i--) {
    const entry = unreported[i];
    if (entry.listener === listener && entry.type === type && entry.node.deref() === target) entry.interest = 0;
  }
}

function reportListeners() {
  const waiting = unreported;
  unreported = [];
  for (let i = 0; i < waiting.length; i++) {
    const node = waiting[i].node.deref();
    if (node && node.isConnected) tell(node, 'listener', waiting[i].interest);
    // Without its listener, which would keep a detached node alive.
    else if (node) unreported[unreported.length] = {node: waiting[i].node, interest: waiting[i].interest};
  }
}

wrap(EventTarget.prototype, 'addEventListener', (target, args) => noteListener(target, args[0], args[1]));
wrap(EventTarget.prototype, 'removeEventListener', forgetListener);
for (const owner of [HTMLElement.prototype, SVGElement.prototype, Document.prototype, window]) {
  for (const type in INTEREST) {
    const property = getOwnPropertyDescriptor(owner, 'on' + type);
    if (!property) continue;
    const set = property.set;
    property.set = function (handler) { if (handler) noteListener(this, type); apply(set, this, [handler]); };
    defineProperty(owner, 'on' + type, property);
  }
}
// Observers of layout report with a rendered frame, so the reader must wait for one.
wrap(IntersectionObserver.prototype, 'observe', () => { observesLayout = true; noteListener(document, 'scroll'); });

// A closed shadow root is opened for the reader, and still looks closed to the page.
const closedRoots = new WeakSet(), {add: markClosed, has: isClosed} = WeakSet.prototype;
const attachShadow = Element.prototype.attachShadow;
const shadowRoot = getOwnPropertyDescriptor(Element.prototype, 'shadowRoot').get;
Element.prototype.attachShadow = function (options) {
  tell(this, 'component');
  if (!options || options.mode !== 'closed') return apply(attachShadow, this, [options]);
  apply(markClosed, closedRoots, [this]);
  return apply(attachShadow, this, [{...options, mode: 'open'}]);
};
defineProperty(Element.prototype, 'shadowRoot', {
  get() { return apply(isClosed, closedRoots, [this]) ? null : apply(shadowRoot, this, []); },
});

// Requests. The clock stands still while one is out, or the page's own time-outs would fire at once.
let requested = false, briefWork = 0, beingLeft = false;

function noteRequest(method, address) {
  requested = true;
  const background = beingLeft || (running && (!running.fresh || running.period));
  if (method === undefined || method === 'GET') return;
  try {
    notify((background ? 'background ' : 'foreground ') + new RealURL(address, document.baseURI).href);
  } catch { /* the request itself will report a bad address */ }
}

const opened = new WeakMap(), {get: openedAs, set: rememberOpened} = WeakMap.prototype;
wrap(window, 'fetch', (_, args) =>
  noteRequest((args[1] && args[1].method) || (args[0] && args[0].method), (args[0] && args[0].url) || args[0]));
wrap(XMLHttpRequest.prototype, 'open', (request, args) => apply(rememberOpened, opened, [request, args]));
wrap(XMLHttpRequest.prototype, 'send', request => {
  const args = apply(openedAs, opened, [request]);
  if (args) noteRequest(args[0], args[1]);
  if (args && args.length > 2 && !args[2]) notify('blocking');
});
if (window.navigation) {
  apply(listen, navigation, ['navigate', event => { if (event.downloadRequest !== null) notify('download ' + event.destination.url); }]);
}

function awaitBriefly(reading) {
  const done = () => { briefWork--; };
  briefWork++;
  apply(then, reading, [done, done]);
}
for (const name of ['json', 'text', 'blob', 'arrayBuffer']) wrap(Response.prototype, name, null, awaitBriefly);

// Storage that only a new browser context can reset.
let databaseWork = 0;
const usesDatabase = () => notify('database');
wrap(IDBFactory.prototype, 'open', usesDatabase, request => awaitDatabase(request, ['success', 'error', 'blocked']));
wrap(IDBDatabase.prototype, 'transaction', null, transaction => awaitDatabase(transaction, ['complete', 'abort']));
wrap(window.CacheStorage && CacheStorage.prototype, 'open', usesDatabase);
wrap(window.StorageManager && StorageManager.prototype, 'getDirectory', usesDatabase);
const STORAGE_CALLS = {
  CacheStorage: 'open match has keys delete', Cache: 'put match matchAll keys delete', StorageManager: 'getDirectory',
  FileSystemDirectoryHandle: 'getFileHandle getDirectoryHandle removeEntry', FileSystemFileHandle: 'getFile createWritable',
  FileSystemWritableFileStream: 'write', WritableStream: 'close', Blob: 'text arrayBuffer',
};
for (const owner in STORAGE_CALLS) {
  for (const name of STORAGE_CALLS[owner].split(' ')) wrap(window[owner] && window[owner].prototype, name, null, awaitBriefly);
}
wrap(window.StorageBucketManager && StorageBucketManager.prototype, 'open', usesDatabase);
for (const [name, topic] of [['Worker', 'worker'], ['SharedWorker', 'database']]) {
  if (window[name]) window[name] = new Proxy(window[name], {construct: (...args) => (notify(topic), construct(...args))});
}

// A page may show nothing until its service worker is in control.
const WORKER_PATIENCE = 3000;
let workersStarting = 0, workersDue = 0;
wrap(window.ServiceWorkerContainer && ServiceWorkerContainer.prototype, 'register', usesDatabase, registering => {
  const started = () => { workersStarting--; };
  workersStarting++;
  workersDue = realNow() + WORKER_PATIENCE;
  apply(then, registering, [registration => {
    const worker = registration.active || registration.installing || registration.waiting;
    const look = () => (!worker || worker.state === 'activated' || worker.state === 'redundant') && (started(), true);
    if (!look()) apply(listen, worker, ['statechange', look]);
  }, started]);
});

function awaitDatabase(work, endings) {
  let ended = false;
  databaseWork++;
  for (let i = 0; i < endings.length; i++) apply(listen, work, [endings[i], () => { if (!ended) databaseWork--; ended = true; }]);
}

// These would carry a fork's data past the guard.
if (config.guarded) for (const name of ['WebTransport', 'RTCPeerConnection', 'webkitRTCPeerConnection']) delete window[name];

// React passes its work from task to task through a MessageChannel. A message of our own arrives after the page's.
const ownChannel = new MessageChannel(), postToPort = MessagePort.prototype.postMessage;
const nextMessage = () => new RealPromise(resolve => {
  apply(listen, ownChannel.port1, ['message', () => resolve(), {once: true}]);
  apply(postToPort, ownChannel.port2, [0]);
});
ownChannel.port1.start();
let posted = false;
wrap(MessagePort.prototype, 'postMessage', () => { posted = true; });

// Settling.
const post = scheduler.postTask.bind(scheduler);
const nextTask = () => post(() => {}, {priority: 'user-visible'});
const pause = milliseconds => new RealPromise(resolve => realTimeout(resolve, milliseconds));
const BRIEF_PATIENCE = 250, MOST_TIMERS = 2000, MOST_MESSAGES = 500;
let turn = null, turnStart = 0, turnEnd = 0, goal = '', setUp = !config.setup || window !== top;

async function settle(request) {
  if (request.turn !== turn) {
    turn = request.turn;
    turnStart = now();
    catchUpDate();
  }
  if (!setUp) {
    setUp = true;
    goal = config.setup();
  }
  const giveUp = realNow() + request.milliseconds;
  let briefDeadline = 0, messages = 0;
  for (let fired = 0; fired < MOST_TIMERS;) {
    await nextTask();
    if (realNow() >= giveUp) break;
    if (requested) {
      requested = false;
      return null;
    }
    if (posted && messages++ < MOST_MESSAGES) {
      posted = false;
      await nextMessage();
      continue;
    }
    const starting = workersStarting && realNow() < workersDue;
    if (databaseWork || starting || (briefWork && realNow() < (briefDeadline ||= realNow() + BRIEF_PATIENCE))) {
      await pause(1);
      continue;
    }
    turnEnd = stepEnd(turnStart, request.waiting);
    const next = nextTimer();
    if (!config.virtualClock) {
      if (turnEnd === 0 || (!next && !request.waiting) || (request.waiting && now() >= turnEnd)) break;
      await pause((next && next.due < turnEnd ? next.due : turnEnd) - now());
    } else if (next && next.due <= turnEnd) {
      fire(next);
      fired++;
    } else {
      if (turnEnd > virtualNow) virtualNow = turnEnd;
      break;
    }
  }
  reportListeners();
  const ended = !!config.ended && window === top && !!config.ended();
  return {pending: closeStep(), observesLayout, ended, goal: typeof goal === 'string' ? goal : ''};
}

function answer(event) {
  event.preventDefault();
  apply(then, settle(event.detail), [
    result => tell(window, 'settled', result),
    error => tell(window, 'settled', {failure: `${error}`}),
  ]);
}

// A fork that is being left gets no last word, in which it could write to storage that was just reset.
const mute = () => { muted = true; };
const silence = event => { if (muted) event.stopImmediatePropagation(); };

function connect() {
  apply(listen, window, [config.channel + 'settle', answer]);
  apply(listen, window, [config.channel + 'mute', mute]);
  apply(listen, window, ['pagehide', () => { beingLeft = true; }, true]);
  const leaving = ['pagehide', 'beforeunload', 'visibilitychange', 'storage', 'mouseout', 'mouseleave', 'pointerout'];
  for (let i = 0; i < leaving.length; i++) apply(listen, window, [leaving[i], silence, true]);
}
connect();
// Rewriting a document drops the listeners of its window.
for (const name of ['open', 'write', 'writeln']) wrap(Document.prototype, name, null, connect);
