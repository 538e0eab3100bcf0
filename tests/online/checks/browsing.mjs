// What the browser checks share: Chromium, and the ways to wait, tap and look.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const { chromium } = createRequire(import.meta.url)("playwright-core");
export const [program, pictures] = process.argv.slice(2);

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
export const faults = [];

/** A page in a browser of its own. */
export async function newPage(options) {
  const context = await browser.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(90_000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (dialog) => faults.push(`a script ran: ${dialog.message()}`));
  context.on("request", (it) => it.url().startsWith("http://127.0.0.1:") || faults.push(`fetched ${it.url()}`));
  context.on("console", (it) => it.text().includes("Content Security") && faults.push(it.text()));
  return context.newPage();
}

export const until = (page, isSo, value) => page.waitForFunction(isSo, value, { polling: 25 });

/** The page ignores a press that follows another too closely, or comes before the server's answer. */
export const ready = (page) => until(page, () => !("busy" in document.documentElement.dataset));

/** Waits until something that is showing holds `text`. */
export const sees = (page, selector, text) => until(page, ([selector, text]) => [...document.querySelectorAll(selector)].some(
  (it) => it.checkVisibility() && it.textContent.replace(/[\u2068\u2069]/g, "").includes(text)), [selector, text]);

/** For text that shows only briefly. Gives a function that waits until the text has been shown. */
export async function watchFor(page, selector, text) {
  await page.locator(selector).evaluate((it, text) => {
    const note = () => (it.wasSeen ||= it.checkVisibility() && it.textContent.includes(text));
    new MutationObserver(note).observe(it, { childList: true });
  }, text);
  return () => until(page, (selector) => document.querySelector(selector).wasSeen, selector);
}

/** The taps carry their own times, so they are 300 ms apart however busy the machine is. */
export async function doubleTap(page, first, second) {
  await ready(page);
  const input = await page.context().newCDPSession(page);
  const start = Date.now() / 1_000;
  for (const [selector, timestamp] of [[first, start], [second, start + 0.3]]) {
    const button = page.locator(selector).first();
    await button.waitFor();
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await button.boundingBox();
    for (const type of ["mousePressed", "mouseReleased"]) {
      await input.send("Input.dispatchMouseEvent", { type, timestamp, x: x + width / 2, y: y + height / 2, button: "left", clickCount: 1 });
    }
    await page.waitForTimeout(300);
  }
  await ready(page);
}

/** Checks that the page fits the phone, and takes a picture if they were asked for. */
export async function look(page, screen) {
  const overflows = () => document.documentElement.scrollHeight > innerHeight
    || [document.documentElement, ...document.querySelectorAll(".scroll, #dock")].some((it) => it.scrollWidth > it.clientWidth);
  if (pictures) await page.screenshot({ path: join(pictures, `${screen}.png`) });
  assert.ok(!(await page.evaluate(overflows)), `${screen} does not fit the phone`);
}

/** How many matches of `selector` are wholly in view: above the keyboard, and not scrolled away. */
export const countInView = (page, selector) => page.locator(selector).evaluateAll((all) => all.filter((it) => {
  const { top, bottom } = it.getBoundingClientRect();
  const frame = it.closest(".scroll")?.getBoundingClientRect() ?? { top: 0, bottom: visualViewport.height };
  return it.checkVisibility() && top >= frame.top - 1 && bottom <= frame.bottom + 1;
}).length);

/** Puts the pictures of some screens side by side, for the docs. */
export async function poster(name, { width, height }, screens) {
  const page = await browser.newPage({ viewport: { width: screens.length * (width + 24) + 24, height: height + 48 } });
  const image = (screen) => `<img src="data:image/png;base64,${readFileSync(join(pictures, `${screen}.png`), "base64")}">`;
  await page.setContent(`
    <style>body { display: flex; gap: 24px; margin: 24px } img { width: ${width}px; border-radius: 22px }</style>
    ${screens.map(image).join("")}`);
  await page.screenshot({ path: join(pictures, `${name}.png`), omitBackground: true });
}
