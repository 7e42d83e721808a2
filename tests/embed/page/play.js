// Plays the built page in a headless browser: node play.js chromium|firefox PAGE [SCREENSHOT_FOLDER]
// Needs that browser on PATH, and playwright-core where node finds it.
"use strict";
const assert = require("node:assert/strict");
const { setTimeout } = require("node:timers/promises");
const { test, runAll, shoot } = require("./browser.js");

// Only Chromium can be told to act like these.
const PHONE = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
const FORCED_COLOURS = { forcedColors: "active" };
const MOTION = { reducedMotion: "no-preference" };

// These are asked most often, and a locator takes several trips to the browser.
const count = (page, selector) => page.evaluate((all) => document.querySelectorAll(all).length, selector);
const status = (page) => page.evaluate("document.getElementById('status').textContent");

const focused = (page) => page.evaluate("document.activeElement.ariaLabel");
const piece = (page, row, column) => page.getByLabel(`row ${row}, column ${column}`);
const eatenPieces = (page) => count(page, ".eaten");
const style = (page, selector, property) =>
  page.locator(selector).first().evaluate((node, name) => getComputedStyle(node)[name], property);

// Lets the computer move. The page's clock stands still otherwise.
const reply = (page) => page.evaluate("runTimers(1000)");

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function resize(page, rows, columns) {
  for (const [id, side] of [["#rows", rows], ["#columns", columns]]) {
    await page.focus(id);
    await page.dispatchEvent(id, "pointerdown");
    await page.selectOption(id, String(side));
  }
}

async function setScreen(page, width, height, text) {
  await page.setViewportSize({ width, height });
  await page.evaluate(`document.documentElement.style.fontSize = "${text}px"`);
}

// Reaches the longest message by keyboard, from a new game of 4 x 7.
async function sayTheMost(page) {
  await press(page, "ArrowDown", "Enter", "h", "n", "u");
  assert.match(await status(page), /^Back in the last game.* The computer ate .* No move wins. Undo/);
}

// Takes turns until the game ends, and returns its last words.
async function finish(page, move) {
  for (let turn = 0; turn <= 81; turn++) {
    await reply(page);
    const words = await status(page);
    if (words.includes("ate the poison")) return words;
    await move();
  }
  assert.fail("the game never ended");
}

test("the module imports nothing", async (page) => {
  assert.deepEqual(await page.evaluate("WebAssembly.Module.imports(new WebAssembly.Module(bytes))"), []);
});

test("the text names the opponent, and rows and columns are numbered", async (page) => {
  assert.match(await page.locator("main").innerText(), /You and the computer take turns/);
  const numbers = page.locator("#pie span");
  assert.equal((await numbers.allTextContents()).join(""), "43217654321");
  const [cell, row, column] = await Promise.all(
    [piece(page, 3, 6), numbers.nth(1), numbers.nth(5)].map((part) => part.boundingBox()));
  assert.ok(row.y > cell.y && row.y < cell.y + cell.height);
  assert.ok(column.x > cell.x && column.x < cell.x + cell.width);
});

test("hints win by mouse, and a win does not look like a loss", async (page) => {
  const looks = () => Promise.all(["backgroundColor", "color"].map((name) => style(page, "#status", name)));
  const followHint = async () => {
    await page.click("#hint");
    await page.locator(".winning").first().click();
  };
  assert.match(await finish(page, followHint), /You win/);
  const won = await looks();
  await shoot(page, "won");
  await page.click("#restart");
  await piece(page, 1, 1).click();
  assert.match(await status(page), /The computer wins/);
  (await looks()).forEach((look, index) => assert.notEqual(look, won[index]));
  await shoot(page, "lost");
  await page.click("#undo");
  assert.equal(await count(page, ".eaten, .lost"), 0);
});

test("hints win by keyboard", async (page) => {
  await press(page, "ArrowDown", "ArrowDown", "ArrowRight");
  assert.deepEqual([await focused(page), await count(page, ".aimed")], ["row 3, column 6", 4]);
  await shoot(page, "desktop");
  assert.match(await finish(page, () => press(page, "h", "Enter")), /You win/);
});

test("the computer wins on a phone", async (page) => {
  await resize(page, 9, 9);
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  await page.tap("#hint");
  assert.equal(await status(page), "Eat row 2, column 2.");
  await shoot(page, "phone");
  await page.tap("#second");
  const nibble = () => page.locator("#pie button:not(.eaten)").first().tap();
  assert.match(await finish(page, nibble), /The computer wins/);
}, PHONE);

test("H and Enter eat the hinted piece, whatever had the focus", async (page) => {
  for (const control of ["#restart", "#undo", "#hint", "#rows", "#second"]) {
    const eaten = await eatenPieces(page);
    await page.focus(control);
    await press(page, "h");
    const hinted = await page.locator(".winning:focus").elementHandle();
    await press(page, "Enter");
    assert.match(await hinted.getAttribute("class"), /eaten last/, control);
    assert.ok((await eatenPieces(page)) > eaten);
    await reply(page);
    if (control !== "#restart") await press(page, "u");
  }
  // While the computer thinks the hint must wait, and still the game must not be wiped.
  await press(page, "h", "Enter");
  const eaten = await eatenPieces(page);
  await page.focus("#restart");
  await press(page, "h", "Enter");
  assert.equal(await eatenPieces(page), eaten);
});

test("going back or reloading shows controls that match the board, and the keys work", async (page) => {
  const leaveAndGoBack = async () => {
    await page.goto("about:blank");
    // A page that is being left may never answer.
    const ask = (question) => page.evaluate(question).catch(() => false);
    await ask("history.back()");
    // Firefox brings the page back alive. Playwright's locators would wait for a load for ever.
    const isBack = () => ask("document.querySelector('.poison') !== null");
    for (let tries = 0; !(await isBack()); tries++) {
      assert.ok(tries < 600, "the page never came back");
      await setTimeout(50);
    }
  };
  for (const comeBack of [() => page.reload(), leaveAndGoBack]) {
    await resize(page, 9, 9);
    await page.check("#second");
    await reply(page);
    await comeBack();
    await press(page, "h");
    const { shown, expected } = await page.evaluate(() => {
      const count = (selector) => document.querySelectorAll(selector).length;
      const [rows, columns, second] = document.querySelectorAll("select, input");
      return {
        shown: [count("#pie button"), count(".eaten") > 0, count("#pie:focus-within")],
        expected: [rows.value * columns.value, second.checked, 1],
      };
    });
    assert.deepEqual(shown, expected);
  }
});

test("a hint offers Undo only if that leads back to a win", async (page) => {
  const nibbleAndAsk = async () => {
    await page.locator("#pie button:not(.eaten)").first().click();
    await reply(page);
    await page.click("#hint");
    return status(page);
  };
  assert.match(await nibbleAndAsk(), /Undo one move/);
  assert.match(await nibbleAndAsk(), /Undo 2 moves/);
  await press(page, "u", "u", "h");
  assert.match(await status(page), /^Eat/);

  await page.check("#second");
  await reply(page);
  await page.click("#hint");
  for (const words of [await status(page), await nibbleAndAsk()]) assert.match(words, /^No move wins(?!.*Undo)/);
});

test("Enter does nothing after a hint that no move wins, and an arrow or Tab leads on", async (page) => {
  const asks = {
    "by key": () => press(page, "h"),
    "from another control": () => page.press("#restart", "h"),
    "by a click": () => page.click("#hint"),
    "by Enter on the button": () => page.press("#hint", "Enter"),
  };
  const assertEnterIsIdle = async (how) => {
    const before = [await status(page), await eatenPieces(page)];
    assert.match(before[0], /No move wins/, how);
    await press(page, "Enter", "Space");
    assert.deepEqual([await status(page), await eatenPieces(page), await count(page, ".aimed")], [...before, 0], how);
  };
  for (const [how, ask] of Object.entries(asks)) {
    await press(page, "n", "Enter");
    await ask();
    await reply(page);
    await assertEnterIsIdle(`${how}, during the pause`);
    await press(page, "ArrowDown", "Enter");
    assert.match(await status(page), /The computer's move/);
    await reply(page);
    await ask();
    await assertEnterIsIdle(how);
  }
  await press(page, "n", "u");
  await assertEnterIsIdle("back in the last game");

  await resize(page, 1, 1);
  for (const key of ["ArrowUp", "Tab"]) {
    await press(page, "n", "h");
    await assertEnterIsIdle("with only the poison left");
    await press(page, key, "Enter");
    assert.match(await status(page), /You ate the poison/);
  }
});

test("a held Enter eats one piece", async (page) => {
  await press(page, "ArrowDown");
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await reply(page);
  }
  await page.keyboard.up("Enter");
  await press(page, "u");
  assert.equal(await eatenPieces(page), 0);
});

test("the preview comes back after the reply", async (page) => {
  await piece(page, 4, 7).click();
  await piece(page, 1, 2).hover();
  assert.equal(await count(page, ".aimed"), 0);
  await reply(page);
  assert.equal(await count(page, ".aimed"), await count(page, "#pie button:not(.eaten)") - 4);

  await press(page, "n", "Enter");
  await reply(page);
  assert.equal(await count(page, ".aimed:focus"), 1);
});

test("the keys work after a change of size", async (page) => {
  await resize(page, 5, 6);
  await press(page, "ArrowDown", "ArrowRight");
  assert.equal(await focused(page), "row 4, column 5");

  await page.focus("#rows");
  await press(page, "ArrowDown", "ArrowDown", "h");
  assert.deepEqual([await count(page, "#pie button"), await count(page, ".winning:focus")], [7 * 6, 1]);
});

test("a hint asked for during the pause comes after the reply", async (page) => {
  await press(page, "h", "Enter", "h");
  await reply(page);
  assert.match(await status(page), /^The computer ate row .* Eat row/);
  assert.equal(await count(page, ".winning:focus"), 1);
  assert.match(await finish(page, () => press(page, "Enter", "h")), /You win/);

  // It is for that turn alone.
  await press(page, "n", "h", "Enter", "h", "u", "Enter");
  await reply(page);
  assert.match(await status(page), /Your move/);
});

test("a click just inside any edge of a piece eats it", async (page) => {
  const { x, y, width, height } = await piece(page, 3, 6).boundingBox();
  for (const [across, down] of [[1, height / 2], [width - 1, height / 2], [width / 2, 1], [width / 2, height - 1]]) {
    await page.mouse.move(x + across, y + down);
    assert.equal(await count(page, ".aimed"), 4);
    await page.mouse.down();
    await page.mouse.up();
    assert.equal(await eatenPieces(page), 4, `at ${across}, ${down}`);
    await press(page, "u");
  }
});

test("a piece takes a click at its edge the moment it comes back", async (page) => {
  const { x, y, height } = await piece(page, 3, 6).boundingBox();
  const click = () => page.mouse.click(x + 1, y + height / 2);
  await click();
  for (const controls of [["undo"], ["restart"], ["restart", "undo", "undo"]]) {
    // What moves is held at its start, so that a slow machine cannot hide a miss.
    await page.evaluate((ids) => {
      for (const id of ids) {
        document.getAnimations().forEach((motion) => motion.finish());
        document.getElementById(id).click();
      }
      document.getAnimations().forEach((motion) => motion.pause());
    }, controls);
    assert.equal(await eatenPieces(page), 0);
    await click();
    assert.equal(await eatenPieces(page), 4, `after ${controls}`);
  }
}, MOTION);

test("Undo brings back a game that a new one replaced", async (page) => {
  const everything = () => page.evaluate(`[
    ...[...document.querySelectorAll("#pie button")].map((piece) => piece.matches(".eaten")),
    ...["rows", "columns"].map((id) => document.getElementById(id).value),
    document.getElementById("second").checked,
  ]`);
  await press(page, "h", "Enter");
  await reply(page);
  const [before, words] = [await everything(), await status(page)];
  const wipes = [() => press(page, "n", "n"), () => page.click("#second"), () => resize(page, 9, 2)];
  for (const wipe of wipes) {
    await wipe();
    await reply(page);
    assert.notDeepEqual(await everything(), before);
    await page.click("#undo");
    await reply(page);
    assert.deepEqual(await everything(), before);
    assert.equal((await status(page)).replace(/\s/g, " "), `Back in the last game, 4 × 7. ${words}`);
  }

  // The computer still owes its reply, and the moves before can still be undone.
  await press(page, "h", "Enter", "n", "u");
  await reply(page);
  assert.match(await status(page), /^Back in the last game.* The computer ate/);
  await press(page, "u", "u");
  assert.deepEqual([await eatenPieces(page), await page.isDisabled("#undo")], [0, true]);
});

test("a held U undoes one move, and the status tells where the next Undo leads", async (page) => {
  await press(page, "h", "Enter");
  await resize(page, 5, 5);
  await press(page, "h", "Enter");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("u");
  await page.keyboard.up("u");
  assert.deepEqual([await count(page, "#pie button"), await eatenPieces(page)], [25, 0]);
  assert.match(await status(page), /Undo brings back the last game/);
});

test("the status offers the replaced game for as long as Undo leads there, whoever starts", async (page) => {
  const isOffered = async () => (await status(page)).endsWith(" Undo brings back the last game.");
  await press(page, "h", "Enter");
  for (const act of [() => page.check("#second"), () => reply(page), () => press(page, "h")]) {
    await act();
    assert.ok(await isOffered(), await status(page));
  }
  await press(page, "ArrowDown", "Enter");
  assert.ok(!(await isOffered()));

  // Here the game ends before the player has moved.
  await resize(page, 1, 1);
  await reply(page);
  assert.match(await status(page), /You win.* Undo brings back the last game/);
  await press(page, "u");
  assert.match(await status(page), /^Back in the last game(?!.*Undo)/);
});

test("Undo keeps the focus once it is disabled, and the keys work from there", async (page) => {
  await press(page, "h", "Enter");
  await page.focus("#undo");
  await press(page, "Enter", "Enter", "Space");
  assert.deepEqual([await page.isDisabled("#undo"), await count(page, "#undo:focus"), await eatenPieces(page)], [true, 1, 0]);
  await press(page, "h");
  assert.equal(await count(page, ".winning:focus"), 1);
});

test("a low window gives the pie its whole height", async (page) => {
  await page.setViewportSize({ width: 640, height: 360 });
  for (const [rows, columns] of [[9, 1], [1, 9], [4, 7], [9, 9]]) {
    await resize(page, rows, columns);
    await page.evaluate("scrollTo(0, 0)");
    const [one, pie, words, button] = await Promise.all(
      [".poison", "#pie", "#status", "#hint"].map((part) => page.locator(part).boundingBox()));
    assert.ok(one.width >= 28, `${rows} x ${columns} has pieces of ${one.width} px`);
    assert.ok(pie.x >= 0 && pie.y >= 0 && pie.y + pie.height <= 360 && pie.x + pie.width <= words.x);
    assert.ok(button.y + button.height <= 360);
  }
  await shoot(page, "low");
});

for (const [width, height, text] of [[360, 640, 16], [360, 640, 24], [320, 568, 32], [568, 320, 16]]) {
  test(`no message moves the pie or is cut off at ${width} x ${height} with text of ${text} px`, async (page) => {
    await setScreen(page, width, height, text);
    // Other cases press real keys. Here a whole turn takes one trip to the browser.
    const layoutAfter = (keys) => page.evaluate((keys) => {
      for (const key of keys) {
        if (key === "Enter") document.activeElement.click();
        else document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
      }
      runTimers(1000);
      const [pie, words] = ["pie", "status"].map((id) => document.getElementById(id));
      const hidden = [words.scrollHeight - words.clientHeight, document.documentElement.scrollWidth - innerWidth];
      return { top: pie.offsetTop, isCut: hidden.some((pixels) => pixels > 0), words: words.textContent };
    }, keys);
    const { top } = await layoutAfter([]);
    const pressAndCompare = async (...keys) => {
      const { words, ...layout } = await layoutAfter(keys);
      assert.deepEqual(layout, { top, isCut: false }, words);
    };
    await pressAndCompare();
    await page.click("#second");
    await pressAndCompare();
    await pressAndCompare("h");
    await pressAndCompare("ArrowDown", "Enter", "h");
    await page.click("#second");
    await pressAndCompare("ArrowDown", "Enter", "h");
    await page.evaluate("scrollTo(0, 0)");
    await shoot(page, `${width}x${height}-${text}`);
    assert.match(await finish(page, () => pressAndCompare("ArrowDown", "Enter", "h")), /The computer wins/);
    await pressAndCompare("n", "u");
    await press(page, "n");
    await sayTheMost(page);
    await pressAndCompare();
  });
}

for (const [width, height, text] of [[360, 640, 16], [320, 568, 32], [568, 320, 16]]) {
  test(`no board or message moves a control at ${width} x ${height} with text of ${text} px`, async (page) => {
    await setScreen(page, width, height, text);
    const places = () => page.evaluate(() =>
      [...document.querySelectorAll(".bar :is(button, select, input)")].map((part) => part.getBoundingClientRect().toJSON()));
    // Playwright's own actions would scroll to the control.
    const use = (id, value) => page.evaluate(([id, value]) => {
      const control = document.getElementById(id);
      control.dispatchEvent(new Event("pointerdown", { bubbles: true }));
      if (value) Object.assign(control, { value }).dispatchEvent(new Event("change"));
      else control.click();
    }, [id, value]);
    const tour = [["rows", 9], ["columns", 9], ["hint"], ["columns", 1], ["rows", 1], ["columns", 9], ["undo"]];
    await sayTheMost(page);
    // The top edge of the screen cuts the pie, or else the page's end is in view.
    for (const scroll of ["scrollBy(0, pie.getBoundingClientRect().top + 40)", "scrollTo(0, 9999)"]) {
      await page.evaluate(scroll);
      const first = await places();
      for (const action of tour) {
        await use(...action);
        assert.deepEqual(await places(), first, `${action} after ${scroll}`);
      }
    }
  });
}

for (const [width, height] of [[320, 568], [640, 360], [1000, 760]]) {
  test(`the status stays in view, and a key brings the pie there, at ${width} x ${height} with text of 200%`, async (page) => {
    await setScreen(page, width, height, 32);
    const isInView = (selector) => page.locator(selector).evaluate((part) => {
      const { left, right, top, bottom } = part.getBoundingClientRect();
      return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
    });
    await sayTheMost(page);
    for (const top of [0, 9999]) {
      await page.evaluate(`scrollTo(0, ${top})`);
      assert.ok(await isInView("#status"), `scrolled to ${top}`);
    }
    await resize(page, 9, 9);
    for (const top of [0, 9999]) {
      for (const key of ["h", "n"]) {
        await page.evaluate(`scrollTo(0, ${top})`);
        await press(page, key);
        assert.deepEqual(await Promise.all(["#status", "#pie"].map(isInView)), [true, true], `${key} from ${top}`);
      }
    }
  });
}

test("the first screen shows the aim, the pie, a button, and the box that holds the other controls", async (page) => {
  await resize(page, 9, 9);
  for (const [width, height] of [[320, 480], [375, 553], [320, 568], [360, 640], [568, 320], [640, 360], [1000, 600]]) {
    await page.setViewportSize({ width, height });
    const faults = await page.evaluate(() => [16, 24, 32].flatMap((text) => {
      document.documentElement.style.fontSize = `${text}px`;
      scrollTo(0, 0);
      const [words, pie, button] = ["status", "pie", "hint"].map((id) => document.getElementById(id).getBoundingClientRect());
      return Math.max(words.bottom, pie.bottom, button.top + button.height / 2) > innerHeight ? [text] : [];
    }));
    assert.deepEqual(faults, [], `sizes of text that fail at ${width} x ${height}`);
  }
  assert.equal(await count(page, "#controls :is(button, select, input)"), 6);
  assert.notEqual(await style(page, "#controls", "borderLeftWidth"), "0px");
  assert.match(await status(page), /above it and to its left.* poison/);
});

test("the status has a visible edge wherever it covers something", async (page) => {
  await resize(page, 9, 9);
  for (const [width, height] of [[375, 553], [568, 320]]) {
    await setScreen(page, width, height, 16);
    await page.evaluate("scrollTo(0, 9999)");
    await shoot(page, `${width}x${height}-end`);
    const slot = await page.locator("#slot").boundingBox();
    const line = (y) => page.screenshot({ clip: { x: slot.x, y, width: slot.width, height: 1 } });
    assert.ok(!(await line(0)).equals(await line(Math.floor(slot.y + slot.height) - 1)), `${width} x ${height}`);
  }
});

test("a second tap on Undo undoes, after the first brought back a board of another height", async (page) => {
  await press(page, "h", "Enter");
  await resize(page, 1, 9);
  const { x, y, width, height } = await page.locator("#undo").boundingBox();
  for (const words of [/^Back in the last game/, /^Your move.$/]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    assert.match(await status(page), words);
  }
  assert.equal(await eatenPieces(page), 0);
}, PHONE);

test("the hint from the keyboard is not faded", async (page) => {
  await press(page, "h");
  assert.equal(await style(page, ".winning", "opacity"), "1");
  assert.notEqual(await style(page, ".aimed:not(.winning)", "opacity"), "1");
});

test("the letter keys go by their place on a Russian layout, and by letter on Dvorak's", async (page) => {
  const type = (key, code) => page.dispatchEvent("body", "keydown", { key, code });
  await type("d", "KeyH");
  assert.equal(await count(page, ".winning"), 0);
  for (const [hint, undo, restart] of [
    [["р", "KeyH"], ["Г", "KeyU"], ["т", "KeyN"]],
    [["h", "KeyJ"], ["u", "KeyF"], ["n", "KeyL"]],
  ]) {
    for (const wipe of [undo, restart]) {
      await type(...hint);
      await press(page, "Enter");
      assert.ok(await eatenPieces(page));
      await type(...wipe);
      assert.equal(await eatenPieces(page), 0);
    }
  }
});

test("the pieces show in forced colours", async (page) => {
  await press(page, "h");
  await shoot(page, "forced");
  const tin = await style(page, "#pie", "backgroundColor");
  const [plain, winning] = [await style(page, "#pie button", "backgroundColor"), await style(page, ".winning", "backgroundColor")];
  assert.equal(new Set([tin, plain, winning]).size, 3);
  assert.notEqual(await style(page, ".poison", "borderTopWidth"), "0px");
}, FORCED_COLOURS);

runAll();
