// The browser's figures in docs/building.md. Times are the page's own CPU time, since software drawing would drown them.
import { gzipSync } from "node:zlib";
import { launch } from "./browser.js";
import { address, closeHosts, linkTo } from "./host.js";
import { visit } from "./visitor.js";

const RUNS = 5;
const browser = await launch(process.argv[2]);

function castle(rows, columns, percent, archers) {
  let seed = 1;
  const cell = () => ((seed = (seed * 48271) % 2147483647) % 100 < percent ? "1" : ".");
  const field = Array.from({ length: rows }, () => `"${Array.from({ length: columns }, cell).join("")}"`);
  return linkTo(`Castle(archers: [${archers}], field: [${field}])`);
}

/** The median of what `measure` returns, each time in a new profile. */
async function bench(name, unit, measure) {
  if (!new RegExp(process.argv[3] ?? "").test(name)) return;
  const figures = [];
  while (figures.length < RUNS) {
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-US", serviceWorkers: "block" });
    const visitor = visit(await context.newPage(), []);
    await visitor.page.addInitScript(() => {
      const ask = requestAnimationFrame;
      window.framesDrawn = 0;
      window.requestAnimationFrame = (draw) => ask((time) => (window.framesDrawn++, draw(time)));
    });
    await visitor.send("Performance.enable", { timeDomain: "threadTicks" });
    const clock = async () => 1000 * (await visitor.send("Performance.getMetrics")).metrics.find((it) => it.name === "TaskDuration").value;
    const timed = async (work) => {
      const start = await clock();
      await work();
      return await clock() - start;
    };
    const aFrame = async (count) => {
      const end = await visitor.page.evaluate(() => window.framesDrawn) + count;
      const spent = await timed(() => visitor.page.waitForFunction((end) => window.framesDrawn >= end, end, { polling: 50, timeout: 0 }));
      return spent / (await visitor.page.evaluate(() => window.framesDrawn) - end + count);
    };
    figures.push(await measure({ ...visitor, clock, timed, aFrame }));
    await context.close();
  }
  console.log(`${name}: ${figures.sort((a, b) => a - b)[RUNS >> 1].toFixed(2)} ${unit}`);
}

await bench("fetched before the first frame", "MB gzipped", async ({ page }) => {
  const bodies = [];
  await page.route("**/*", async (route) => {
    // If the first frame needed the whole font, it would never come.
    if (route.request().url().endsWith(".otf")) return;
    const response = await route.fetch();
    bodies.push(await response.body());
    await route.fulfill({ response });
  });
  await page.goto(address);
  await page.waitForSelector("#loading", { state: "detached", timeout: 0 });
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1e6;
});

await bench("start to title", "ms", async ({ page, clock, find }) => {
  await page.goto(address);
  await page.waitForSelector("#loading", { state: "detached", timeout: 0 });
  await find("Levels");
  return clock();
});

for (const [rows, columns] of [[15, 15], [256, 64]]) {
  await bench(`a frame of a full ${rows}x${columns} battle`, "ms", async ({ open, press, aFrame }) => {
    await open(castle(rows, columns, 100, "(count: 3, range: 5)"));
    await press("Enter ArrowRight Enter ArrowRight Enter", "Space");
    // The browser compiles what is hot a second time.
    await aFrame(30);
    return aFrame(60);
  });
}

await bench("a frame of a stroke on a full 256x64", "ms", async ({ page, open, press, pointOf, frames, timed }) => {
  await open(castle(256, 64, 100, "(count: 3, range: 5)"));
  await press("e e");
  const [[x, y], [next]] = [await pointOf("cell 250,24"), await pointOf("cell 250,25")];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await frames(2);
  return await timed(async () => {
    for (let cell = 1; cell <= 16; cell++) await Promise.all([page.mouse.move(x + cell * (next - x), y), frames(1)]);
  }) / 16;
});

await bench("par for ten million placements on 64x32", "ms", async ({ page, open, timed }) => {
  await open();
  return timed(async () => {
    await page.goto(castle(64, 32, 30, "(count: 8, range: 6)"));
    await page.evaluate(async () => {
      while (!(await window.readScreen()).some(({ name }) => /^\d+ kills$/.test(name))) await new Promise((again) => setTimeout(again, 300));
    });
  });
});

await browser.close();
closeHosts();
