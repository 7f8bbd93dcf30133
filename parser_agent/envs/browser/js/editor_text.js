// Runs in the page's own world, after watch.js. A code editor draws only the lines in sight, so it is asked for its text.
function textOfEditor(field) {
  for (let el = field; el; el = el.parentElement) {
    const view = el.cmView?.view ?? el.cmTile?.view ?? el.cmTile?.root?.view;
    if (view) return view.state.doc.toString();
    const editor = el.CodeMirror ?? el.env?.editor ?? window.monaco?.editor?.getEditors?.().find(one => one.getDomNode() === el);
    if (editor) return editor.getValue();
  }
  return null;
}

apply(listen, window, [config.channel + 'editor', event => {
  try {
    tell(window, 'editorText', textOfEditor(event.composedPath()[0]));
  } catch { /* another version of that editor */ }
}, true]);
