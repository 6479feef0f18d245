// Plays the browser build as a visitor would. The game is one canvas, so this clicks at fixed
// points of a 1280×720 page and checks what reaches the browser's storage, clipboard and downloads.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { deflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const [executablePath, pictures] = process.argv.slice(2);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };
const PLAY = [220, 345];
const FIRST_LEVEL_SLOTS = [[305, 512], [492, 512], [678, 512]];
const MAIN_BUTTON = [1210, 692];

const server = createServer(async (request, response) => {
  const name = request.url.split("/").pop() || "index.html";
  const body = await readFile(`dist/${name}`).catch(() => null);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
}).listen(0, "127.0.0.1");
const browser = await chromium.launch({
  executablePath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"],
});
const address = `http://127.0.0.1:${server.address().port}/`;
const linkTo = (ron) => `${address}#level=${deflateSync(ron).toString("base64url")}`;

async function test(name, play, options = {}) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, permissions, ...options });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /panicked|ERROR/.test(message.text()) && errors.push(message.text()));
  // Counting frames, not time, makes this as patient as software rendering needs.
  const frames = (count) => page.evaluate(async (left) => { while (left--) await new Promise(requestAnimationFrame); }, count);
  const visitor = {
    page,
    frames,
    async open(url = address) {
      await page.goto("about:blank");
      await page.goto(url);
      await page.waitForSelector("#loading", { state: "detached", timeout: 120_000 });
      await frames(40);
    },
    async click(...points) {
      for (const [x, y] of points) {
        await page.mouse.move(x, y);
        await frames(2);
        await page.mouse.click(x, y);
        await frames(12);
      }
    },
    async press(...keys) {
      for (const key of keys) {
        await page.keyboard.press(key);
        await frames(12);
      }
    },
    stored: (pattern) => page.waitForFunction(
      (source) => new RegExp(source).test(Object.values(localStorage).join()), pattern.source, { timeout: 120_000 }),
    picture: (file) => page.screenshot({ path: `${pictures}/${file}.png` }),
  };
  await play(visitor);
  assert.deepEqual(errors, []);
  await context.close();
  console.log(`ok: ${name}`);
}

try {
  await test("a level won by clicking keeps its stars after a reload", async ({ open, click, press, stored, picture }) => {
    await open();
    await picture("title");
    await click(PLAY, ...FIRST_LEVEL_SLOTS, MAIN_BUTTON);
    await stored(/Slots\(\[0, 2, 4\]\), score: 7/);
    await picture("won");
    await open();
    await press("l");
    await picture("stars-after-reload");
    // Only a game that found its stars continues with the second level, where a hint adds a record.
    await press("c", "h");
    await stored(/par: None/);
  });

  await test("a level can be won by touch", async ({ page, open, frames, stored }) => {
    await open();
    for (const [x, y] of [PLAY, ...FIRST_LEVEL_SLOTS, MAIN_BUTTON]) {
      await page.touchscreen.tap(x, y);
      await frames(15);
    }
    await stored(/score: 7/);
  }, { hasTouch: true });

  await test("a shared level opens, and the editor shares and downloads it", async ({ page, open, press, stored, picture }) => {
    await open(linkTo('Mutalisk(name: "Für 너", targets: [9, 3])'));
    await picture("shared");
    await press("Enter", "Enter");
    await stored(/Attacks\(\[\[0, 1\]\]\)/);
    await press("e", "a", "l");
    await stored(/targets: \[9, 3, 9\]/);
    await picture("editor");
    const [download] = await Promise.all([page.waitForEvent("download"), press("g")]);
    assert.match(await readFile(await download.path(), "utf8"), /name: "Für 너",\s+targets: \[9, 3, 9\]/);
    await open(await page.evaluate(() => navigator.clipboard.readText()));
    await press("Enter", "Enter", "Enter", "Enter");
    await stored(/Attacks\(\[\[0, 1, 2\], \[2\]\]\)/);
  });

  await test("a damaged link leaves a game that plays", async ({ open, press, stored, picture }) => {
    await open(linkTo("Mutalisk(targets: [9, 3])").slice(0, -6));
    await picture("damaged-link");
    await press("c", "h");
    await stored(/hinted: true/);
  });

  await test("the game answers keys during a long solve", async ({ open, press, stored, picture }) => {
    const field = JSON.stringify(Array(40).fill("1...2...".repeat(8)));
    await open(linkTo(`Castle(archers: [(range: 30), (range: 31), (range: 32), (range: 33)], field: ${field})`));
    await press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
    await picture("long-solve");
    await press("Space", "Enter");
    await stored(/par: None[^]*Slots\(\[0, 1, 2, 3\]\)/);
  });

  await test("full storage is reported, and the result is saved once there is room", async ({ page, open, press, stored, picture }) => {
    await open(linkTo("Mutalisk(targets: [9])"));
    await page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size > 0; ) {
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
      }
    });
    await press("Enter");
    await picture("storage-full");
    await page.evaluate(() => localStorage.clear());
    await press("r", "h");
    await stored(/first_try: true/);
  });

  await test("blocked storage leaves a game that plays", async ({ page, open, press, picture }) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
    await open();
    await picture("storage-blocked");
    await Promise.all([page.waitForEvent("download"), press("e", "g")]);
  });
} finally {
  await browser.close();
  server.close();
}
