// The reader: text that comes and goes within one step, such as a toast, since the step's timers do not wait.
const MOST_GLANCES = 8, MOST_PASSING = 10;
let glances = [], lastText = '';

function shownLines() {
  const parts = [document.body, ...[...shadowRoots].flatMap(root => [...root.children].filter(el => el.checkVisibility()))];
  return parts.flatMap(el => (el?.innerText || '').split('\n')).map(squeeze).filter(Boolean);
}

function glance() {
  if (lastText && glances.length < MOST_GLANCES) glances.push(shownLines());
}

// Case and spacing are left out, because a style sheet changes them in what a glance reads.
const bare = text => text.toLowerCase().replace(/[\s|]+/g, '');

// `lines` are those of the page at rest.
function passingText(lines) {
  let passing = [];
  if (glances.length) {
    const staying = new Set(shownLines()), earlier = bare(lastText);
    passing = [...new Set(glances.flat())].filter(line => !staying.has(line) && !earlier.includes(bare(line)));
  }
  glances = [];
  lastText = lines.join('\n') + '\n';
  return passing.slice(0, MOST_PASSING).map(line => line.slice(0, 300));
}
