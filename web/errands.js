// The pool of workers that searches run in. `src/game/state/runner_in_browser.rs` calls this.

/**
 * @import { Disk, StoredFile } from "./disk.js"
 * @typedef {{ worker?: Worker, news?: Uint8Array, result?: Uint8Array, isOver: boolean }} Errand
 */

/** An unwanted errand that ends by then spares the start of a new worker. */
const GRACE_MS = 150;
const MOST_IDLE = 3;
/** All that an errand may read. */
const SHARED = /^\/(home\/mods|cache|picked)\//;

export class Errands {
  /** @type {Map<number, Errand>} */
  #open = new Map();
  /** @type {Worker[]} */
  #idle = [];
  /** @type {Promise<WebAssembly.Module> | undefined} */
  #program;
  #tickets = 0;
  #disk;
  #page;

  /**
   * @param {Disk} disk
   * @param {{ title: Promise<void>, wake(): void, report(key: string, why?: unknown): void }} page
   */
  constructor(disk, page) {
    this.#disk = disk;
    this.#page = page;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} packed
   */
  send(name, packed) {
    /** @type {Errand} */
    const errand = { isOver: false };
    const ticket = ++this.#tickets;
    this.#open.set(ticket, errand);
    this.#run(ticket, errand, name, packed.slice()).catch((error) => {
      this.#program = undefined;
      this.#fail(errand, error);
    });
    return ticket;
  }

  /** @param {number} ticket */
  takeNews(ticket) {
    const errand = this.#open.get(ticket);
    const news = errand?.news;
    if (errand) errand.news = undefined;
    return news;
  }

  /** @param {number} ticket */
  isOver(ticket) {
    return this.#open.get(ticket)?.isOver ?? true;
  }

  isBusy() {
    return [...this.#open.values()].some((errand) => !errand.isOver);
  }

  /** @param {number} ticket */
  close(ticket) {
    const errand = this.#open.get(ticket);
    this.#open.delete(ticket);
    if (errand?.worker) setTimeout(() => errand.worker?.terminate(), GRACE_MS);
    return errand?.result;
  }

  /** The planners are fetched once the title is up, and compiled once for all workers. */
  async #compile() {
    await this.#page.title;
    const reply = await fetch(new URL("planners_bg.wasm", import.meta.url));
    return WebAssembly.compile(await reply.arrayBuffer());
  }

  /** @param {WebAssembly.Module} program */
  #hire(program) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.postMessage(program);
    return worker;
  }

  /**
   * @param {number} ticket
   * @param {Errand} errand
   * @param {string} name
   * @param {Uint8Array<ArrayBuffer>} packed
   */
  async #run(ticket, errand, name, packed) {
    this.#program ??= this.#compile();
    const program = await this.#program;
    if (!this.#open.has(ticket)) return;
    const worker = this.#idle.pop() ?? this.#hire(program);
    // So that the next errand need not wait for one to start.
    if (this.#idle.length === 0) this.#idle.push(this.#hire(program));
    errand.worker = worker;
    worker.onerror = (event) => this.#fail(errand, event.message);
    worker.onmessage = ({ data }) => {
      if (data.news) errand.news = data.news;
      else if (data.path) this.#disk.put(data.path, data.file);
      else if (data.result) this.#finish(errand, worker, data.result);
      else this.#fail(errand, data.failure);
    };
    worker.postMessage({ name, packed, files: this.#sharedFiles() }, [packed.buffer]);
  }

  /** @returns {[string, StoredFile][]} */
  #sharedFiles() {
    const shared = [...this.#disk.files].filter(([path]) => SHARED.test(path));
    return shared.map(([path, file]) => {
      file.blob ??= new Blob([file.bytes ?? ""]);
      return [path, { written: file.written, blob: file.blob }];
    });
  }

  /**
   * @param {Errand} errand
   * @param {Worker} worker
   * @param {Uint8Array} result
   */
  #finish(errand, worker, result) {
    Object.assign(errand, { worker: undefined, result, isOver: true });
    if (this.#idle.push(worker) > MOST_IDLE) this.#idle.shift()?.terminate();
    this.#page.wake();
  }

  /**
   * @param {Errand} errand
   * @param {unknown} why
   */
  #fail(errand, why) {
    errand.worker?.terminate();
    errand.isOver = true;
    this.#page.report("worker-failed", why);
  }
}
