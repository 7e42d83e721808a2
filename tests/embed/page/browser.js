// Runs the cases of play.js in the browser that the command line names.
"use strict";
const assert = require("node:assert/strict");
const { execSync } = require("node:child_process");
const { pathToFileURL } = require("node:url");
const { isDeepStrictEqual } = require("node:util");
const playwright = require("playwright-core");

const [browserName, file, screenshots] = process.argv.slice(2);
const address = pathToFileURL(file).href;
const viewport = { width: 1000, height: 760 };

// Neither can look up a host or use a proxy, so neither reaches a network.
const LAUNCH = {
  chromium: {
    // Chromium cannot use its sandbox as root.
    chromiumSandbox: process.getuid() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND"],
  },
  firefox: {
    // This channel is a stock Firefox, driven by WebDriver BiDi.
    channel: "moz-firefox",
    firefoxUserPrefs: { "network.dns.disabled": true, "network.proxy.type": 0, "ui.prefersReducedMotion": 1 },
  },
};

const cases = [];

// Each case gets the page newly loaded. One that needs a `device` runs in Chromium alone.
function test(name, run, device) {
  if (!device || browserName === "chromium") cases.push({ name, run, device });
}

async function shoot(page, name) {
  if (screenshots) await page.screenshot({ path: `${screenshots}/${browserName}-${name}.png` });
}

// Runs in the page. Playwright's clock would replay all its earlier steps at each load.
function stopClock() {
  const timers = new Map();
  let lastId = 0;
  window.setTimeout = (run, delay) => {
    timers.set(++lastId, { run, delay });
    return lastId;
  };
  window.clearTimeout = (id) => timers.delete(id);
  window.runTimers = (longest) => {
    for (const [id, { run, delay }] of [...timers]) if (delay <= longest && timers.delete(id)) run();
  };
}

async function openTab(browser, device) {
  const page = await browser.newPage({ viewport, reducedMotion: "reduce", ...device });
  page.setDefaultTimeout(30_000);
  page.on("pageerror", (error) => assert.fail(error));
  page.on("request", (request) => assert.equal(request.url(), address));
  await page.addInitScript(stopClock);
  return page;
}

async function runAll() {
  const executablePath = execSync(`command -v ${browserName}`).toString().trim();
  const browser = await playwright[browserName].launch({ executablePath, ...LAUNCH[browserName] });
  // A new tab costs more than most cases do.
  const tabs = new Map();
  for (const { name, run, device } of cases) {
    if (!tabs.has(device)) tabs.set(device, await openTab(browser, device));
    const page = tabs.get(device);
    try {
      await page.mouse.move(0, 0);
      const size = device?.viewport ?? viewport;
      if (!isDeepStrictEqual(page.viewportSize(), size)) await page.setViewportSize(size);
      await page.goto(address);
      await run(page);
      console.log(`passed at ${process.uptime().toFixed(1)} s: ${name}`);
    } catch (error) {
      console.error(`FAILED: ${name}\n${error.stack}`);
      process.exitCode = 1;
    }
  }
  await browser.close();
}

module.exports = { test, runAll, shoot };
