// On a phone, with real sequences of touches.
import assert from "node:assert/strict";
import { linkTo } from "./host.js";

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true, deviceScaleFactor: 1.5 };
const CASTLE = 'Castle(name: "Ford", archers: [(count: 2, range: 2)], field: ["1...1..", ".1...1.", "1.1...1"])';
const MARSH = `Castle(name: "Last Marsh", archers: [(count: 2, range: 2), (range: 3)], wall: "....#...#.",
  field: [".......1.1", "...2....11", "...11..1..", ".........1", ".......1..", "..1....1.."])`;

export default async function (test) {
  for (const [locale, solved, dashChapter, dashLevel, raidChapter, raid, sapper] of [
    ["en-US", "Solved!", "On the run", "Somewhere to Be", "First raids", "Three Sappers", (number) => `Sapper ${number}`],
    ["ko-KR", "성공!", "질주", "가야 할 곳", "첫 습격", "공병 셋", (number) => `${number}번 공병`],
  ]) {
    await test(`on a phone in ${locale}, a standing level, a dash level and a raid are won`, async ({ page, open, tap, sees, text, frames, picture }) => {
      let count = 0;
      const look = async (...names) => {
        await tap(...names);
        await picture(`phone-${locale}-${String(++count).padStart(2, "0")}`);
      };
      await open();
      await look();
      await look("Continue", "slot 1");
      assert.doesNotMatch(await text(), /Esc|Space/);
      await tap("slot 3", "slot 5", "Fight");
      await sees(solved);
      await look();
      await look("Back", "ToggleDrawer");
      await look(dashChapter);
      await look(dashLevel, "slot 2", "slot 4", "cell 1,6");
      await look("Fight", "NextTick", "NextTick");
      await frames(90);
      await look("slot 4");
      await look("slot 6");
      await page.setViewportSize({ width: 720, height: 390 });
      await frames(20);
      await look();
      await page.setViewportSize(PHONE.viewport);
      await frames(20);
      await tap("RunOn");
      await sees(solved);
      await look();
      await look("Back", "ToggleDrawer", raidChapter, raid);
      assert.doesNotMatch(await text(), /−9/);
      await look("Hint", "Hint");
      await look(sapper(1), sapper(2));
      await tap(sapper(3), sapper(1), sapper(2), sapper(3));
      await sees(solved);
      await look();
      await look("OpenOverflowMenu");
      await look("OpenMenu(Help)");
      await look("CloseMenu", "OpenOverflowMenu", "OpenMenu(Settings)");
      await look("CloseMenu", "Back", "Back", "Dailies");
      await look("OpenMenu(Calendar)");
      await look("CloseMenu", "Back", "Edit", "cell 5,2", "cell 4,3", "cell 3,6");
      await look("ToggleDrawer");
      await look("OpenOverflowMenu", "Send");
    }, { ...PHONE, locale });
  }

  await test("on a phone, a level is reasoned out with clues and crosses, and Why gives the proof", async ({ open, tap, sees, stored, frames, picture }) => {
    await open(linkTo(MARSH));
    await tap("Hint");
    await sees("takes 2 arrows at once");
    await picture("phone-shield-clue");
    await tap("Hint");
    await sees("It takes 4 arrows");
    await frames(20);
    await picture("phone-clue");
    await tap("StartOrStop", "slot 1", "slot 2");
    await stored(/crossed_out/);
    await picture("phone-crossing");
    await tap("StartOrStop", "slot 4", "slot 10", "slot 6", "Fight");
    await sees("Solved!");
    await tap("Why");
    await sees("takes 2 arrows at once");
    await picture("phone-why");
  }, { ...PHONE, viewport: { width: 360, height: 720 } });

  await test("on a phone, sheep get home, kegs burst, a tunnel is swiped and pieces are swept", async ({ open, tap, slide, pointOf, sees, frames, picture }) => {
    const chapter = (name, level) => tap("Back", "ToggleDrawer", name, level);
    await open();
    await tap("Levels", "ToggleDrawer", "Coming home", "Strays", "Hint");
    await picture("phone-sheep-clue");
    await tap("slot 3", "slot 7", "Fight");
    await sees("5 stopped, 2 home");
    await picture("phone-sheep-home");

    await chapter("Powder kegs", "The Long Fuse");
    await tap("slot 2", "slot 3", "cell 3,4");
    await sees("would take 5 other monsters");
    await picture("phone-keg");
    await tap("Fight");
    await sees("Solved!");

    await chapter("The tunnels", "The Cave-in");
    await tap("Sapper 3");
    await picture("phone-tunnel");
    for (const [sapper, distance] of [[2, 50], [6, -50], [1, 50], [5, -50]]) {
      const [x, y] = await pointOf(`Sapper ${sapper}`);
      await slide([[x, y], [x + distance, y + 6]]);
      await frames(60);
      await picture(`phone-tunnel-after-${sapper}`);
    }
    await sees("Solved!");

    await chapter("First raids", "Three Sappers");
    await tap("Take up a 1");
    await slide([await pointOf("Sapper 3"), await pointOf("Sapper 2")]);
    await sees("2→1");
    await sees("6→5");
    await picture("phone-sweep");
  }, PHONE);

  await test("a finger swipes, pinches, rolls, is cancelled and taps twice", async ({ open, tap, touch, slide, find, pointOf, frames, sees, stored, drafts, picture }) => {
    await open(linkTo(CASTLE));
    await sees("Tap the wall");
    const [x, y] = await pointOf("slot 2");
    await touch("touchStart", [x, y]);
    await frames(5);
    await touch("touchCancel");
    await frames(10);
    await sees("Tap the wall");
    await slide([[x, y], [x + 8, y]]);
    await tap("slot 6");
    const fight = await pointOf("Fight");
    for (const _ of [1, 2]) {
      await touch("touchStart", fight);
      await touch("touchEnd");
    }
    await stored(/Slots\(\[1, 5\]\)/);
    await find("NextLevel");

    await tap("Back", "Edit");
    const [one, other, before] = [await pointOf("cell 4,4"), await pointOf("cell 4,5"), await find("slot 1")];
    await slide([one, [one[0] - 20, one[1]]], [other, [other[0] + 20, other[1]]]);
    await picture("phone-pinched");
    assert.ok((await find("slot 1")).width > 1.5 * before.width);
    assert.deepEqual(await drafts(), []);

    await tap("Back", "Back", "Dailies");
    const card = await pointOf("Today's castle");
    await slide([[card[0], card[1] + 200], card]);
    assert.ok((await pointOf("Today's castle"))[1] < card[1] - 150);
  }, PHONE);

  await test("Hangul is composed in a real field, whose shortcuts work with Cmd", async ({ page, open, tap, send, press, frames, stored, sees, levels, picture }) => {
    await open();
    await tap("Edit", "ToggleDrawer", "Name");
    assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Name");
    for (const [stages, syllable] of [[["ㅎ", "하", "한"], "한"], [["ㄱ", "그", "글"], "글"]]) {
      for (const text of stages) {
        await send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
        await frames(4);
      }
      await send("Input.insertText", { text: syllable });
    }
    await stored(/name: \\"한글\\"/);
    await picture("phone-typing");
    await tap("Brief");
    await page.keyboard.type("Hold the ford");
    await stored(/brief: \\"Hold the ford\\"/);
    // What a Mac's browser does for Cmd+A, and then its Cmd+S.
    await send("Input.dispatchKeyEvent", { type: "keyDown", key: "a", code: "KeyA", modifiers: 4, commands: ["selectAll"] });
    await page.keyboard.type("Run");
    await press("Meta+s");
    await sees("Saved as");
    assert.deepEqual(await levels(), ["한글.ron"]);
    await stored(/brief: "Run"/);
    await press("Enter");
    assert.equal(await page.locator("#field").isVisible(), false);
  }, PHONE);

  await test("on the smallest phone, a field outlasts the keyboard, and a comparison and a raid can be read", async ({ page, open, tap, frames, stored, sees, picture }) => {
    const resize = (width, height) => page.setViewportSize({ width, height }).then(() => frames(20));
    await open();
    await tap("Edit", "ToggleDrawer", "Brief");
    await resize(360, 300);
    await page.keyboard.type("Hold the ford");
    await stored(/brief: \\"Hold the ford\\"/);
    await picture("small-keyboard");
    await resize(360, 640);

    await open(linkTo(`Castle(archers: [(range: 2)], field: ${JSON.stringify(Array(12).fill("1.1...1.."))})`));
    await tap("slot 1", "Fight", "Skip");
    await picture("small-review");
    await tap("Retry", "slot 2", "Fight", "Skip", "OpenOverflowMenu", "Compare");
    await sees("Your other attempt");
    await picture("small-compare");
    await tap("OtherBoard");
    await sees("Yours");

    await resize(640, 360);
    await picture("small-compare-sideways");
    await open();
    await picture("small-title");
    await tap("Levels", "First raids", "Three Sappers");
    await picture("small-raid");
  }, { ...PHONE, viewport: { width: 360, height: 640 } });

  await test("a daily's result goes to the share sheet, and the game stays clear of a notch", async ({ page, open, send, tap, find, sees, text, pointOf, picture }) => {
    await page.addInitScript(() => { navigator.share = async ({ text }) => { window.shared = text; }; });
    await send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
    await open();
    await picture("phone-sideways-title");
    await tap("Dailies", "Today's castle");
    // The number of steps depends on the day's puzzle.
    while (!/Press Apply/.test(await text())) await tap("Hint");
    await tap("Watch", "Skip");
    await find("Share");
    await picture("phone-sideways-daily");
    const [[x, y], { width, height }] = [await pointOf("NextLevel"), await find("NextLevel")];
    assert.ok(x + width / 2 <= 844 - 47 && y + height / 2 <= 361 - 21);
    await tap("Share");
    assert.match(await page.evaluate(() => window.shared), /^Castle Defense, \d{4}-\d\d-\d\d\nCastle: ★★★ in 1 try, with hints\nhttp\S+#level=\S+$/);
    await tap("NextLevel");
    await sees("Streak: 1 day");
  }, { ...PHONE, viewport: { width: 844, height: 361 } });
}
