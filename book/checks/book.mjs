// Serves the book with `book/serve`, checks its links, and reads it in Chromium. See `.ci/book`.
// Every step waits for something on the page, so a slow machine only takes longer.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { createServer } from "node:net";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { CHAPTERS, SCRIPTS } from "./figures.mjs";
import { checkLinks } from "./links.mjs";

const { chromium } = createRequire(import.meta.url)("playwright-core");
const { values: flags } = parseArgs({ options: { stills: { type: "boolean" }, screens: { type: "string" } } });

const OUT = resolve(process.env.CARGO_TARGET_DIR ?? "target", "book");
const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const faults = [];

/** Starts the README's command on a free port, and returns the book's address. */
async function serve() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");

  const server = spawn("bash", ["book/serve", port], { stdio: ["ignore", "inherit", "pipe"] });
  process.on("exit", () => server.kill());
  let log = "";
  server.stderr.on("data", (text) => (log += text));
  const url = `http://127.0.0.1:${port}/`;
  while (!log.includes("Serving on") || !(await fetch(url, { method: "HEAD" }).catch(() => null))) {
    assert.ok(server.exitCode === null && server.signalCode === null, `book/serve stopped:\n${log}`);
    await sleep(200);
  }
  faults.push(...(log.match(/^.*\b(WARN|ERROR)\b.*/gm) ?? []));
  return url;
}

async function open(device) {
  const context = await browser.newContext({ ...device, reducedMotion: "reduce", baseURL: url });
  context.setDefaultTimeout(300_000);
  const page = await context.newPage();
  const report = (fault) => faults.push(`${page.url()}: ${fault}`);
  page.on("pageerror", (error) => report(error.stack));
  page.on("dialog", (dialog) => (report(`a script ran: ${dialog.message()}`), dialog.dismiss()));
  page.on("response", (it) => it.status() >= 400 && report(`${it.status()} for ${it.url()}`));
  await context.route((it) => !it.href.startsWith(url), (route) => (report(`fetched ${route.request().url()}`), route.abort()));
  return page;
}

/** Opens a page, and waits until its figures are live and its diagrams are drawn. */
async function visit(page, address) {
  await page.goto(address);
  await page.waitForFunction(() => !document.querySelector('code.language-mermaid, img[src*="pictures/figures/"]'));
}

async function checkWidth(page) {
  const mustFit = "html, .content, .figure, .guide .table-wrapper, .guide code.language-text";
  const tooWide = await page.locator(mustFit).evaluateAll((all) => all.some((it) => it.scrollWidth > it.clientWidth + 1));
  if (tooWide) faults.push(`${page.url()}: too wide for ${page.viewportSize().width} pixels`);
}

async function readEveryPage(page) {
  const chapters = readFileSync(join(OUT, "src/SUMMARY.md"), "utf8").match(/(?<=\]\().*(?=\.md\)$)/gm);
  for (const chapter of chapters) {
    await visit(page, `${chapter}.html`);
    await checkWidth(page);
    if (flags.screens) {
      const name = `${page.viewportSize().width}-${chapter.replaceAll("/", "-")}.png`;
      await page.evaluate(() => document.querySelector("main details")?.setAttribute("open", ""));
      await page.screenshot({ path: join(flags.screens, name), fullPage: true });
    }
  }
  return chapters.length;
}

async function searchAndFollowLink(page) {
  await visit(page, "docs/guide/turn-order.html");
  await page.keyboard.press("s");
  await page.getByRole("searchbox").pressSequentially("nightshade");
  await page.locator('#mdbook-searchresults a[href*="angry-bees"]').first().waitFor();
  await page.locator('main a[href*=".rs.html"]').first().click();
  await page.locator(".source .hljs-keyword").first().waitFor();
}

/** Presses Tab until the control has the focus. A control that Tab cannot reach fails the check. */
async function tabTo(control) {
  const place = () => control.evaluate((it) => document.activeElement.compareDocumentPosition(it));
  const [SAME, BEFORE] = [0, 2];
  for (let presses = 0, where; (where = await place()) !== SAME; presses++) {
    assert.ok(presses < 40, `the keyboard cannot reach ${control}`);
    await control.page().keyboard.press(where & BEFORE ? "Shift+Tab" : "Tab");
  }
}

async function useFigure(page, name, isTouch) {
  await visit(page, `docs/guide/${CHAPTERS[name]}.html`);
  const figure = page.locator(`.figure.${name}`);
  if (!isTouch) await figure.locator("button, textarea").first().focus();
  const reader = {
    figure,
    group: (label) => figure.getByRole("group", { name: label, exact: true }),
    async press(label, within = figure) {
      const control = within.getByRole("button", { name: label, exact: true });
      if (isTouch) return control.tap();
      await tabTo(control);
      await page.keyboard.press("Enter");
    },
    async type(box, text) {
      await (isTouch ? box.tap() : tabTo(box));
      // These keys would turn the page or start a search, if they reached mdBook.
      for (const key of ["s", "ArrowLeft", "ControlOrMeta+a"]) await page.keyboard.press(key);
      await page.keyboard.insertText(text);
    },
    async sees(text, within = figure) {
      await within.filter({ hasText: text }).waitFor().catch(async () => {
        assert.fail(`the ${name} figure does not show ${text}. It shows:\n${await figure.innerText()}`);
      });
      assert.equal(await figure.locator("img, b").count(), 0, "typed text became markup");
      await checkWidth(page);
    },
  };
  await SCRIPTS[name](reader);
}

/** The still pictures that stand for the figures in the Markdown. */
async function takeStills(page) {
  const firstMoves = { state: ["Attack", "Strike"], strategy: ["Step"], turns: ["Speak as Ann", "Speak as Kimi"], monopoly: ["Throw a double"], opponent: ["Column 4"] };
  mkdirSync("docs/pictures/figures", { recursive: true });
  for (const [name, chapter] of Object.entries(CHAPTERS)) {
    await visit(page, `docs/guide/${chapter}.html`);
    const figure = page.locator(`.figure.${name}`);
    for (const label of firstMoves[name] ?? []) await figure.getByRole("button", { name: label }).click();
    if (name === "opponent") await figure.getByText("The bot plays").waitFor();
    await page.mouse.move(0, 0);
    await figure.screenshot({ path: `docs/pictures/figures/${name}.png`, style: ".menu-bar { visibility: hidden }" });
  }
}

const url = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
try {
  const [phone, desktop] = [await open(PHONE), await open(DESKTOP)];
  if (flags.stills) {
    await takeStills(desktop);
  } else {
    const links = checkLinks(join(OUT, "html"));
    faults.push(...links.faults);
    for (const name of Object.keys(SCRIPTS)) await Promise.all([useFigure(phone, name, true), useFigure(desktop, name, false)]);
    await searchAndFollowLink(desktop);
    const [pages] = await Promise.all([readEveryPage(phone), flags.screens && readEveryPage(desktop)]);
    console.log(`Checked ${pages} pages, ${links.count} links and ${Object.keys(SCRIPTS).length} figures`);
  }
} finally {
  for (const fault of new Set(faults)) console.error(`error: ${fault}`);
  await browser.close();
}
process.exit(faults.length > 0 ? 1 : 0);
