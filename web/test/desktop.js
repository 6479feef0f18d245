// With a mouse and a keyboard.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PLAIN_HTTP, PORTAL, address, linkTo } from "./host.js";

const FIRST_LEVEL_SLOTS = ["slot 1", "slot 3", "slot 5"];
const LEVEL = 'Mutalisk(name: "Pasted", targets: [31, 7])';

const PACK = `Pack(name: "The Coast", author: "Mina", levels: [
  Mutalisk(name: "Ebb", targets: [9]), // one hit
  Mutalisk(name: "Flood", targets: [9, 3]),
])`;

const loseContext = () => document.querySelector("#game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();

export default async function (test) {
  await test("a level won by clicking keeps its stars after a reload", async ({ open, click, press, stored, picture }) => {
    await open();
    await picture("title");
    await click("Play", ...FIRST_LEVEL_SLOTS, "Fight");
    await stored(/Slots\(\[0, 2, 4\]\), score: 7/);
    await picture("won");
    await open();
    await press("l");
    await picture("stars-after-reload");
    // Only a game that found its stars continues with the second level, where a hint adds a record.
    await press("c", "h");
    await stored(/hinted: true/);
  });

  await test("a shared level opens, and the editor shares and downloads it", async ({ page, open, press, stored, picture }) => {
    await open(linkTo('Mutalisk(name: "Für 너", targets: [9, 3])'));
    await picture("shared");
    await press("Enter", "Enter");
    await stored(/Attacks\(\[\[0, 1\]\]\)/);
    await press("e", "a", "g", "l");
    await stored(/targets: \[9, 3, 9\]/);
    await picture("editor");
    const [download] = await Promise.all([page.waitForEvent("download"), press("f")]);
    assert.match(await readFile(await download.path(), "utf8"), /name: "Für 너",\s+targets: \[9, 3, 9\]/);
    await open(`${await page.evaluate(() => navigator.clipboard.readText())}).&fbclid=x`);
    await press("Enter", "Enter", "Enter", "Enter");
    await stored(/Attacks\(\[\[0, 1, 2\], \[2\]\]\), score: 2, hinted: true/);
  });

  await test("a pack in a link is played unspoiled, kept, renamed, deleted and brought back", async ({ page, open, press, frames, stored, levels, picture, anotherTab }) => {
    await open(linkTo(PACK));
    await picture("pack");
    await press("Enter");
    await stored(/score: 1, hinted: false, first_try: true/);
    await frames(120);
    await press("n", "Enter", "Enter");
    await frames(120);
    await press("n");
    await picture("pack-ending");
    await press("Control+s");
    assert.deepEqual(await levels(), ["the-coast/01-ebb.ron", "the-coast/02-flood.ron", "the-coast/pack.info"]);
    await press("e", "r", "B", "Enter");
    const renamed = ["b/01-ebb.ron", "b/02-flood.ron", "b/pack.info"];
    assert.deepEqual(await levels(), renamed);
    await press("e", "Delete");
    assert.deepEqual(await levels(), []);
    await press("Control+z");
    assert.deepEqual(await levels(), renamed);

    const other = await anotherTab();
    await other.open(linkTo(LEVEL));
    await other.press("Control+s");
    await frames(20);
    await picture("kept-in-another-tab");
    assert.match(await page.evaluate(() => localStorage["castle-defense/levels/b/01-ebb.ron"]), /one hit/);
  });

  await test("a file is opened, and one that is dropped on a still page starts by itself", async ({ page, open, press, frames, levels }) => {
    await open();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Control+o")]);
    await chooser.setFiles({ name: "coast.ron", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${PACK}`, "utf16le") });
    await frames(30);
    await press("Control+s");
    const dataTransfer = await page.evaluateHandle(() => {
      const transfer = new DataTransfer();
      transfer.items.add(new File(["Mutalisk(targets: [5])"], "Old Mill.ron"));
      return transfer;
    });
    await frames(400);
    await page.dispatchEvent("#game", "drop", { dataTransfer });
    // Sooner than the game would wake by itself.
    await frames(60);
    assert.match(await page.evaluate(() => localStorage["castle-defense/progress.ron"]), /File\(\s*path: "received[^"]*Old Mill/);
    await press("Control+s");
    assert.deepEqual(await levels(), ["old-mill.ron", "the-coast/01-ebb.ron", "the-coast/02-flood.ron", "the-coast/pack.info"]);
  });

  await test("a battle with dashes goes on after a reload", async ({ open, press, stored, picture }) => {
    const link = linkTo('Castle(archers: [(range: 1)], field: [".1", "..", "1."], dashes: 1)');
    await open(link);
    await press("Enter", "Space", "Space");
    await stored(/played: Some\(1\)/);
    await open(link);
    await press("Tab", "ArrowRight", "Enter");
    await picture("dash");
    await press("Space");
    await stored(/to: 1\)\]\), score: 2, hinted: false, first_try: true/);
  });

  await test("a damaged link leaves a game that plays", async ({ open, press, stored, picture }) => {
    await open(linkTo("Mutalisk(targets: [9, 3])").slice(0, -6));
    await picture("damaged-link");
    await press("c", "h");
    await stored(/hinted: true/);
  });

  await test("the game answers keys during a long solve", async ({ open, press, stored, picture }) => {
    // The worst level of docs/solvers.md, so that its par cannot come before Fight.
    const field = JSON.stringify(Array.from({ length: 256 }, (_, row) => (row % 64 < 4 ? "1" : ".").repeat(64)));
    const archers = "(range: 63), (range: 64), (range: 63, ties: Right), (range: 64, ties: Right)";
    await open(linkTo(`Castle(archers: [${archers}], field: ${field})`));
    await press("Enter", "ArrowRight", "Enter", "ArrowRight", "Enter", "ArrowRight", "Enter");
    await picture("long-solve");
    await press("Space", "Enter");
    await stored(/par: None[^]*Slots\(\[0, 1, 2, 3\]\)/);
  });

  await test("full storage is reported, and the result is saved once there is room", async ({ page, open, press, stored, fillStorage, picture }) => {
    await open(linkTo("Mutalisk(targets: [9])"));
    await fillStorage();
    await press("Enter");
    await picture("storage-full");
    await page.evaluate(() => localStorage.clear());
    await stored(/first_try: true/);
  });

  await test("leaving with a draft that found no room asks first", async ({ page, open, press, stored, fillStorage, picture }) => {
    await open();
    await fillStorage();
    await press("e", "ArrowUp", "Enter", "c", "Escape");
    await picture("draft-in-memory");
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    assert.equal(question.type(), "beforeunload");
    await question.dismiss();
    await page.evaluate(() => localStorage.clear());
    await stored(/1\.{7}/);
  });

  await test("a reload keeps the archers, and a battle counts from Fight", async ({ page, open, started, click, press, stored }) => {
    await open();
    await click("Play", ...FIRST_LEVEL_SLOTS.slice(0, 2));
    await page.reload();
    await started();
    await click(FIRST_LEVEL_SLOTS[2]);
    await press("Space");
    await page.reload();
    await stored(/score: 7, hinted: false, first_try: true/);
  });

  await test("two tabs keep each other's drafts and settings", async ({ page, open, press, stored, drafts, anotherTab }) => {
    await open();
    const other = await anotherTab();
    await other.open();
    await press("e", "ArrowUp", "Enter");
    const [live] = await drafts();
    await other.page.evaluate((text) => navigator.clipboard.writeText(text), LEVEL);
    await other.press("e", "Control+v", "e e", "a");
    await other.stored(/targets: \[31, 7, 9\]/);
    await other.press("d d", "Escape");
    assert.deepEqual(await other.drafts(), [live]);
    await other.picture("open-elsewhere");

    await press("p", "o", "Tab", "Enter");
    await other.press("Escape", "o", "Tab", "Tab", "Tab", "Tab", "Enter");
    await stored(/volume: 50,\s+speed: Slow/);

    // A tab that crashes says no goodbye.
    const crashed = page.waitForEvent("crash");
    (await page.context().newCDPSession(page)).send("Page.crash").catch(() => {});
    await crashed;
    await other.open();
    await other.press("e", "d d");
    assert.deepEqual(await other.drafts(), []);
  });

  for (const [place, url] of [["with storage full", address], ["on plain http", PLAIN_HTTP]]) {
    await test(`${place}, a second tab leaves a reopened draft alone`, async ({ open, press, drafts, fillStorage, anotherTab }) => {
      await open(url);
      await press("e", "ArrowUp", "Enter", "Escape", "Escape");
      if (url === address) await fillStorage();
      await press("e");
      const other = await anotherTab();
      await other.open(url);
      await other.press("e", "d d", "Escape", "Escape");
      assert.equal((await drafts()).length, 1);
      await press("Escape");
      await other.press("e", "d d");
      assert.deepEqual(await drafts(), []);
    });
  }

  const barePlaces = { "in a frame": PORTAL, "on plain http": PLAIN_HTTP };
  for (const [place, url] of Object.entries(barePlaces)) {
    await test(`${place}, a refused copy shows its text, and paste still works`, async ({ page, game, open, click, press, stored, drafts, picture }) => {
      await open(url);
      await click("Level editor");
      await press("g", "l");
      assert.match(await game().locator("dialog textarea").inputValue(), /#level=/);
      await press("Escape", "Escape", "Control+c");
      await picture(`copy-${place.replaceAll(" ", "-")}`);
      assert.match(await game().locator("dialog").innerText(), /Not copied/);
      await press("Control+c", "Escape", "u", "Control+v", "ArrowUp", "Enter");
      await stored(/1\.{7}/);
      await click("Paste");
      await picture(`paste-${place.replaceAll(" ", "-")}`);
      await press("Control+v", "a");
      assert.equal((await drafts()).length, 2);
      await click("Name");
      await press("Control+v");
      await stored(/name: \\"Castle\(/);
      // A text field's own copy must not break the page.
      await page.keyboard.down("Control");
      await press("a", "c");
      await page.keyboard.up("Control");
      await press("x");
      await stored(/name: \\"x\\"/);
    }, { permissions: [] });
  }

  await test("the browser keeps its own keys", async ({ page, open, press }) => {
    await open();
    await page.evaluate(() => {
      window.keys = [];
      addEventListener("keydown", (event) => window.keys.push(event), { capture: true });
    });
    const isSwallowed = async (key) => {
      await press(key);
      return page.evaluate(() => window.keys.at(-1).defaultPrevented);
    };
    for (const key of ["F5", "Control+r", "Control+l", "F12", "Alt+ArrowLeft", "Control+Shift+C", "Control+Tab"]) {
      assert.equal(await isSwallowed(key), false, key);
    }
    for (const key of ["Control+s", "Control+Shift+Z", "ArrowDown", "Tab"]) assert.equal(await isSwallowed(key), true, key);
  });

  await test("sound starts with the first click", async ({ page, click }) => {
    // Any question from the driver would count as a gesture, so the page reports by itself.
    await page.addInitScript(() => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (...when) {
        const isLoud = this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
        console.log(`audio ${this.context.state}${isLoud ? " and loud" : ""}`);
        start.apply(this, when);
      };
    });
    const reports = (text) => page.waitForEvent("console", { predicate: (message) => message.text() === text, timeout: 120_000 });
    await Promise.all([reports("audio suspended"), page.goto(linkTo("Mutalisk(targets: [9, 3])"))]);
    await Promise.all([reports("audio running and loud"), page.mouse.click(900, 30).then(() => click("Sapper 1", "Sapper 2"))]);
  });

  await test("full screen can be entered again after the browser has left it", async ({ page, open, press, frames, picture }) => {
    await open();
    await press("o");
    for (let times = 0; times < 2; times++) {
      const [{ y }, switches] = await page.evaluate(async () => {
        const all = await window.readScreen();
        return [all.find(({ name }) => name === "Full screen"), all.filter(({ kind, name }) => kind === "control" && name === "On")];
      });
      const on = switches.find((it) => Math.abs(it.y - y) < 20);
      await page.mouse.click(on.x + 10, on.y + 10);
      await page.waitForFunction(() => document.fullscreenElement);
      await picture("full-screen");
      await page.evaluate(() => document.exitFullscreen());
      await frames(20);
      await picture("full-screen-left");
    }
  });

  await test("with no full screen to be had, stored progress of version 1 opens", async ({ page, open, press, stored, picture }) => {
    await page.addInitScript(() => {
      for (const name of ["requestFullscreen", "webkitRequestFullscreen"]) delete Element.prototype[name];
      for (const name of ["fullscreenEnabled", "fullscreenElement", "exitFullscreen"]) delete Document.prototype[name];
    });
    await page.goto(`${address}icon.svg`);
    for (const name of ["progress.ron", "settings.ron"]) {
      const text = await readFile(`tests/fixtures/version-1/${name}`, "utf8");
      await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`castle-defense/${name}`, text]);
    }
    await open();
    await press("o");
    await picture("no-full-screen");
    await press("Escape", "c");
    await stored(/version: 3[^]*Slots\(\[4, 5, 0\]\)[^]*last_played: Some/);
  });

  await test("a lost WebGL context brings the same game back", async ({ page, open, started, click, press, stored, picture }) => {
    await open();
    await click("Play", ...FIRST_LEVEL_SLOTS);
    await Promise.all([page.waitForEvent("load"), page.evaluate(loseContext)]);
    await started();
    await picture("context-back");
    await press("Space");
    await stored(/score: 7/);
  });

  await test("blocked storage leaves a game that plays, and its draft outlives a lost context", async ({ page, open, press, picture }) => {
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("", "SecurityError"); } }));
    await open();
    await picture("storage-blocked");
    await Promise.all([page.waitForEvent("download"), press("e", "g", "f")]);
    await press("Escape", "ArrowUp", "Enter");
    await page.evaluate(loseContext);
    await page.waitForSelector("#lost textarea");
    assert.match(await page.inputValue("#lost textarea"), /"1\.{7}"/);
    await picture("context-lost-unsaved");
  });
}
