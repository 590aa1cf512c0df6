// The files that the game sees, in the page and in its workers. `src/store/browser.rs` calls this.

/**
 * A file is read from its bytes. Its blob is what a worker is sent, since that costs no copy.
 * @typedef {{ written: number, bytes?: Uint8Array<ArrayBuffer>, blob?: Blob }} StoredFile
 * @typedef {(path: string, file: StoredFile | undefined) => void} Listener
 */

export class Disk {
  /** @type {Map<string, StoredFile>} */
  files = new Map();
  /** @type {Set<string>} */
  #changed = new Set();
  #onWrite;

  /** @param {Listener} onWrite hears of all that the game itself writes or removes */
  constructor(onWrite) {
    this.#onWrite = onWrite;
  }

  /**
   * Takes in a change from elsewhere.
   * @type {Listener}
   */
  put = (path, file) => {
    if (file) this.files.set(path, file);
    else this.files.delete(path);
    this.#changed.add(path);
  };

  /** @param {string} path */
  size(path) {
    const file = this.files.get(path);
    return file?.bytes?.length ?? file?.blob?.size;
  }

  /** @param {string} path */
  written(path) {
    return this.files.get(path)?.written ?? 0;
  }

  /**
   * @param {string} path
   * @param {number} at
   * @param {Uint8Array} into
   */
  read(path, at, into) {
    const file = this.files.get(path);
    if (file?.blob)
      file.bytes ??= new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.blob));
    const part = file?.bytes?.subarray(at, at + into.length) ?? [];
    into.set(part);
    return part.length;
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    // Other tabs tell versions apart by their times.
    const file = { written: Math.max(Date.now(), this.written(path) + 1), bytes: bytes.slice() };
    this.put(path, file);
    this.#onWrite(path, file);
  }

  /** @param {string} path */
  remove(path) {
    if (!this.files.has(path)) return;
    this.put(path, undefined);
    this.#onWrite(path, undefined);
  }

  /** @param {string} folder */
  names(folder) {
    const prefix = folder.replace(/\/?$/, "/");
    const within = [...this.files.keys()].filter((path) => path.startsWith(prefix));
    return [...new Set(within.map((path) => path.slice(prefix.length).split("/")[0]))];
  }

  takeChanged() {
    const paths = [...this.#changed];
    this.#changed.clear();
    return paths;
  }
}
