// What makes it a web app: history, installing, no network, new releases, and taking one's things along.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { address, host, linkTo, newRelease } from "./host.js";

const LINK = linkTo('Mutalisk(name: "From a friend", targets: [9, 3])');
const WORKERS = { serviceWorkers: "allow" };

const isKept = (page) => page.evaluate(async () => void await navigator.serviceWorker.ready);
/** The state that a look for a new release ends in. */
const lookForRelease = (page) => page.evaluate(async () => {
  const registration = await (await navigator.serviceWorker.ready).update();
  const worker = registration.installing ?? registration.waiting;
  while (worker?.state === "installing") await new Promise((resolve) => { worker.onstatechange = resolve; });
  return worker?.state;
});

export default async function (test) {
  await test("the browser's Back is the game's, and a reload stays where it is", async ({ page, open, reload, click, sees, find, frames }) => {
    const back = async () => {
      await page.goBack();
      await frames(20);
    };
    await open();
    await click("Levels", "Shields", "The Escort", "Rules");
    await reload();
    await sees("One volley");
    await back();
    await sees("Two shields march");
    await back();
    await reload();
    await sees("Chapter 7");
    await click("The Skull", "Back");
    await back();
    await find("Dailies");
    await page.goForward();
    await frames(20);
    await find("Dailies");
    await page.goBack();
    assert.equal(page.url(), "about:blank");
  });

  await test("a link stays in the address only while its level is played", async ({ page, open, reload, click, sees, find, frames }) => {
    await open(LINK);
    await reload();
    await sees("From a friend");
    assert.equal(page.url(), LINK);
    await click("Back");
    assert.equal(page.url(), address);
    await reload();
    await find("Dailies");

    await click("Levels");
    await page.goto(LINK);
    await sees("From a friend");
    await frames(20);
    assert.equal(page.url(), LINK);
    await page.goBack();
    await find("Dailies");
    assert.equal(page.url(), address);
  });

  await test("English starts without the whole font, and Korean waits for it", async ({ page, open, click, sees, started, picture }) => {
    let letThrough;
    const isLetThrough = new Promise((resolve) => { letThrough = resolve; });
    let failures = 0;
    await page.route("**/*.otf", async (route) => (await isLetThrough, failures-- > 0 ? route.abort() : route.continue()));
    await open();
    await click("Settings", "한국어");
    const before = await picture("font-first");
    letThrough();
    await page.waitForResponse("**/*.otf");
    await page.waitForTimeout(2000);
    assert.ok(!before.equals(await picture("font-whole")));

    failures = 1;
    await page.reload();
    await page.getByText("The game could not start").waitFor({ timeout: 120_000 });
    await started();
    await sees("음량");
  });

  await test("a browser that is too old is told what it takes", async ({ page }) => {
    await page.addInitScript(() => delete window.TransformStream);
    await page.goto(address);
    await page.getByText("this browser is too old; it takes Safari").waitFor();
  });

  await test("it can be installed, and after one visit a link opens with no network", async ({ page, open, send, sees }) => {
    await open();
    await isKept(page);
    const { installabilityErrors } = await send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== "in-incognito"), []);
    host.isDown = true;
    await open(LINK.replace("#", "?from=chat#"));
    await sees("From a friend");
  }, WORKERS);

  await test("a new release comes whole, and not while a game is open", async ({ page, open, started, click, sees, anotherTab }) => {
    const isNew = (tab) => tab.evaluate(() => [window.isNewRelease === true, document.head.innerHTML.includes("new-release")]);
    await open();
    await isKept(page);
    await open();
    await click("Continue");
    const { "news.js": script, ...rest } = await newRelease();
    host.replaced = rest;
    assert.equal(await lookForRelease(page), "redundant");
    host.replaced["news.js"] = script;
    assert.equal(await lookForRelease(page), "installed");

    const other = await anotherTab();
    await other.open();
    assert.deepEqual([await isNew(page), await isNew(other.page)], [[false, false], [false, false]]);
    await other.page.close();
    host.isDown = true;
    await page.reload();
    await page.waitForFunction(() => window.isNewRelease, null, { timeout: 60_000 });
    await started();
    await sees("First Watch");
    assert.deepEqual(await isNew(page), [true, true]);
    assert.equal((await page.evaluate(() => caches.keys())).length, 1);
  }, WORKERS);

  await test("a new release does not wait for a request that the old one is still answering", async ({ page, open, started }) => {
    await open();
    await isKept(page);
    await open();
    host.replaced = await newRelease();
    assert.equal(await lookForRelease(page), "installed");
    await page.addInitScript(() => void fetch("never-answered").catch(() => {}));
    await page.reload();
    await page.waitForFunction(() => window.isNewRelease, null, { timeout: 120_000 });
    await started();
  }, WORKERS);

  await test("a cache that was deleted is filled again", async ({ page, open, until, find }) => {
    await open();
    await isKept(page);
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await open();
    await until("a whole cache", () => page.evaluate(async () => Boolean(await caches.match("./"))));
    host.isDown = true;
    await open();
    await find("Dailies");
  }, WORKERS);

  await test("storage is asked to persist, and an export brings everything back once it is erased", async ({ page, open, click, press, sees, levels, drafts }) => {
    await page.addInitScript(() => { (navigator.storage ?? {}).persist = async () => { window.hasAsked = true; }; });
    await open(LINK);
    await press("Enter", "Enter", "Control+s", "Escape", "n", "ArrowUp", "Enter", "Escape", "Escape", "o");
    assert.equal(await page.evaluate(() => window.hasAsked), true);
    const [download] = await Promise.all([page.waitForEvent("download"), click("Export")]);
    const buffer = await readFile(await download.path());
    await page.evaluate(() => localStorage.clear());
    await open();
    await click("Settings");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click("Import")]);
    await chooser.setFiles({ name: download.suggestedFilename(), mimeType: "text/plain", buffer });
    await sees("1 unsaved draft");
    assert.deepEqual(await levels(), []);
    await click("Import everything");
    await sees("1 new level and 1 new draft");
    assert.deepEqual([await levels(), (await drafts()).length], [["from-a-friend.ron"], 1]);
    assert.match(await page.evaluate(() => localStorage["castle-defense/progress.ron"]), /score: 1, hinted: false, first_try: true/);
  });

  await test("the browser's zoom makes things larger, and its Ctrl+wheel is left to it", async ({ page, open, send, find, frames }) => {
    await open();
    const { height } = await find("Levels");
    await send("Emulation.setDeviceMetricsOverride", { width: 640, height: 360, deviceScaleFactor: 2, mobile: false });
    await frames(30);
    assert.ok((await find("Levels")).height >= height);
    const wheel = () => document.querySelector("#game").dispatchEvent(new WheelEvent("wheel", { ctrlKey: true, cancelable: true }));
    assert.equal(await page.evaluate(wheel), true);
  });
}
