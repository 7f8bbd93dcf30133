// Runs in the page's own world, after watch.js. Tells Python each change to IndexedDB, with the old record.
const {stringify} = JSON, {get: getRecord} = IDBObjectStore.prototype;

function tellStored(name, key, before, after) {
  try {
    const text = value => (value === undefined || value === null ? null : typeof value === 'string' ? value : stringify(value));
    notify('stored ' + stringify([name, text(key) ?? '', text(before), text(after)]));
  } catch { /* a record that JSON cannot hold */ }
}

const onSuccess = (request, then) => apply(listen, request, ['success', then]);

// Requests run in order, so one that is made just before a write still finds the old record.
function watchPutting(name) {
  const original = IDBObjectStore.prototype[name];
  IDBObjectStore.prototype[name] = function (...args) {
    const [record, given] = args, path = this.keyPath;
    const key = given ?? (typeof path === 'string' ? record?.[path] : path?.map(part => record?.[part]));
    let earlier = null;
    try {
      if (key !== undefined) earlier = apply(getRecord, this, [key]);
    } catch { /* the write itself will report a bad key */ }
    const request = apply(original, this, args);
    onSuccess(request, () => tellStored(this.name, request.result, earlier?.result, record));
    return request;
  };
}
watchPutting('put');
watchPutting('add');

function noteDeleting(store, [keys]) {
  try {
    const names = store.getAllKeys(keys), records = store.getAll(keys);
    onSuccess(records, () => records.result.forEach((record, at) => tellStored(store.name, names.result[at], record, null)));
  } catch { /* as above */ }
}
wrap(IDBObjectStore.prototype, 'delete', noteDeleting);
wrap(IDBObjectStore.prototype, 'clear', noteDeleting);

function noteAtCursor(cursor, record) {
  const store = cursor.source.objectStore ?? cursor.source, key = cursor.primaryKey;
  try {
    const earlier = apply(getRecord, store, [key]);
    onSuccess(earlier, () => tellStored(store.name, key, earlier.result, record));
  } catch { /* as above */ }
}
wrap(IDBCursor.prototype, 'update', (cursor, [record]) => noteAtCursor(cursor, record));
wrap(IDBCursor.prototype, 'delete', cursor => noteAtCursor(cursor, null));
