// The page as players meet it. Build it first with `scripts/site.sh`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync } from "node:zlib";
import { Game, launch, native, PHONE, ROOT, SMALL, serve } from "./driver.js";

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** A test on a device that has never had the game, which must leave no fault in any tab. */
function plays(name, device, play) {
  test(name, async () => {
    const [site, context, tabs] = [await serve(), await browser.newContext(device), []];
    const open = async (fragment = "") => {
      tabs.push(await Game.open(context, site.address + fragment, device.hasTouch));
      return tabs.at(-1);
    };
    try {
      await play({ open, site, context });
      for (const tab of tabs) assert.deepEqual(tab.faults, []);
    } finally {
      await context.close();
      site.close();
    }
  });
}

const mapLink = (text) => `map=${deflateSync(text).toString("base64url")}`;
const stored = (game, name) =>
  game.page.evaluate((path) => {
    const bytes = globalThis.disk.files.get(path)?.bytes;
    return bytes && JSON.parse(new TextDecoder().decode(bytes)).content;
  }, `/home/${name}`);

async function winFirstMission(game) {
  await game.press("start-playing");
  const { best } = await game.until("the proof", (seen) => seen.screen === "Play" && seen.best);
  for (const star of best.slice(1)) await game.star(star);
  await game.press("go");
  await game.until("gold", (seen) => seen.hasEnded && seen.medal === "gold");
}

plays(
  "a mission is won by mouse, and its medal moves to another browser",
  SMALL,
  async ({ open }) => {
    const game = await open();
    assert(!("quit" in (await game.look()).buttons));
    await winFirstMission(game);
    const medals = await stored(game, "medals.json");
    assert.equal(Object.keys(medals).length, 1);
    await game.reload();
    await game.press("settings");
    const file = await game.download("progress-export");
    assert.equal(file.name, "progress.starburro");

    await game.page.evaluate(() => {
      for (const path of [...globalThis.disk.files.keys()]) globalThis.disk.remove(path);
    });
    await game.reload();
    assert.equal(await stored(game, "medals.json"), undefined);
    await game.press("settings");
    await game.pick("progress-import", file);
    await game.notice(/has been added/);
    await game.look();
    assert.deepEqual(await stored(game, "medals.json"), medals);
  },
);

plays("a mission is won by touch, and the keyboard comes up for text", PHONE, async ({ open }) => {
  const game = await open();
  await winFirstMission(game);
  await game.reload();
  await game.press("voyage");
  await game.press("voyage-seed");
  await game.page.waitForFunction(() => document.activeElement.tagName === "INPUT");
  await game.page.keyboard.insertText("49");
  await game.page.keyboard.press("Backspace");
  await game.page.keyboard.insertText("2");
  await game.look();
  await game.press("voyage-begin");
  const { voyage } = await game.until("the deal", (seen) => seen.voyage);
  assert.equal(voyage.seed, 42);
});

plays(
  "a voyage is the desktop's, and outlives a reload, a second tab and an update",
  SMALL,
  async ({ open, site }) => {
    const game = await open("#voyage=7");
    const { voyage } = await game.until("the deal", (seen) => seen.voyage);
    assert.equal(voyage.fingerprint, native("voyage", "--seed", "7", "--json").fingerprint);
    const second = await open();
    await game.page.bringToFront();
    await game.press("voyage-enter");
    const sky = await game.until("the sky", (seen) => seen.screen === "Play");
    await game.star(sky.neighbours[0]);
    assert.deepEqual(await stored(second, "voyage.json"), await stored(game, "voyage.json"));
    await second.page.close();

    await game.reload();
    await game.press("voyage");
    await game.press("voyage-enter");
    const resumed = await game.until("the sky again", (seen) => seen.screen === "Play");
    assert.equal(resumed.fingerprint, sky.fingerprint);
    await game.press("go");
    await game.press("final-fly");
    await game.until("the hop that was drawn", (seen) => seen.steps > 0 && seen.hasEnded);

    site.edit = (name, bytes) => (name === "index.html" ? `${bytes}<i id="newer"></i>` : bytes);
    await game.reload();
    assert.equal(await game.page.locator("#newer").count(), 1);
    await game.press("voyage");
    await game.until("the market", (seen) => "voyage-buy-1" in seen.buttons);

    await game.follow("voyage=8");
    await game.notice(/unfinished voyage waits/);
  },
);

plays("links open dailies and maps, and a bad one gets a message", SMALL, async ({ open }) => {
  const game = await open("#daily=2026-03-01");
  const daily = await game.until("the daily", (seen) => seen.screen === "Play");
  const sky = native("daily", "--date", "2026-03-01");
  const title = "<img src=x onerror=alert(1)> { $a }";
  await game.follow(mapLink(JSON.stringify({ ...sky, mission: { ...sky.mission, title } })));
  await game.until("the map", (seen) => seen.title === title);
  await game.follow(mapLink(JSON.stringify(sky)));
  const same = await game.until("the desktop's daily", (seen) => seen.title === daily.title);
  assert.equal(same.fingerprint, daily.fingerprint);

  await game.follow(mapLink(JSON.stringify(sky)).slice(0, -40));
  await game.notice(/link is damaged/);
  await game.follow(mapLink(" ".repeat(5_000_000)));
  await game.notice(/too large/);
});

plays(
  "planners answer as the desktop's do, report as they go, and stop",
  SMALL,
  async ({ open }) => {
    const game = await open();
    const path = "data/maps/constellations.json";
    await game.drop("small.json", readFileSync(`${ROOT}/${path}`));
    await game.press("planners");
    await game.press("planner-expedition");
    const { answer } = await game.until("the proof", (seen) => seen.answer?.status === "optimal");
    assert.equal(
      Number(answer.value),
      native("route", "expedition", path, "--from", "A", "--json").value,
    );

    await game.drop("large.json", JSON.stringify(wideWeb()));
    await game.until("the large map", (seen) => seen.title === "wide");
    if (!("planner-expedition" in (await game.look()).buttons)) await game.press("planners");
    await game.press("planner-expedition");
    await game.until("a report", (seen) => seen.isSearching && Number(seen.answer?.value) > 0);
    await game.press("stop");
    const stopped = await game.until("the stop", (seen) => !seen.isSearching);
    assert.equal(stopped.answer.status, "best_found");
  },
);

/** A lattice with uneven links and meals, which no search proves soon. */
function wideWeb(side = 30) {
  const stars = Array.from({ length: side * side }, (_, id) => ({
    id,
    x: (id % side) * 20 + ((id * 7) % 11),
    y: Math.floor(id / side) * 20 + ((id * 5) % 13),
    timeToEat: 1 + (id % 3),
    amountOfEnergy: 1 + (id % 4),
  }));
  const links = stars.flatMap(({ id }) =>
    [id + 1, id + side]
      .filter((to) => to < side * side && (to % side > 0 || to === id + side))
      .map((to) => ({ from: id, to })),
  );
  return { name: "wide", constellations: [{ name: "Web", stars }], links };
}

plays(
  "a zipped mod installs and lasts, and a crossing is planned from a picked file",
  SMALL,
  async ({ open }) => {
    const game = await open();
    const zip =
      'import sys,io,zipfile\nb=io.BytesIO()\nwith zipfile.ZipFile(b,"w") as z: z.writestr("theme.json",\'{"sky":"#112233"}\')\nsys.stdout.buffer.write(b.getvalue())';
    await game.drop("night.zip", execFileSync("python3", ["-c", zip]));
    await game.until("the mod", (seen) => "mod-night" in seen.buttons);
    await game.reload();
    await game.press("mods");
    await game.until("the mod again", (seen) => "mod-night" in seen.buttons);
    await game.press("close");

    const { buttons } = await game.press("void-crossing");
    assert(!("crossing-edsm" in buttons || "crossing-use-journal" in buttons));
    const systems = ["Here", "Shore", "There"].map((name, at) => ({
      name,
      coords: { x: 20 * at, y: 0, z: 0 },
    }));
    await game.pick("crossing-open", {
      name: "void.json",
      mimeType: "",
      buffer: Buffer.from(JSON.stringify(systems)),
    });
    await game.until("the catalogue", (seen) => "crossing-close" in seen.buttons);
    for (const [field, name] of [
      ["from", "Here"],
      ["to", "There"],
    ]) {
      await game.press(field);
      await game.page.keyboard.type(name, { delay: 30 });
      await game.look();
      await game.page.keyboard.press("Tab");
    }
    await game.press("go");
    await game.until("the route", (seen) => "crossing-save-csv" in seen.buttons);
    const csv = await game.download("crossing-save-csv");
    assert.match(csv.buffer.toString(), /Here[\s\S]*There/);
  },
);

plays("sound starts at a touch, and stops in a hidden tab", PHONE, async ({ open, context }) => {
  await context.addInitScript(() => {
    globalThis.AudioContext = class extends AudioContext {
      constructor(options) {
        super(options);
        globalThis.audio = this;
      }
    };
  });
  const game = await open();
  await game.page.evaluate(() => globalThis.audio.suspend());
  await game.press("settings");
  await game.page.waitForFunction(() => globalThis.audio.state === "running");
  await game.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await game.page.waitForFunction(() => globalThis.audio.state === "suspended");
});

plays("it plays offline, and rests while nothing moves", PHONE, async ({ open, site }) => {
  const game = await open();
  await game.page.evaluate(() => navigator.serviceWorker.ready);
  site.close();
  await game.reload();
  await game.press("start-playing");
  await game.until("a worker's proof", (seen) => seen.screen === "Play" && seen.best);
  await game.page.evaluate(() => {
    const ask = requestAnimationFrame;
    globalThis.requestAnimationFrame = (draw) => {
      globalThis.lastFrame = performance.now();
      return ask(draw);
    };
  });
  await sleep(1000);
  await game.page.waitForFunction(() => performance.now() - globalThis.lastFrame > 3000, null, {
    polling: 500,
  });
});

plays(
  "it says so and goes on where storage is forbidden or full",
  PHONE,
  async ({ open, context }) => {
    const full = await open();
    const session = await context.newCDPSession(full.page);
    await session.send("Storage.overrideQuotaForOrigin", {
      origin: new URL(full.page.url()).origin,
      quotaSize: 1,
    });
    await full.follow("voyage=1");
    await full.notice(/would not store/);
    await full.page.close();

    await context.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("no", "SecurityError");
      };
    });
    const forbidden = await open("#voyage=1");
    await forbidden.notice(/store nothing/);
    await forbidden.until("the deal", (seen) => seen.voyage);
  },
);

plays(
  "it says plainly when WebGL2 is missing, or the game has stopped",
  PHONE,
  async ({ open, context }) => {
    const game = await open();
    await game.page.evaluate(() =>
      document
        .querySelector("#game")
        .getContext("webgl2")
        .getExtension("WEBGL_lose_context")
        .loseContext(),
    );
    await game.page.getByText("The game has stopped").waitFor();
    await game.page.close();
    game.faults.length = 0;
    await context.addInitScript(() => {
      HTMLCanvasElement.prototype.getContext = () => null;
    });
    await (await open()).page.getByText("needs WebGL2").waitFor();
  },
);
