// A visitor with eyes and hands. Controls go by their names or their actions; a board's are `slot 2` and `cell 1,2`.
import assert from "node:assert/strict";
import { address } from "./host.js";

const centre = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export function visit(page, errors, pictures) {
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => /panicked|ERROR/.test(message.text()) && errors.push(message.text()));
  const game = () => page.frames().at(-1);
  // Counting frames, not time, makes this as patient as software rendering needs.
  const frames = (count) => game().evaluate(async (left) => { while (left--) await new Promise(requestAnimationFrame); }, count);
  const read = () => game().evaluate(() => window.readScreen());
  const text = async () => (await read()).filter(({ kind }) => kind === "text").map(({ name }) => name).join("\n");

  async function until(what, look) {
    for (let tries = 0; tries < 150; tries++) {
      const found = await look();
      if (found) return found;
      await frames(4);
    }
    await page.screenshot({ path: `${pictures}/failed.png` });
    assert.fail(`gave up waiting for ${what}; the screen says:\n${await text()}`);
  }

  const find = (name) => until(name, async () => (await read()).find((it) => it.kind !== "text" && it.name === name));
  async function pointOf(name) {
    const [x, y] = centre(await find(name));
    const canvas = await game().locator("#game").boundingBox();
    return [canvas.x + x, canvas.y + y];
  }

  let devTools;
  const send = async (...message) => (devTools ??= await page.context().newCDPSession(page)).send(...message);
  /** One event, with all the fingers that are down after it. */
  async function touch(type, ...points) {
    await send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }
  /** Each path is a finger's start and end. */
  async function slide(...paths) {
    const along = (share) => paths.map(([[x, y], [toX, toY]]) => [x + (toX - x) * share, y + (toY - y) * share]);
    await touch("touchStart", ...along(0));
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", ...along(share));
      await frames(2);
    }
    await frames(10);
    await touch("touchEnd");
    await frames(8);
  }

  async function started() {
    await game().waitForSelector("#loading", { state: "detached", timeout: 120_000 });
    await until("the first screen", text);
    await frames(20);
  }

  return {
    page, game, frames, started, until, find, pointOf, text, send, touch, slide,
    sees: (words) => until(words, async () => (await text()).includes(words)),
    async open(url = address) {
      await page.goto("about:blank");
      await page.goto(url);
      await started();
    },
    async reload() {
      await page.reload();
      await started();
    },
    async click(...names) {
      for (const name of names) {
        const point = await pointOf(name);
        await page.mouse.move(...point);
        await frames(2);
        await page.mouse.click(...point);
        // Any sooner, and the next would be the second half of a double click.
        await Promise.all([frames(12), page.waitForTimeout(600)]);
      }
    },
    /** It swipes first, if the control is scrolled out of view. */
    async tap(...names) {
      for (const name of names) {
        for (let swipes = 0; swipes < 20 && (await find(name)).kind === "scrolled"; swipes++) {
          const [x, y] = await pointOf(name);
          const from = page.viewportSize().height - 75;
          await slide([[x, y > from - 80 ? from : from - 90], [x, y > from - 80 ? from - 110 : from]]);
        }
        await touch("touchStart", await pointOf(name));
        await touch("touchEnd");
        // Any sooner, and the next would be the second half of a double tap.
        await Promise.all([frames(10), page.waitForTimeout(600)]);
      }
    },
    /** Keys with a space between them follow at once, as a confirmation must, however slow the frames are. */
    async press(...strokes) {
      for (const keys of strokes) {
        for (const key of keys.split(" ")) await page.keyboard.press(key);
        await frames(12);
      }
    },
    stored: (pattern) => game().waitForFunction(
      (source) => new RegExp(source).test(Object.values(localStorage).join()), pattern.source, { timeout: 120_000 }),
    drafts: () => game().evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("castle-defense/drafts/")).sort()),
    levels: () => game().evaluate(() => Object.keys(localStorage).flatMap((key) => key.split("castle-defense/levels/").slice(1)).sort()),
    fillStorage: () => page.evaluate(() => {
      for (let size = 1 << 23, key = 0; size > 0; ) {
        try { localStorage.setItem(`filler${key++}`, "x".repeat(size)); } catch { size >>= 1; }
      }
    }),
    picture: (file) => page.screenshot({ path: `${pictures}/${file}.png` }),
    anotherTab: async () => visit(await page.context().newPage(), errors, pictures),
  };
}
