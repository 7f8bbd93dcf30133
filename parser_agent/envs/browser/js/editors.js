// The reader: editors that draw their text themselves, and take the keys through a textarea that cannot be seen.
const EDITOR_DEPTH = 3;

function isOutOfSight(field) {
  const isSliver = el => boxOf(el).height < 4 || boxOf(el).width < 4;
  return styleOf(field).opacity === '0' || isSliver(field) || (isSliver(field.parentElement) && styleOf(field.parentElement).overflow !== 'visible');
}

// The box that such a textarea serves: the nearest one of some size, if it holds something else and no other control.
function editorAround(field) {
  if (field.readOnly || field.disabled || !field.parentElement || !field.checkVisibility({visibilityProperty: true}) || !isOutOfSight(field)) return null;
  for (let host = field.parentElement, left = EDITOR_DEPTH; host && left-- && !NEVER_GENERIC.has(tagOf(host)); host = host.parentElement) {
    const {width, height} = boxOf(host);
    if (width < 60 || height < 14 || host.children.length < 2) continue;
    const others = [...host.querySelectorAll('input, textarea, select, button, label')].filter(other => other !== field && other.checkVisibility());
    return others.length ? null : host;
  }
  return null;
}
