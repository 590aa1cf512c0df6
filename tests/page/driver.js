// Serves the built page on loopback, and plays it in Chromium as a hand would.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PROGRAM = process.env.STARBURRO ?? join(ROOT, "target/debug/starburro");
export const LAPTOP = { viewport: { width: 1280, height: 720 } };
/** A software renderer draws this twice as fast. */
export const SMALL = { viewport: { width: 800, height: 620 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
};

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const FOLDER = "/some/folder/";
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 90_000);

/** A server with no headers but the types that browsers insist on. `edit` may change any file. */
export async function serve() {
  const site = { edit: (_name, bytes) => bytes };
  const server = createServer(async (request, reply) => {
    const { pathname } = new URL(request.url, "http://any");
    const name = pathname.slice(FOLDER.length) || "index.html";
    try {
      assert(pathname.startsWith(FOLDER));
      const bytes = site.edit(name, await readFile(join(ROOT, "target/site", name)));
      reply.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
      reply.end(bytes);
    } catch {
      reply.writeHead(404).end();
    }
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => server.close().closeAllConnections();
  return site;
}

export function launch(...args) {
  const onPath = () =>
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? onPath(), args });
}

/** The desktop program's answer, as JSON. */
export function native(...args) {
  return JSON.parse(
    execFileSync(PROGRAM, args, { encoding: "utf8", cwd: ROOT, maxBuffer: 1 << 28 }),
  );
}

/** One tab of the game. */
export class Game {
  /** Errors in the console, and requests to any other host. */
  faults = [];

  static async open(context, address, hasTouch = false) {
    const game = Object.assign(new Game(), { page: await context.newPage(), hasTouch });
    game.page.setDefaultTimeout(PATIENCE_MS);
    game.page.on("console", (it) => it.type() === "error" && game.faults.push(it.text()));
    game.page.on("pageerror", (error) => game.faults.push(String(error)));
    game.page.on("request", (it) => {
      if (new URL(it.url()).origin !== new URL(address).origin) game.faults.push(it.url());
    });
    await game.page.goto(address);
    return game.started();
  }

  async started() {
    await this.page.waitForSelector("#curtain[hidden], #failure:not([hidden])", {
      state: "attached",
    });
    assert.deepEqual(this.faults, []);
    return this;
  }

  async reload() {
    await this.page.reload();
    return this.started();
  }

  async look() {
    const stuck = sleep(PATIENCE_MS, undefined, { ref: false });
    const seen = await Promise.race([this.page.evaluate(() => globalThis.page.describe()), stuck]);
    assert(seen, `the game draws no frame: ${this.faults}`);
    return seen;
  }

  async until(what, holds) {
    for (const started = Date.now(); ; ) {
      const seen = await this.look();
      if (holds(seen)) return seen;
      assert.deepEqual(this.faults, []);
      const shown = JSON.stringify({ ...seen, voyage: undefined, stars: undefined });
      assert(Date.now() - started < PATIENCE_MS, `still waiting for ${what}: ${shown}`);
    }
  }

  notice(words) {
    return this.until(words, (seen) => seen.notices.some((it) => words.test(it)));
  }

  /** Clicks or taps a place, once it has stopped moving. */
  async hit(what, find) {
    let last;
    const seen = await this.until(what, (seen) => {
      const before = last;
      last = find(seen)?.join();
      return last !== undefined && last === before && seen.isStill;
    });
    const [x, y] = find(seen);
    if (this.hasTouch) await this.page.touchscreen.tap(x, y);
    else {
      await this.page.mouse.move(x, y);
      await this.look();
      await this.page.mouse.click(x, y);
    }
    await this.look();
    return this.look();
  }

  press(key) {
    return this.hit(key, (seen) => seen.buttons[key]);
  }

  star(index) {
    return this.hit(`star ${index}`, (seen) => seen.stars[index]);
  }

  /** Presses a button that opens the browser's picker, and gives it a file. */
  async pick(key, file) {
    const [picker] = await Promise.all([this.page.waitForEvent("filechooser"), this.press(key)]);
    await picker.setFiles(file);
  }

  /** Presses a button that saves a file, and gives the file. */
  async download(key) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(key)]);
    return {
      name: file.suggestedFilename(),
      mimeType: "",
      buffer: await readFile(await file.path()),
    };
  }

  async drop(name, bytes) {
    await this.page.evaluate(
      ([name, bytes]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(bytes), (it) => it.charCodeAt(0))], name),
        );
        document.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [name, Buffer.from(bytes).toString("base64")],
    );
  }

  follow(fragment) {
    return this.page.evaluate((it) => location.assign(`#${it}`), fragment);
  }
}
