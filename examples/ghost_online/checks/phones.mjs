// The server, the browser, and what a person does with a phone.

import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { join } from "node:path";
import { Server } from "../../../tests/online/checks/server.mjs";

const { chromium } = createRequire(import.meta.url)("playwright-core");
export const [program, pictures] = process.argv.slice(2);

const FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];

export const server = new Server(program, "--bot-pace", "20", "--patience", "4");
await server.start();
export const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: FLAGS });
export const faults = [];
export const phones = [];

/** A person with a browser of their own. */
export async function phone(name, options = { isMobile: true, hasTouch: true }) {
  const viewport = { width: 390, height: 780 };
  const deviceScaleFactor = pictures && !options.viewport ? 2 : 1;
  const context = await browser.newContext({ viewport, deviceScaleFactor, reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(90_000);
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("dialog", (dialog) => faults.push(`a script ran: ${dialog.message()}`));
  context.on("request", (it) => it.url().startsWith(server.url) || faults.push(`fetched ${it.url()}`));
  context.on("console", (it) => it.text().includes("Content Security") && faults.push(it.text()));
  phones.push({ name, page: await context.newPage() });
  return phones.at(-1);
}

const withoutIsolates = (text) => text.replace(/[\u2068\u2069]/g, "");
export const textOf = async ({ page }, selector) => withoutIsolates(await page.locator(selector).innerText());

/** The page ignores a press that follows another too closely, or comes before the server's answer. */
export const answered = ({ page }) => page.waitForFunction(() => !("busy" in document.documentElement.dataset), null, { polling: 25 });

export async function press(person, name) {
  await answered(person);
  await person.page.getByRole("button", { name }).click();
}

/** Waits until something that is showing holds `text`. */
export function sees({ page }, selector, text) {
  const holds = ([selector, text]) => [...document.querySelectorAll(selector)].some(
    (it) => it.checkVisibility() && it.textContent.replace(/[\u2068\u2069]/g, "").includes(text));
  return page.waitForFunction(holds, [selector, text], { polling: 25 });
}

export async function look({ page }, screen) {
  const overflows = () => [document.documentElement, ...document.querySelectorAll(".scroll")]
    .some((it) => it.scrollWidth > it.clientWidth);
  if (pictures) await page.screenshot({ path: join(pictures, `${screen}.png`) });
  assert.ok(!(await page.evaluate(overflows)), `${screen} is wider than the phone`);
}

export async function type({ page }, label, text) {
  await answered({ page });
  await page.getByRole("textbox", { name: label }).fill(text);
  await page.keyboard.press("Enter");
}

export async function vote(voter, name) {
  await answered(voter);
  await voter.page.locator("#candidates label", { has: voter.page.locator("b", { hasText: name }) }).click();
  await press(voter, /^Vote/);
}

/** The taps carry their own times, so they are 300 ms apart however busy the machine is. */
export async function doubleTap(person, first, second) {
  const { page } = person;
  await answered(person);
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
  await answered(person);
}

/** As in Safari: the page keeps its size, and only the visual viewport shrinks. 0 closes the keyboard. */
export const openKeyboard = ({ page }, pixels) => page.evaluate((pixels) => {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - pixels, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}, pixels);

/** How many matches of `selector` are wholly in view: above the keyboard, and not scrolled away. */
export const countInView = ({ page }, selector) => page.locator(selector).evaluateAll((all) => all.filter((it) => {
  const { top, bottom } = it.getBoundingClientRect();
  const frame = it.closest(".scroll")?.getBoundingClientRect() ?? { top: 0, bottom: visualViewport.height };
  return it.checkVisibility() && top >= frame.top - 1 && bottom <= frame.bottom + 1;
}).length);

export async function putPhonesAway() {
  for (const { page } of phones.splice(0)) await page.context().close();
}
