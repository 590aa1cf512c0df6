// Loads the game, and is its way to the browser. `src/browser/host.rs` lists what it calls.

import "./sound.js";
import { fail, raise, showProgress } from "./curtain.js";
import { Disk } from "./disk.js";
import { Errands } from "./errands.js";
import { bringIn, download, onDrop, pick } from "./files.js";
import init from "./game.js";
import { connectKeyboard } from "./keyboard.js";
import { openStorage } from "./storage.js";

/** @import { Listener } from "./disk.js" */

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("game"));
const field = /** @type {HTMLInputElement} */ (document.getElementById("typing"));

class Page {
  /** @type {object[]} */
  #events = [];
  /** @type {((state: unknown) => void)[]} */
  #askers = [];
  /** @type {string | undefined} */
  #picked;
  shown = () => {};
  /** @type {Promise<void>} */
  title = new Promise((resolve) => {
    this.shown = resolve;
  });
  wake = () => {};

  /** @param {object} event */
  post(event) {
    this.#events.push(event);
    this.wake();
  }

  /** @type {(key: string, why?: unknown) => void} */
  report = (key, why = "") => this.post({ trouble: [key, String(why)] });

  takeEvents() {
    return this.#events.length > 0 ? JSON.stringify(this.#events.splice(0)) : undefined;
  }

  /** @param {() => void} wake */
  wakeWith(wake) {
    this.wake = wake;
  }

  pickFile() {
    pick(async (file) => {
      this.#picked = await bringIn(disk, file, this.report);
      this.post({ woken: null });
    });
  }

  takePicked() {
    const path = this.#picked;
    this.#picked = undefined;
    return path;
  }

  wantKeyboard = connectKeyboard(canvas, field);

  address() {
    return location.origin + location.pathname;
  }

  /** What the next frame has on the screen, for tests and benchmarks. */
  describe() {
    this.wake();
    return new Promise((resolve) => this.#askers.push(resolve));
  }

  isAsking() {
    return this.#askers.length > 0;
  }

  /** @param {string} json */
  tell(json) {
    for (const answer of this.#askers.splice(0)) answer(JSON.parse(json));
  }

  /** @param {string} why */
  stopped(why) {
    console.error(why);
    fail("stopped", why);
  }
}

const page = new Page();
/** @type {Listener} */
let store = () => {};
const disk = new Disk((path, file) => {
  if (path.startsWith("/home/")) store(path, file);
  else if (file?.bytes && !path.startsWith("/cache/")) download(path, file.bytes);
});

function followLink() {
  let fragment = location.hash.slice(1);
  if (!fragment) return;
  try {
    fragment = decodeURIComponent(fragment);
  } catch {
    // The game says that it is damaged.
  }
  page.post({ link: fragment });
  // A reload should go on from the save. Until the title is up, it should still have the link.
  void page.title.then(() => history.replaceState(null, "", location.pathname + location.search));
}

/** The browser keeps the keys that paste, copy, reload, switch tabs and open its tools. */
function claimInput() {
  canvas.addEventListener("keydown", (event) => {
    const isBrowsers = (event.ctrlKey || event.metaKey) && /^[cvxrltwnij\d]$/i.test(event.key);
    if (!isBrowsers && !/^F(5|11|12)$/.test(event.key)) event.preventDefault();
  });
  for (const name of ["contextmenu", "wheel"]) {
    canvas.addEventListener(name, (event) => event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("webglcontextlost", () => fail("stopped", "WebGL context lost"));
}

/** The game's code, compiled as it arrives. */
async function fetchGame() {
  const reply = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!reply.ok) throw new Error(`${reply.status} ${reply.statusText}`);
  let arrived = 0;
  const counter = new WritableStream({
    write(chunk) {
      arrived += chunk.length;
      showProgress(arrived / Number(canvas.dataset.bytes));
    },
  });
  const counted = reply.clone().body?.pipeTo(counter);
  // A browser keeps what it has compiled only from the reply itself, which must have this type.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = reply.headers.get("Content-Type") === headers["Content-Type"];
  const compiled = WebAssembly.compileStreaming(
    isTyped ? reply : new Response(reply.body, { headers }),
  );
  return (await Promise.all([compiled, counted]))[0];
}

async function fetchLateFiles() {
  const bytes = await (await fetch(new URL("late.zip", import.meta.url))).arrayBuffer();
  disk.put("/cache/late.zip", { written: Date.now(), bytes: new Uint8Array(bytes) });
  page.post({ lateFiles: null });
}

async function start() {
  if (!globalThis.WebAssembly || !document.createElement("canvas").getContext("webgl2")) {
    return fail("noWebgl");
  }
  /** @type {Listener} */
  const take = (path, file) => {
    disk.put(path, file);
    page.wake();
  };
  const [program, storage] = await Promise.all([fetchGame(), openStorage(take, page.report)]);
  disk.takeChanged();
  store = storage;
  Object.assign(globalThis, { disk, page, errands: new Errands(disk, page) });
  claimInput();
  followLink();
  addEventListener("hashchange", followLink);
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) fail("stopped", event.message);
  });
  onDrop(async (file) => {
    const dropped = await bringIn(disk, file, page.report);
    if (dropped) page.post({ dropped });
  });
  await init({ module_or_path: program }).catch((error) => page.stopped(String(error)));
  await page.title;
  performance.mark("title");
  raise();
  canvas.focus();
  // Without these the game is silent, or needs the network, and no worse.
  await Promise.allSettled([fetchLateFiles(), navigator.serviceWorker?.register("offline.js")]);
  if (matchMedia("(display-mode: standalone)").matches) void navigator.storage?.persist();
}

start().catch((error) => fail("noDownload", error));
