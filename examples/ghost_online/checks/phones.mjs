// The server, and what a person does with a phone.

import * as browsing from "../../../tests/online/checks/browsing.mjs";
import { Server } from "../../../tests/online/checks/server.mjs";

export const { browser, faults, pictures, poster } = browsing;
export const USUAL = { width: 390, height: 780 };

export const server = new Server(browsing.program, "--bot-pace", "20", "--patience", "4");
await server.start();
export const phones = [];

/** A person with a browser of their own. */
export async function phone(name, options = { isMobile: true, hasTouch: true }) {
  const deviceScaleFactor = pictures && !options.viewport ? 2 : 1;
  phones.push({ name, page: await browsing.newPage({ viewport: USUAL, deviceScaleFactor, ...options }) });
  return phones.at(-1);
}

export const [answered, sees, watchFor, doubleTap, look, countInView] = ["ready", "sees", "watchFor", "doubleTap", "look", "countInView"]
  .map((step) => (person, ...rest) => browsing[step](person.page, ...rest));

export const textOf = async ({ page }, selector) => (await page.locator(selector).innerText()).replace(/[\u2068\u2069]/g, "");

export async function press(person, name) {
  await answered(person);
  await person.page.getByRole("button", { name }).click();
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

/** As in Safari: the page keeps its size, and only the visual viewport shrinks. 0 closes the keyboard. */
export const openKeyboard = ({ page }, pixels) => page.evaluate((pixels) => {
  Object.defineProperty(visualViewport, "height", { value: innerHeight - pixels, configurable: true });
  visualViewport.dispatchEvent(new Event("resize"));
  return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
}, pixels);

export async function putPhonesAway() {
  for (const { page } of phones.splice(0)) await page.context().close();
}
