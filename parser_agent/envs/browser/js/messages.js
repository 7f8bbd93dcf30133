// The reader: the lines that a page's markup sets apart as messages to its visitor.
const MESSAGE_MARK = /alert|flash|toast|snackbar|error|notice|notification|^messages$|messagelist|system-message/i;
const MOST_MESSAGES = 10, LONGEST_MESSAGE = 400;

function shownMessages() {
  const isMarked = el => attribute(el, 'role') === 'status'
    || ['role', 'class', 'id'].some(name => (attribute(el, name) || '').split(/\s+/).some(mark => MESSAGE_MARK.test(mark)));
  const candidates = [document, ...shadowRoots].flatMap(root => [...root.querySelectorAll('[role], [class], [id]')]);
  // A table's cell tells of its record, as a job's "Failed" does.
  const marked = candidates.filter(el => isMarked(el) && el.checkVisibility() && !el.closest('td, [role=cell], [role=gridcell]'));
  const texts = marked.map(el => el.innerText || '').filter(text => text.length <= LONGEST_MESSAGE);
  return [...new Set(texts.flatMap(text => text.split('\n')).map(squeeze).filter(Boolean))].slice(0, MOST_MESSAGES);
}
