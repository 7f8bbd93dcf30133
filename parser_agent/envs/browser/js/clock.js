// Runs in the page's own world, before its scripts. Owns the timers, so that settling knows what is pending.
// The page may later replace any built-in, so this file and watch.js use only what they captured here.
const {apply, construct} = Reflect;
const {defineProperty, getOwnPropertyDescriptor} = Object;
const RealDate = Date, RealPromise = Promise, realDateNow = Date.now, runScript = eval, report = reportError;
const realTimeout = setTimeout, realClear = clearTimeout, realNow = performance.now.bind(performance);

const TICK = 50;            // every step lasts at least this long
const LONGEST_DELAY = 1500; // a longer timer is a time-out or a toast, not part of the step
const LONGEST_STEP = 2500;
const LONGEST_REPEAT = 1000;
const LONGEST_WAIT = 5000;
const FRAME = 16;
const READABLE = 500;       // what stands for this long, a person would have seen

const timers = {__proto__: null};
let lastId = 0, virtualNow = 0, drift = 0, dateOrigin = realDateNow();
let running = null, muted = false;

const now = () => (config.virtualClock ? virtualNow : realNow());

function addTimer(callback, delay, args, period) {
  const id = ++lastId;
  delay = delay > 0 ? +delay : 0;
  if (running && delay < 4) delay = 4;
  // What a background timer starts is background too; only a step's own timers hold it open.
  const fresh = delay <= LONGEST_DELAY && !(running && !running.fresh);
  const repeats = period || (running !== null && delay <= TICK);
  const timer = timers[id] = {id, callback, args, delay, period, repeats, fresh, due: now() + delay, real: 0};
  if (!config.virtualClock) timer.real = realTimeout(() => fire(timer), delay);
  return id;
}

function clearTimer(id) {
  if (!timers[id]) return;
  realClear(timers[id].real);
  delete timers[id];
}

function fire(timer) {
  if (muted) return;
  if (timer.fresh && timer.delay >= READABLE) tell(window, 'glance');
  if (config.virtualClock && timer.due > virtualNow) virtualNow = timer.due;
  if (timer.period) {
    timer.due = now() + (timer.delay > 4 ? timer.delay : 4);
    if (!config.virtualClock) timer.real = realTimeout(() => fire(timer), timer.delay);
  } else {
    delete timers[timer.id];
  }
  const outer = running;
  running = timer;
  try {
    if (typeof timer.callback === 'function') apply(timer.callback, window, timer.args);
    else runScript(`${timer.callback}`);
  } catch (error) {
    report(error);
  } finally {
    running = outer;
  }
}

function nextTimer() {
  let next = null;
  for (const id in timers) if (!next || timers[id].due < next.due) next = timers[id];
  return next;
}

// The time up to which the step that began at `start` still has timers of its own. It lasts at least `waiting`.
function stepEnd(start, waiting) {
  let end = config.virtualClock || waiting ? start + (waiting > TICK ? waiting : TICK) : 0;
  for (const id in timers) {
    const {fresh, due, repeats} = timers[id];
    if (fresh && due > end && due <= start + (repeats ? LONGEST_REPEAT : LONGEST_STEP)) end = due;
  }
  return end;
}

// Turns what is left into background, and says whether a timer may yet change the page.
function closeStep() {
  let pending = false;
  for (const id in timers) {
    const timer = timers[id];
    if (timer.fresh || (!timer.period && timer.due <= now() + 2 * LONGEST_WAIT)) pending = true;
    timer.fresh = false;
  }
  return pending;
}

// The date is never behind the real one when a step begins, so tokens expire when the server says they do.
function catchUpDate() {
  const behind = realDateNow() - virtualNow;
  if (behind > dateOrigin) dateOrigin = behind;
}

window.setTimeout = (callback, delay, ...args) => addTimer(callback, delay, args, false);
window.setInterval = (callback, delay, ...args) => addTimer(callback, delay, args, true);
window.clearTimeout = window.clearInterval = clearTimer;

if (config.virtualClock) {
  // Each reading moves the time a little, so a loop that waits for the clock ends.
  const read = () => virtualNow + (drift += 0.001);
  const dateNow = () => { const time = dateOrigin + read(); return time - (time % 1); };
  performance.now = read;
  RealDate.now = dateNow;
  window.Date = new Proxy(RealDate, {
    construct: (target, args, newTarget) => construct(target, args.length ? args : [dateNow()], newTarget),
    apply: () => new RealDate(dateNow()).toString(),
  });
  RealDate.prototype.constructor = window.Date;
  window.requestAnimationFrame = callback => addTimer(() => callback(read()), FRAME, [], false);
  window.requestIdleCallback = callback =>
    addTimer(() => callback({didTimeout: false, timeRemaining: () => TICK}), 1, [], false);
  window.cancelAnimationFrame = window.cancelIdleCallback = clearTimer;
  // Input masks move the caret from a zero timer, which must run before the next key.
  addEventListener('keydown', () => {
    for (let next, left = 100; left-- && (next = nextTimer()) && next.due <= virtualNow;) fire(next);
  }, true);
}

if (config.randomSeed !== null) {
  const {imul} = Math;
  let state = config.randomSeed >>> 0;
  Math.random = () => {
    state = (state + 0x9e3779b9) >>> 0;
    let mixed = imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 4294967296;
  };
}
