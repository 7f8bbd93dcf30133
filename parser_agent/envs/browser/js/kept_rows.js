// The reader: on a large page, a row out of sight that has not changed is taken over from the last reading.
// A style sheet can change a row that no script touched, so its size, its fields and what shows in it are compared too.
const LEAD_LINES = 16;     // with this many lines before it, a row's controls take no context from its siblings
const LONGEST_ROW = 64;
const SHOWING = {visibilityProperty: true, opacityProperty: true};

let lastRows = null;

function forgetRowsAround(node) {
  for (; node && lastRows; node = parentOf(node)) lastRows.notes.delete(node);
}

function noteChanges(changes) {
  for (const {type, target} of changes) {
    forgetRowsAround(target);
    if (type === 'attributes') lastRows?.restyled.add(target);
    if (target.localName === 'style') lastRows = null;
  }
}

// No observer hears of a new shadow root, so the page's world tells of it.
const noteComponent = event => forgetRowsAround(event.target);
const changeWatcher = new MutationObserver(noteChanges);
const encloses = (outer, box) => box.left >= outer.left - 1 && box.top >= outer.top - 1 && box.right <= outer.right + 1 && box.bottom <= outer.bottom + 1;
const isSameSize = (a, b) => Math.abs(a.right - a.left - b.right + b.left) + Math.abs(a.bottom - a.top - b.bottom + b.top) < 0.1;
const liesOutOfSight = (box, scope, screen) => encloses(scope.clip, box) && !hasArea(overlap(overlap(box, screen), scope.window));
const fieldState = ({subject, role, names}) => valueOf(subject, tagOf(subject), role) + statesOf(subject, tagOf(subject), role, names);

function countRules() {
  return [...document.styleSheets, ...document.adoptedStyleSheets].map(sheet => {
    try {
      return sheet.disabled || sheet.cssRules.length;
    } catch {
      return sheet.href; // another origin's
    }
  }).join();
}

class KeptRows {
  notes = new Map(); restyled = new WeakSet(); kept = []; screen = viewport(); parent = null;
  // The elements that were visited, and whether each shows.
  visited = []; showing = [];

  // `since` is the reading that Python still has.
  constructor(pass, reading, since) {
    noteChanges(changeWatcher.takeRecords());
    changeWatcher.observe(document, {subtree: true, childList: true, attributes: true, characterData: true});
    const sheets = countRules();
    Object.assign(this, {pass, reading, sheets, last: lastRows?.reading === since && lastRows.sheets === sheets ? lastRows : null});
    const {hoverable} = pass, before = this.last?.pass.hoverable ?? hoverable;
    for (const el of [...hoverable, ...before]) if (hoverable.has(el) !== before.has(el)) forgetRowsAround(el);
    forgetRowsAround(document.activeElement);
  }

  see(el, shows) {
    this.visited.push(el);
    this.showing.push(shows);
  }

  // Works out all that a row's reading takes from outside the row.
  enter(parent, kind, group, scope) {
    const {groups, lines} = this.pass, titles = [];
    for (let at = group; at >= 0; at = groups[at][0]) titles.push(groups[at][4], lines.slice(groups[at][1], groups[at][1] + 4));
    this.setting = JSON.stringify([kind, titles, {...scope, clip: 0, positionedClip: 0, window: 0}, interests.get(parent)]);
    this.mayKeep = !!this.last;
    for (let node = this.parent = parent; node && this.mayKeep; node = parentOf(node)) {
      this.mayKeep = !this.last.restyled.has(node) && !(node instanceof ShadowRoot || node.shadowRoot);
    }
  }

  visit(el, depth, kind, group, scope) {
    const {pass} = this, parent = parentOf(el);
    if (parent !== this.parent) this.enter(parent, kind, group, scope);
    const {setting} = this, known = this.mayKeep && this.last.notes.get(el);
    if (known && known.setting === setting && this.holds(known, el, kind, scope)) {
      this.keep(known, el);
      return;
    }
    const groups = pass.groups.length, controlsFrom = pass.controls.length, layers = pass.layers.length, {unwatched} = pass;
    const visitedFrom = this.visited.length, kept = this.kept.length;
    pass.visit(el, depth, kind, group, scope);
    if (pass.lastRow !== el || pass.unwatched !== unwatched || this.kept.length !== kept) return;
    const start = pass.groups[groups][1], end = pass.groups[groups][2], box = overlap(boxOf(el), EVERYWHERE);
    if (end - start > LONGEST_ROW || !liesOutOfSight(box, scope, this.screen)) return;
    for (let at = layers; at < pass.layers.length; at++) if (pass.layers[at].fixed || !encloses(box, pass.layers[at].box)) return;
    this.notes.set(el, {box, setting, start, end, controlsFrom, controlsTo: pass.controls.length, visitedFrom, visitedTo: this.visited.length});
  }

  holds(note, el, kind, scope) {
    const {pass, last} = this, box = overlap(boxOf(el), EVERYWHERE);
    if (!isSameSize(box, note.box) || !liesOutOfSight(box, scope, this.screen)) return false;
    for (let at = note.visitedFrom; at < note.visitedTo; at++) {
      if (isVisible(last.visited[at], SHOWING) !== last.showing[at]) return false;
    }
    for (let at = note.controlsFrom; at < note.controlsTo; at++) {
      if (last.pass.controls[at] && !this.standsAlone(last.pass.controls[at], el, note.box)) return false;
    }
    pass.flush(kind);
    return pass.lines.at(-1) === last.pass.lines[note.start - 1];
  }

  // Whether a control is as it was, and rests on nothing that can change outside its row.
  standsAlone(control, row, box) {
    const {role, subject, field} = control, labels = this.pass.labels.get(subject);
    if (!control.isKept) {
      if (role === 'slider' || control.isPlaced || control.names.includes('aria-labelledby') || control.states.includes('scroll')) return false;
      if (!encloses(box, control.box) || subject === this.last.pass.focused || !isWithin(subject, row)) return false;
    }
    if (labels?.length !== this.last.pass.labels.get(subject)?.length || labels?.some(label => !isWithin(label, row))) return false;
    return field === null || field === fieldState(control);
  }

  keep(note, el) {
    const {pass, last} = this, moved = {...note, start: pass.lines.length, controlsFrom: pass.controls.length, visitedFrom: this.visited.length};
    for (let at = note.start; at < note.end; at++) {
      pass.lines.push(last.pass.lines[at]);
      pass.kinds.push(last.pass.kinds[at]);
    }
    for (let at = note.controlsFrom; at < note.controlsTo; at++) {
      const control = last.pass.controls[at];
      if (!control) continue;
      control.isKept = true;
      pass.controls.push(control);
    }
    for (let at = note.visitedFrom; at < note.visitedTo; at++) this.see(last.visited[at], last.showing[at]);
    pass.nodes += note.visitedTo - note.visitedFrom;
    moved.end = pass.lines.length;
    moved.controlsTo = pass.controls.length;
    moved.visitedTo = this.visited.length;
    this.notes.set(el, moved);
    this.kept.push({moved, line: note.start, control: pass.controls[moved.controlsFrom]?.place});
  }

  // Returns which spans of lines and of controls are kept, each as [place, place in the last reading, length].
  close(cover) {
    const lines = [], controls = [];
    for (const {moved, line, control} of this.kept) {
      addRun(lines, moved.start, line, moved.end - moved.start);
      addRun(controls, this.pass.controls[moved.controlsFrom]?.place, control, moved.controlsTo - moved.controlsFrom);
    }
    lastRows = Object.assign(this, {cover, last: null, kept: []});
    return {lines, controls};
  }
}

function addRun(runs, at, was, length) {
  const run = runs.at(-1);
  if (run && run[0] + run[2] === at && run[1] + run[2] === was) run[2] += length;
  else if (length) runs.push([at, was, length]);
}

function withoutRuns(all, runs) {
  if (!runs.length) return all;
  const ends = [0, ...runs.map(([at, , length]) => at + length)];
  return ends.flatMap((from, index) => all.slice(from, runs[index]?.[0]));
}
