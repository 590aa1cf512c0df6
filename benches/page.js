// Measures the page in Chromium: `node benches/page.js [PLANNER MAP…]`, after `scripts/site.sh`.
// The maps are those of make_map.py. STARBURRO names the desktop's program, in a release build.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync, constants } from "node:zlib";
import { Game, LAPTOP, launch, PROGRAM, serve } from "../tests/page/driver.js";

const [RUNS, WARM_UPS] = [5, 2];
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const [site, browser] = [
  await serve(),
  await launch(...(process.env.CHROMIUM_FLAGS?.split(" ") ?? [])),
];
const open = async () => Game.open(await browser.newContext(LAPTOP), site.address);

/** Each run is a first visit. */
async function title() {
  const times = [];
  let fetched = [];
  for (let run = 0; run < RUNS; run++) {
    const { page } = await open();
    times.push(await page.evaluate(() => performance.getEntriesByName("title")[0].startTime));
    fetched = await page.evaluate(() => {
      const [shown] = performance.getEntriesByName("title");
      const before = (it) => it.responseEnd < shown.startTime;
      return performance
        .getEntriesByType("resource")
        .filter(before)
        .map((it) => it.name);
    });
    await page.context().close();
  }
  console.log(`title: ${median(times).toFixed(0)} ms at the median of ${RUNS}`);
  return [site.address, ...new Set(fetched)];
}

async function download(addresses) {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24 };
  let [raw, packed] = [0, 0];
  for (const address of addresses) {
    const bytes = await (await fetch(address)).arrayBuffer();
    raw += bytes.byteLength;
    packed += brotliCompressSync(bytes, { params }).length;
  }
  console.log(
    `before the title: ${(raw / 1e6).toFixed(2)} MB, ${(packed / 1e6).toFixed(2)} with brotli`,
  );
}

/** The main thread's processor time, which leaves out its waits for the software renderer. */
async function frame() {
  const game = await open();
  await game.drop("mission.json", readFileSync("data/missions/15-there-she-blows.json"));
  await game.until("the mission", (seen) => seen.screen === "Play" && seen.best);
  await game.press("begin");
  const session = await game.page.context().newCDPSession(game.page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return metrics.find((it) => it.name === "TaskDuration").value;
  };
  const times = [];
  for (let run = 0; run < 2 * RUNS; run++) {
    await game.page.mouse.move(600 + run, 300);
    const before = await busy();
    await game.page.evaluate(async () => {
      for (let frames = 0; frames < 60; frames++) await new Promise(requestAnimationFrame);
    });
    times.push(((await busy()) - before) / 0.06);
  }
  console.log(`a frame in mission 15, warm: ${median(times.slice(RUNS)).toFixed(2)} ms`);
  await game.page.context().close();
}

/** The window is small, so that the software renderer leaves the worker a core. */
async function proofs(planner, path) {
  const command = ["-c", "0", PROGRAM, "route", planner, path, "--from", "S0", "--json"];
  const game = await open();
  await game.page.setViewportSize({ width: 400, height: 700 });
  const times = { page: [], desktop: [] };
  for (let run = 0; run < RUNS + WARM_UPS; run++) {
    await game.drop(`${run}.json`, readFileSync(path));
    await sleep(1000);
    const { buttons } = await game.until("the map", (seen) => seen.screen === "Play");
    if (!(`planner-${planner}` in buttons)) await game.press("planners");
    await game.press(`planner-${planner}`);
    const { answer } = await game.until("a proof", (seen) => seen.answer?.status === "optimal");
    const native = JSON.parse(execFileSync("taskset", command, { maxBuffer: 1 << 28 }));
    assert.equal(Number(answer.value), native.value);
    times.page.push(1000 * answer.seconds);
    times.desktop.push(1000 * native.seconds);
  }
  const [page, desktop] = Object.values(times).map((it) => median(it.slice(WARM_UPS)));
  const both = `${page.toFixed(1)} against ${desktop.toFixed(1)} ms`;
  console.log(`${planner} on ${basename(path)}: ${both}, ${(page / desktop).toFixed(2)} times`);
  await game.page.context().close();
}

const [planner, ...paths] = process.argv.slice(2);
if (planner) for (const path of paths) await proofs(planner, path);
else {
  const addresses = await title();
  await frame();
  await download(addresses);
}
await browser.close();
site.close();
