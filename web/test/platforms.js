// Browsers and hosts that lack something, or do it their own way.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { PORTAL, SANDBOXED_PORTAL, address, host } from "./host.js";

const GIVEN_ADDRESS = `${address}given/`;

async function giveAddress() {
  const page = await readFile("dist/index.html", "utf8");
  host.replaced["index.html"] = page.replace(/name="address" content="[^"]*"/, `name="address" content="${GIVEN_ADDRESS}"`);
}

const pretendToBeWebKit = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });

export default async function (test) {
  for (const file of ["castle-defense_bg.wasm", "castle-defense.js", "start.js"]) {
    await test(`a download of ${file} that is cut says so, and can be tried again`, async ({ page, started, picture }) => {
      host.cut = file;
      await page.goto(address);
      await page.getByText("the download did not finish").waitFor({ timeout: 120_000 });
      await picture("download-cut");
      host.cut = undefined;
      await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Try again" }).click()]);
      await started();
    });
  }

  await test("a browser without WebAssembly is told so", async ({ page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(address);
    await page.getByText("this browser has no WebAssembly").waitFor();
  });

  await test("a clipboard that cannot be read asks for a paste by hand", async ({ page, open, click }) => {
    await page.addInitScript(() => delete window.Clipboard?.prototype.readText);
    await open();
    await click("Level editor", "Paste");
    assert.match(await page.locator("dialog").innerText(), /Paste the level here/);
  });

  await test("the input for a file is in the page while its dialog is open", async ({ page, open, press }) => {
    await open();
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Control+o")]);
    assert.equal(await chooser.element().evaluate((input) => input.isConnected), true);
  });

  await test("a link has no query string, and from a frame it leads to the given address", async ({ page, game, open, click, press }) => {
    await giveAddress();
    await open(`${address}?from=chat`);
    await press("e", "g", "l");
    assert.ok((await page.evaluate(() => navigator.clipboard.readText())).startsWith(`${address}#level=`));
    await open(PORTAL);
    await click("Level editor");
    await press("g", "l");
    assert.ok((await game().locator("dialog textarea").inputValue()).startsWith(`${GIVEN_ADDRESS}#level=`));
  });

  await test("a frame that blocks downloads shows the file's text", async ({ game, open, click, picture }) => {
    await open(SANDBOXED_PORTAL);
    await click("Settings", "Export");
    await picture("download-blocked");
    assert.match(await game().locator("dialog textarea").inputValue(), /^\/\/ Castle Defense/);
  });

  await test("in another site's frame, WebKit's player is warned and offered a tab", async ({ page, open, click, sees, find, picture }) => {
    await giveAddress();
    await page.addInitScript(pretendToBeWebKit);
    await open();
    await find("Dailies");
    await open(PORTAL);
    await sees("your browser erases your progress");
    await picture("frame-warning");
    const [tab] = await Promise.all([page.waitForEvent("popup"), click("OpenInOwnTab")]);
    assert.equal(tab.url(), GIVEN_ADDRESS);
    await tab.close();
    await click("Play here");
    await find("Dailies");
  });

  await test("an empty app on an iPhone's home screen offers Import", async ({ page, open, click, sees, picture }) => {
    await page.addInitScript(() => { navigator.standalone = true; });
    await open();
    await sees("On the home screen");
    await picture("home-screen-warning");
    await Promise.all([page.waitForEvent("filechooser"), click("Import")]);
  }, { viewport: { width: 360, height: 640 } });
}
