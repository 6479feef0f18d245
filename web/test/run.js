// Plays the browser build as a visitor would, and checks the screen, the storage, the clipboard and the downloads.
import assert from "node:assert/strict";
import app from "./app.js";
import { launch } from "./browser.js";
import desktop from "./desktop.js";
import { closeHosts, host } from "./host.js";
import keeping from "./keeping.js";
import phone from "./phone.js";
import platforms from "./platforms.js";
import { visit } from "./visitor.js";

const [executablePath, pictures, only = ""] = process.argv.slice(2);
const browser = await launch(executablePath);

async function test(name, play, options = {}) {
  if (!new RegExp(only).test(name)) return;
  const usual = { viewport: { width: 1280, height: 720 }, locale: "en-US", serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] };
  const context = await browser.newContext({ ...usual, ...options });
  // An emulated scale factor leaves this in the real screen's pixels, and taps would miss.
  await context.addInitScript(() => delete ResizeObserverEntry.prototype.devicePixelContentBoxSize);
  const errors = [];
  try {
    await play(visit(await context.newPage(), errors, pictures));
    assert.deepEqual(errors, []);
    console.log(`ok: ${name}`);
  } catch (error) {
    console.log(`FAILED: ${name}\n${error.stack}\n${errors.join("\n")}`);
    process.exitCode = 1;
  }
  await context.close();
  Object.assign(host, { isDown: false, replaced: {}, cut: undefined });
}

for (const scenarios of [phone, app, desktop, keeping, platforms]) await scenarios(test);
await browser.close();
closeHosts();
