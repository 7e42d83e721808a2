// Plays the built page in headless Chromium: node play.js PAGE [SCREENSHOT_FOLDER]
// Needs chromium on PATH, and playwright-core where node finds it.
"use strict";
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const [file, screenshots] = process.argv.slice(2);

async function open(browser, options) {
  const page = await browser.newPage(options);
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert.equal(request.url(), pathToFileURL(file).href));
  await page.goto(pathToFileURL(file).href);
  return page;
}

// Takes turns until the game ends, and returns its last words.
async function finish(page, move) {
  for (;;) {
    const status = await page.locator("#status", { hasText: /Your move|poison/ }).textContent();
    if (status.includes("poison")) return status;
    await move();
  }
}

async function shoot(page, name) {
  if (screenshots) await page.screenshot({ path: `${screenshots}/${name}.png`, animations: "disabled" });
}

async function byMouse(page) {
  const imports = await page.evaluate("WebAssembly.Module.imports(new WebAssembly.Module(bytes))");
  assert.deepEqual(imports, []);
  const followHint = async () => {
    await page.click("#hint");
    await page.locator(".winning").first().click();
  };
  assert.match(await finish(page, followHint), /You win/);

  await page.click("#restart");
  await page.getByLabel("row 2, column 1").click();
  await page.click("#undo");
  assert.equal(await page.locator(".eaten").count(), 0);
}

async function byKeyboard(page) {
  await page.click("#restart");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowRight"]) await page.keyboard.press(key);
  assert.equal(await page.locator(":focus").getAttribute("aria-label"), "row 3, column 6");
  assert.equal(await page.locator(".aimed").count(), 4);
  await shoot(page, "desktop");
  const followHint = async () => {
    await page.keyboard.press("h");
    await page.keyboard.press("Enter");
  };
  assert.match(await finish(page, followHint), /You win/);
}

async function byTouch(page) {
  for (const side of ["#rows", "#columns"]) await page.selectOption(side, "9");
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
  await page.tap("#hint");
  assert.equal(await page.locator("#status").textContent(), "Eat row 2, column 2.");
  await shoot(page, "phone");
  await page.tap("#second");
  const nibble = () => page.locator("#pie button:not(.eaten)").first().tap();
  assert.match(await finish(page, nibble), /The table wins/);
}

(async () => {
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    // Chromium cannot use its sandbox as root.
    chromiumSandbox: process.getuid() !== 0,
    args: ["--disable-gpu", "--disable-quic"],
  });
  try {
    const desktop = await open(browser, { viewport: { width: 1000, height: 760 } });
    await byMouse(desktop);
    await byKeyboard(desktop);
    const phone = { viewport: { width: 360, height: 780 }, hasTouch: true, isMobile: true, colorScheme: "dark" };
    await byTouch(await open(browser, phone));
  } finally {
    await browser.close();
  }
})();
