// Keeps the player's files in IndexedDB, and every open tab's copy of them the same.

/** @import { Listener, StoredFile } from "./disk.js" */

const NAME = "starburro";
const FILES = "files";
/** Some browsers neither grant storage nor refuse it. */
const PATIENCE_MS = 10_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(reject, PATIENCE_MS);
  });
}

function connect() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES);
  return answer(request);
}

/**
 * Hands over every stored file, and from then on each that another tab changes.
 * @param {Listener} take
 * @param {(key: string, why?: unknown) => void} report
 * @returns {Promise<Listener>} stores a file, or removes it
 */
export async function openStorage(take, report) {
  try {
    const tabs = new BroadcastChannel(NAME);
    /** @type {[string, StoredFile | undefined][]} */
    const meanwhile = [];
    tabs.onmessage = ({ data }) => meanwhile.push(data);
    let database = await connect();
    const stored = database.transaction(FILES).objectStore(FILES);
    const [paths, files] = await Promise.all([
      answer(stored.getAllKeys()),
      answer(stored.getAll()),
    ]);
    for (const [at, path] of paths.entries()) take(String(path), files[at]);
    for (const [path, file] of meanwhile) take(path, file);
    tabs.onmessage = ({ data: [path, file] }) => take(path, file);

    /** @type {Listener} */
    const store = (path, file) => {
      const change = database.transaction(FILES, "readwrite");
      if (file) change.objectStore(FILES).put(file, path);
      else change.objectStore(FILES).delete(path);
      change.onabort = () => report("storage-failed", change.error?.name);
      change.commit();
    };
    /** @type {(path: string, file: StoredFile | undefined) => Promise<void>} */
    const storeAfresh = async (path, file) => {
      database = await connect();
      store(path, file);
    };
    return (path, file) => {
      tabs.postMessage([path, file]);
      try {
        store(path, file);
      } catch {
        // A phone closes the database of a tab that it has put to sleep.
        storeAfresh(path, file).catch((error) => report("storage-failed", error?.name));
      }
    };
  } catch {
    report("storage-forbidden");
    return () => {};
  }
}
