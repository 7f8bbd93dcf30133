// The reader: one pass over the rendered tree, which gives the record that page/snapshot.py describes.
const PLAIN = 0, HEADING = 1, LINK = 2, CONTROL = 3, ITEM = 0, SECTION = 1;
const [SKIPPED_TAGS, HEADING_TAGS, ITEM_TAGS, ITEM_ROLES, SECTION_TAGS, SECTION_ROLES] =
  ['SKIPPED_TAGS', 'HEADING_TAGS', 'ITEM_TAGS', 'ITEM_ROLES', 'SECTION_TAGS', 'SECTION_ROLES'].map(name => new Set(config[name]));
const HANDLERS = {
  __proto__: null, onclick: CLICKS, ondblclick: CLICKS | DOUBLES, onmousedown: CLICKS | PRESSES, onmouseup: CLICKS,
  onmouseover: HOVERS, onmouseenter: HOVERS, ondrop: DROPS, ondragover: DROPS, onscroll: SCROLLS,
  onkeydown: KEYS, onkeypress: KEYS, onkeyup: KEYS, oninput: KEYS, oncontextmenu: CLICKS | RIGHTS,
  onblur: LEAVES, onfocusout: LEAVES, onchange: LEAVES,
};
const NEVER_GUESSED = new Set(['p', 'label', 'legend', 'caption', 'th', 'thead', 'tbody', 'table', 'ul', 'ol', 'pre', 'h1', 'h2', 'iframe', 'br']);
const NEVER_GENERIC = new Set(['html', 'body', 'form', 'iframe', 'main']);
const NEVER_CLIPS = new Set(['inline', 'contents', 'table-row', 'table-row-group']);
const HOLDS_CONTROLS = new Set(['treeitem', 'combobox', 'menuitem', 'tab']);
const CELL_ROLES = new Set(config.CELL_ROLES);
const ROW_LIKE = new Set(['option', 'treeitem', 'tab']), GESTURES = DOUBLES | RIGHTS;
const SMALL = 8, LARGE_PAGE = 3000, HIDDEN_FIELD_DEPTH = 8, SCROLLER_DEPTH = 3;

const {ELEMENT_NODE, TEXT_NODE} = Node;
const interests = new WeakMap();
const shadowRoots = new Set();
let seen = {controls: [], frames: []};

// Spelled out, so that every scope has one shape: a spread slows the walk down.
const copy = ({clip, positionedClip, window, cursor, visible, inert, pinned, states, delegated, gestures, inControl, inItem, editor}) =>
  ({clip, positionedClip, window, cursor, visible, inert, pinned, states, delegated, gestures, inControl, inItem, editor});

function shapeOf(el) {
  if (!el) return '';
  const style = (attribute(el, 'class') || '').split(' ', 1)[0];
  return `${tagOf(el)} ${style || (attribute(el, 'id') || '').replace(/\d+/g, '')}`;
}

function isRepeated(el) {
  const shape = shapeOf(el);
  return shapeOf(el.previousElementSibling) === shape || shapeOf(el.nextElementSibling) === shape;
}

// A record's first cell may be a header too, so the last one decides. A foot's sums are no record either.
function isHeaderRow({parentElement, lastElementChild: last}) {
  return ['thead', 'tfoot'].includes(parentElement?.localName) || (!!last && (tagOf(last) === 'th' || attribute(last, 'role') === 'columnheader'));
}

class Walk {
  lines = []; kinds = []; groups = []; tableRows = []; controls = []; frames = []; layers = [];
  labels = new Map(); editors = new Map(); hiddenFields = new Set(); forms = new Map(); sorts = new Map(); hoverable = new Set();
  pending = ''; tableRow = null; nodes = 0; cut = null;
  // For kept_rows.js. `unwatched` counts the frames and components, whose content changes with no sign in this document.
  rows = null; lastRow = null; unwatched = 0;

  flush(kind) {
    if (!this.pending) return;
    let line = squeeze(this.pending);
    const emptyCells = line.endsWith('|') ? line.match(/[| ]+$/)[0].split('|').length - 1 : 0;
    if (line[0] === '|' || emptyCells) line = line.replace(/^[| ]+|[| ]+$/g, '');
    this.pending = '';
    if (!line) return;
    this.lines.push(line);
    this.kinds.push(kind);
    this.tableRow?.columns.push(this.tableRow.cell - emptyCells);
  }

  enterRoot(root) {
    findHoverable(root, this.hoverable);
    for (const field of root.querySelectorAll('textarea')) {
      const editor = editorAround(field);
      if (!editor) continue;
      this.editors.set(editor, field);
      this.hiddenFields.add(field);
    }
    // An element's own `labels` searches the whole document each time.
    for (const label of root.querySelectorAll('label')) {
      const field = label.control;
      if (field) this.labels.set(field, [...(this.labels.get(field) || []), label]);
    }
  }

  // What an element passes on to its content, if that differs from what it was given.
  narrow(el, tag, style, declared, names, outer) {
    const {position} = style, cursor = outer.inControl ? outer.cursor : style.cursor, visible = style.visibility === 'visible';
    const inert = names.includes('inert'), navigation = tag === 'nav' || declared === 'navigation';
    const dialog = tag === 'dialog' || declared === 'dialog' || declared === 'alertdialog';
    if (position === 'static' && cursor === outer.cursor && visible === outer.visible && !inert && !navigation && !dialog) return outer;
    const scope = copy(outer);
    if (position !== 'static') {
      if (position === 'fixed') Object.assign(scope, {clip: viewport(), window: EVERYWHERE, pinned: true});
      else if (position === 'absolute') scope.clip = outer.positionedClip;
      scope.positionedClip = scope.clip;
      if (position !== 'relative') this.layers.push({el, box: boxOf(el), fixed: position === 'fixed'});
    }
    scope.cursor = cursor;
    scope.visible = visible;
    scope.inert ||= inert;
    scope.states += (navigation ? ' navigation' : '') + (dialog ? ' dialog' : '');
    return scope;
  }

  // Returns the states of a box that scrolls, and cuts the scope of its content down to what it can show.
  confine(el, style, inner) {
    const box = boxOf(el), {overflowX, overflowY} = style;
    const scrolls = /auto|scroll/.test(overflowY) || /auto|scroll/.test(overflowX);
    if (!scrolls || !hasArea(overlap(box, inner.clip))) {
      const across = overflowX === 'visible' ? EVERYWHERE : box, down = overflowY === 'visible' ? EVERYWHERE : box;
      inner.clip = overlap(inner.clip, {left: across.left, right: across.right, top: down.top, bottom: down.bottom});
    } else {
      inner.clip = EVERYWHERE;
      inner.window = overlap(inner.window, box);
    }
    if (style.position !== 'static') inner.positionedClip = inner.clip;
    return scrolls ? scrollStates(el) + sidewaysStates(el, overflowX) : '';
  }

  visit(el, depth, outerKind, group, outer) {
    const tag = tagOf(el);
    if (SKIPPED_TAGS.has(tag)) return;
    if (++this.nodes > config.MAX_NODES || depth > config.MAX_DEPTH) {
      this.cut = depth > config.MAX_DEPTH ? config.TOO_DEEP : config.TOO_LARGE;
      return;
    }
    const style = styleOf(el), {display} = style, isField = FORM_FIELDS.has(tag);
    if (tag === 'textarea' && this.hiddenFields.has(el)) return;
    if (display === 'none' || (!isField && style.opacity === '0')) {
      this.rows?.see(el, false);
      return;
    }
    const names = attributeNames(el), declared = names.includes('role') ? declaredRole(el) : '';
    const scope = this.narrow(el, tag, style, declared, names, outer);
    if (this.rows) {
      if (display !== 'contents') this.rows.see(el, isField ? isVisible(el, SHOWING) : scope.visible);
      if (tag === 'iframe' || tag === 'frame') this.unwatched++;
    }
    let interest = interests.get(el) | 0, hasData = false;
    for (const name of names) {
      interest |= HANDLERS[name];
      hasData ||= name.startsWith('data-');
    }
    const block = !display.startsWith('inline') && display !== 'contents' && display !== 'table-cell';

    // The element that the control is, and whose state it has: a label stands in for its hidden field.
    let subject = el, role = outer.editor ? '' : roleOf(el, tag, declared, names), extra = '', held = '';
    if (tag === 'label' && el.control && ['checkbox', 'radio', 'file'].includes(el.control.type) && !this.takesClicks(el.control)) {
      subject = el.control;
      role = roleOf(subject, 'input', declaredRole(subject), []);
    } else if (tag === 'input' && this.labels.has(el) && ['checkbox', 'radio', 'file'].includes(el.type) && !this.takesClicks(el)) {
      role = '';
    } else if (this.editors.size && this.editors.has(el)) {
      subject = this.editors.get(el);
      role = 'textbox';
    }
    const mayRepeat = (block || tag === 'div') && tag !== 'form' && tag !== 'body' && tag !== 'label';
    const item = !role && (ITEM_TAGS.has(tag) || ITEM_ROLES.has(declared) || (mayRepeat && isRepeated(el)));
    const custom = !role && !isField && !outer.inControl && !NEVER_GENERIC.has(tag) && !(tag === 'label' && el.control);
    const grabs = scope.cursor !== outer.cursor && /grab|move/.test(scope.cursor);
    if (names.includes('draggable') ? el.draggable : grabs) extra += ' draggable';
    if (interest & DROPS && tag !== 'body') extra += ' droppable';
    if (this.hoverable.has(el) || (interest & HOVERS && !NEVER_GENERIC.has(tag))) extra += ' hoverable';
    const clickable = custom && (!!(interest & CLICKS) || (scope.cursor === 'pointer' && outer.cursor !== 'pointer')
      || (tag === 'a' && outer.delegated) || (names.includes('tabindex') && el.tabIndex >= 0 && outer.delegated && !declared));
    const guessed = custom && !clickable && outer.delegated && !NEVER_GUESSED.has(tag)
      && (item || hasData || (!outer.inItem && (block || tag === 'img' || tag === 'svg' || display === 'inline-block')));

    // What a press lands on, or the items of a list that listens for one, may be dragged with the pointer.
    if (custom && (interest & PRESSES || (item && interests.get(parentOf(el)) & PRESSES))) held = ' pressable';
    const near = interest | (item ? interests.get(parentOf(el)) : 0);
    // A listener further up, such as one on an application's root, may be meant for any row or piece of text.
    const far = clickable || guessed || ROW_LIKE.has(role) ? outer.gestures & ~near : 0;
    if ((near | far) & DOUBLES) held += ' double_clickable';
    if ((near | far) & RIGHTS) held += ' right_clickable';
    if (far && !(near & GESTURES)) held += ' guessed_gestures';

    let inner = scope;
    if (role || clickable || interest & CLICKS || (guessed && item)) {
      inner = copy(scope);
      inner.inControl ||= !!role && !HOLDS_CONTROLS.has(role);
      inner.editor ||= role === 'textbox';
      inner.delegated ||= !!(interest & CLICKS);
      inner.gestures |= interest & GESTURES;
      inner.inItem = clickable || (guessed && item) || !!role;
    }
    if (tag === 'label' && el.control) (inner = copy(inner)).inControl = true;
    if (tag === 'textarea') extra += scrollStates(el);
    if (!isField && tag !== 'body' && !NEVER_CLIPS.has(display) && style.overflow !== 'visible') {
      extra += this.confine(el, style, inner = copy(inner));
    }

    let kind = outerKind;
    if (HEADING_TAGS.has(tag) || declared === 'heading') kind = HEADING;
    else if (role && outerKind !== HEADING) kind = role === 'link' ? LINK : CONTROL;
    const candidate = role || clickable || guessed || extra;
    const breaks = block || candidate || kind !== outerKind || tag === 'br' || tag === 'label';
    if (breaks) this.flush(outerKind);
    else if (display === 'table-cell') this.pending += ' | ';
    else if (display !== 'inline') this.pending += ' ';

    const start = this.lines.length, place = this.controls.length, {tableRow} = this;
    if (tableRow && (tag === 'td' || tag === 'th' || CELL_ROLES.has(declared))) tableRow.cell++;
    let innerGroup = group;
    if (item || (!role && (SECTION_TAGS.has(tag) || SECTION_ROLES.has(declared) || extra.includes('droppable')))) {
      innerGroup = this.groups.push([group, start, start, item ? ITEM : SECTION, names.length ? declaredName(el) : '']) - 1;
      if (tag === 'tr' || declared === 'row') {
        this.tableRow = {cell: -1, columns: []};
        this.tableRows.push([innerGroup, isHeaderRow(el), this.tableRow.columns]);
      }
    }
    if (candidate) this.controls.push(null);
    if (tag === 'iframe' || tag === 'frame') {
      const box = boxOf(el);
      if (scope.visible && hasArea(overlap(box, scope.clip))) this.frames.push({handle: el, box, scope, states: '', label: this.labelBefore(el)});
    } else if (!isField && (inner.clip === scope.clip || hasArea(inner.clip) || inner.positionedClip !== inner.clip)) {
      this.visitContent(el, tag, depth + 1, kind, innerGroup, inner);
    }
    if (breaks) this.flush(kind);
    if (innerGroup !== group) {
      this.tableRow = tableRow;
      this.groups[innerGroup][2] = this.lines.length;
      if (block) this.lastRow = el;
    }
    if (!candidate || !scope.visible) return;

    const control = {
      handle: el, subject, role, start, end: this.lines.length, group, scope, names, item, states: scope.states + extra + held,
      box: null, place: 0, form: '', field: null, isPlaced: false, isKept: false,
    };
    if (!role && !this.keepCustom(control, place, clickable, guessed, hasData, extra)) return;
    control.box = extentOf(el);
    if (subject !== el && tag === 'label' && !hasArea(control.box)) control.box = drawnBoxOf(el) ?? control.box;
    if (hasArea(overlap(control.box, scope.clip))) this.controls[place] = control;
  }

  // A box to tick that cannot be seen is operated through its label, unless that has no size to click on.
  takesClicks(field) {
    if (isDirect(field)) return true;
    const hasSize = label => hasArea(extentOf(label)) || drawnBoxOf(label);
    return !this.labels.get(field)?.some(hasSize) && hasArea(overlap(boxOf(field), EVERYWHERE)) && !ignoresPointer(field);
  }

  // An editor stands for a hidden field, and its toolbar lies between it and that field's label.
  labelOfHiddenField(editor) {
    for (let box = editor, left = HIDDEN_FIELD_DEPTH; box && left--; box = box.parentElement) {
      const field = box.previousElementSibling;
      if (field?.localName === 'textarea' && !isShown(field)) return nativeName(field, 'textarea', this.labels.get(field));
    }
    return '';
  }

  labelBefore(frame) {
    const line = squeeze(this.pending) || this.lines[this.kinds.findLastIndex(kind => kind <= HEADING)] || '';
    return (this.labelOfHiddenField(frame) || declaredName(frame) || line).slice(-config.MAX_NAME);
  }

  // Decides, once its content is known, whether an element with no role is a control or only holds some.
  keepCustom(control, place, clickable, guessed, hasData, extra) {
    const size = control.end - control.start;
    const inside = size <= SMALL ? this.controls.slice(place + 1).filter(Boolean) : [];
    const list = inside.filter(other => other.item || other.role !== 'generic').length >= Math.max(2, size);
    const wrapper = inside.length > 0 && inside.some(other => other.start === control.start && other.end === control.end);
    let clicks = false;
    if (clickable) clicks = size <= SMALL && !list && !(wrapper && inside[0].role !== 'generic');
    else if (guessed && size <= SMALL && !list && !wrapper) clicks = control.item ? size > 0 : !inside.length && (size === 1 || hasData || !firstChildOf(control.handle));
    if (size > SMALL) control.states = control.states.replace(' hoverable', '');
    if (clickable && clicks) for (let at = control.start; at < control.end; at++) if (size === 1) this.kinds[at] ||= CONTROL;
    control.role = clicks ? 'generic' : 'group';
    if (clicks && guessed) control.states += ' guessed';
    return clicks || /draggable|droppable|scroll/.test(extra) || control.states.includes('hoverable');
  }

  visitContent(el, tag, depth, kind, group, scope) {
    const root = el.shadowRoot instanceof ShadowRoot ? el.shadowRoot : null;
    if (root) {
      shadowRoots.add(root);
      this.unwatched++;
      this.enterRoot(root);
      if (interests.get(root) & CLICKS) Object.assign(scope = copy(scope), {delegated: true, gestures: scope.gestures | interests.get(root) & GESTURES});
    }
    const shows = scope.visible && hasArea(scope.clip);
    if (!root && tag !== 'slot' && tag !== 'details' && !firstElementOf(el)) {
      if (shows) this.pending += textOf(el);
      return;
    }
    let nodes = tag === 'slot' ? el.assignedNodes() : null;
    if (tag === 'details' && !el.open) nodes = [...el.children].filter(child => child.localName === 'summary').slice(0, 1);
    else if (!nodes?.length) nodes = null;
    const lead = this.rows ? this.lines.length + LEAD_LINES : Infinity;
    for (let at = 0, node = nodes ? nodes[0] : firstChildOf(root || el); node; node = nodes ? nodes[++at] : nextOf(node)) {
      const type = typeOf(node);
      if (type === ELEMENT_NODE) (this.lines.length > lead ? this.rows : this).visit(node, depth, kind, group, scope);
      else if (type === TEXT_NODE && shows) this.pending += node.data;
    }
  }

  formOf({subject}) {
    const tag = tagOf(subject), form = FORM_FIELDS.has(tag) || tag === 'button' ? subject.form : null;
    if (form && !this.forms.has(form)) this.forms.set(form, 'form' + this.forms.size);
    return form ? this.forms.get(form) : '';
  }

  row(control) {
    const {handle, subject, role, start, end, group, box, form} = control, tag = tagOf(subject);
    const names = subject === handle ? control.names : control.names = attributeNames(subject);
    let {states} = control;
    const shown = role === 'textbox' || role === 'combobox' || states.includes('scroll') ? 0 : role === 'group' ? 1 : SMALL;
    const content = end - start === 1 && shown ? this.lines[start] : this.lines.slice(start, Math.min(end, start + shown)).join(' ');
    const byContent = shown === SMALL && role !== 'generic' && end - start <= SMALL && !FORM_FIELDS.has(tag);
    const drawn = role === 'textbox' && subject !== handle, isEditor = drawn || (role === 'textbox' && subject.isContentEditable);
    const whole = isEditor ? editorText(subject) : null;
    let name = nameOf(subject, tag, names, content, this.labels.get(subject), byContent) || '';
    if (!name && role === 'group' && states.includes('scroll')) name = nameAround(subject);
    else if (!name && role === 'checkbox') name = columnOf(subject);
    // The text beside a code editor is a line's number.
    else if (!name && whole !== null) name = this.labelOfHiddenField(handle) || 'Code editor';
    name = name.slice(0, config.MAX_NAME);
    const options = tag === 'select' ? [...subject.options].filter(o => !o.matches(':disabled') && !o.hidden).map(o => squeeze(o.label)) : 0;
    if (subject === this.focused) states += role.endsWith('box') || role === 'spinbutton' ? focusStates(subject) : ' focused';
    const own = statesOf(subject, tag, role, names), value = valueOf(subject, tag, role);
    if (drawn && whole === null && hidesLines(handle)) states += ' partial';
    if (FORM_FIELDS.has(tag)) control.field = value + own;
    states += own;
    const sort = this.sortOf(`${role}|${states}|${tag}|${hintOf(subject, names, !!name)}|${form}`);
    let attrs = attrsOf(subject, tag, names);
    if (role === 'generic' && (end === start || handle instanceof SVGElement || states.includes('pressable'))) {
      control.isPlaced = true;
      attrs = {...attrs, ...appearanceOf(handle, tag, box), ...(end === start && surfaceOf(handle, tag, box))};
    }
    return [sort, name, whole ?? (drawn ? this.lines.slice(start, end).join('\n') : value), start, end, group, options, attrs];
  }

  sortOf(key) {
    return this.sorts.get(key) ?? this.sorts.set(key, this.sorts.size).size - 1;
  }
}

// A link around floated or positioned content has no size of its own.
function extentOf(el) {
  const box = overlap(boxOf(el), EVERYWHERE);
  return hasArea(box) || !el.firstElementChild ? box : overlap(boxOf(el.firstElementChild), EVERYWHERE);
}

// Whether a box to tick takes clicks itself, and is not just the hidden half of a styled label.
function isDirect(field) {
  return isShown(field) && getComputedStyle(field).clip === 'auto' && getComputedStyle(field).pointerEvents !== 'none';
}

const focusStates = field => (listensTo(LEAVES, field) && (field.isContentEditable || isTyped(field, tagOf(field))) ? ' focused reacts_to_leaving' : ' focused');

function scrollStates(box) {
  const below = box.scrollHeight - box.clientHeight - box.scrollTop;
  return (below > 2 ? ' scroll_down' : '') + (box.scrollTop > 2 ? ' scroll_up' : '');
}

// What lies to the side is in reach without scrolling, unless the box draws it only then.
function sidewaysStates(box, overflowX) {
  if (!/auto|scroll/.test(overflowX) || !(interests.get(box) & SCROLLS || box.hasAttribute('onscroll'))) return '';
  const passed = Math.abs(box.scrollLeft), ahead = box.scrollWidth - box.clientWidth - passed;
  return (ahead > 2 ? ' scroll_right' : '') + (passed > 2 ? ' scroll_left' : '');
}

// A box that scrolls is often an inner part of the grid or list that has the name.
function nameAround(box) {
  for (let el = box.parentElement, left = SCROLLER_DEPTH; el && left--; el = el.parentElement) {
    if (/^(?:grid|treegrid|table|list|listbox|tree)$/.test(declaredRole(el))) return declaredName(el);
  }
  return '';
}

// Where a row has several boxes to tick, only its column tells each from the others.
function columnOf(field) {
  const cell = field.closest('td'), row = cell?.parentElement, header = cell?.closest('table')?.rows[0];
  if (!header || header === row || header.cells.length !== row.cells.length) return '';
  return row.querySelectorAll('input[type=checkbox]').length > 1 ? squeeze(header.cells[cell.cellIndex].innerText) : '';
}

function spins() {
  const isEndless = animation => animation.playState === 'running' && animation.effect?.getComputedTiming().endTime === Infinity;
  const signs = document.querySelectorAll('[aria-busy=true], [role=progressbar]:not([aria-valuenow]), progress:indeterminate');
  return [...signs].some(el => el.checkVisibility()) || document.getAnimations().some(isEndless);
}

// Hidden ones too, since a form sends them all the same.
const passwordsIn = root => [...root.querySelectorAll('input[type=password i]')].map(field => field.value).filter(Boolean);

function walk(reading, since) {
  const pass = new Walk(), page = document.scrollingElement, top = document.body || document.documentElement;
  const clip = {...EVERYWHERE, left: document.dir === 'rtl' ? -Infinity : -scrollX, top: -scrollY};
  if (page && document.dir !== 'rtl') clip.right = Math.max(page.scrollWidth, innerWidth) - scrollX;
  const listening = interests.get(document) | interests.get(document.documentElement);
  const scope = {
    clip, positionedClip: clip, window: EVERYWHERE, cursor: 'auto', visible: true, inert: false,
    pinned: false, states: '', delegated: !!(listening & CLICKS), gestures: listening & GESTURES,
    inControl: false, inItem: false, editor: false,
  };
  shadowRoots.clear();
  pass.enterRoot(document);
  if (document.getElementsByTagName('*').length > LARGE_PAGE) pass.rows = new KeptRows(pass, reading, since);
  if (top) pass.visit(top, 0, PLAIN, -1, scope);
  const controls = pass.controls.filter(Boolean), fresh = controls.filter(control => !control.isKept);
  const cover = markCovered([...fresh, ...pass.frames], pass.layers, pass.nodes > LARGE_PAGE);
  let outdated = pass.rows?.kept.length > 0 && cover.some((layer, at) => layer !== pass.rows.last.cover[at]);
  controls.forEach((control, place) => {
    const form = control.isKept && !control.form ? '' : pass.formOf(control);
    outdated ||= control.isKept && form !== control.form;
    control.form = form;
    control.place = place;
  });
  if (outdated) return walk(reading, null);
  for (pass.focused = document.activeElement; pass.focused?.shadowRoot?.activeElement;) pass.focused = pass.focused.shadowRoot.activeElement;
  const rows = fresh.map(control => pass.row(control)), kept = pass.rows?.close(cover) ?? {lines: [], controls: []};
  // Everything on a page is in reach without scrolling, unless scrolling makes the page load more.
  if (page && listening & SCROLLS && scrollStates(page)) {
    controls.push({handle: page, subject: page});
    rows.push([pass.sortOf(`document|${scrollStates(page)}|html||`), '', '', 0, 0, -1, 0, 0]);
  }
  seen = {controls, frames: pass.frames.map(frame => frame.handle)};
  return {
    url: location.href, title: squeeze(document.title), cut: pass.cut,
    status: performance.getEntriesByType('navigation')[0]?.responseStatus || 200,
    lines: withoutRuns(pass.lines, kept.lines), kinds: withoutRuns(pass.kinds, kept.lines), kept, passing: passingText(pass.lines),
    passwords: [document, ...shadowRoots].flatMap(passwordsIn),
    groups: pass.groups, tableRows: pass.tableRows, sorts: [...pass.sorts.keys()], controls: rows,
    frames: pass.frames.map(({handle, states, label}) => [frameIds.get(handle) || null, squeeze(handle.title), !!states, label]),
    spins: spins(),
  };
}
