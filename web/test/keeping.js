// Nothing goes without the player's word: the trash, what was received, two tabs and drafts.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { linkTo } from "./host.js";

const PACK = 'Pack(name: "The Coast", levels: [Mutalisk(name: "Ebb", targets: [9]), Mutalisk(name: "Flood", targets: [9, 3])])';

export default async function (test) {
  await test("a pack that is deleted from a full storage is in the trash after a reload", async ({ page, open, reload, click, press, sees, levels, fillStorage, picture }) => {
    await open(linkTo(PACK));
    await press("Control+s");
    const kept = await levels();
    assert.equal(kept.length, 3);
    await fillStorage();
    await press("Escape", "e", "Delete");
    assert.deepEqual(await levels(), []);
    await page.evaluate(() => localStorage.removeItem("filler0"));
    await reload();
    await click("OpenMenu(Trash)");
    await sees("The Coast");
    await picture("trash");
    await click("Restore The Coast");
    assert.deepEqual(await levels(), kept);

    await press("Control+z", "Escape", "Control+z", "t");
    await click("EmptyTrash", "DeleteForGood");
    await sees("The trash is empty");
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("trash"))), []);
  });

  await test("a large pack and the first of many links are still there after a reload", async ({ page, open, press, click, sees, picture }) => {
    const comment = Array.from({ length: 3000 }, (_, line) => `// ${createHash("sha256").update(`${line}`).digest("hex")}\n`).join("");
    await open();
    for (const text of [comment + PACK, ...Array.from({ length: 9 }, (_, index) => `Mutalisk(targets: [${index + 20}])`)]) {
      await page.evaluate((text) => navigator.clipboard.writeText(text), text);
      await press("Control+v");
    }
    await open();
    await click("Levels", "My levels", "OpenMenu(Received)");
    await picture("received");
    await click("Open The Coast again");
    await sees("Ebb");
  });

  await test("a link that finds no room says so, and plays", async ({ page, open, fillStorage, sees }) => {
    await open();
    await fillStorage();
    await page.goto(linkTo(PACK));
    await sees("This could not be stored");
    await sees("Ebb");
  });

  await test("a click in an older tab erases no attack of a raid", async ({ open, click, stored, anotherTab }) => {
    const link = linkTo("Mutalisk(targets: [18, 6])");
    await open(link);
    const newer = await anotherTab();
    await newer.open(link);
    await newer.click("Sapper 1", "Sapper 2");
    await stored(/dealt: \[\[0, 1\]\]/);
    await click("Sapper 1");
    await stored(/dealt: \[\[0, 1\]\]/);
    await click("Sapper 1", "Sapper 2");
    await stored(/score: 2, hinted: false, first_try: true/);
  });

  await test("a reload opens the draft that was open, and not the newest", async ({ open, reload, press, find, anotherTab }) => {
    await open();
    await press("e", "u", "a");
    const other = await anotherTab();
    await other.open();
    await other.press("e", "ArrowUp", "Enter");
    await other.page.close();
    await reload();
    await find("Remove sapper 4");
  });
}
