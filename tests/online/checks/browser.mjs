// The default page in Chromium at phone size, as `.ci/browser` runs it:
//
//     node browser.mjs SERVER_PROGRAM [FOLDER_FOR_PICTURES]
//
// Every step waits for something on the page. Only a double tap waits for a length of time.

import assert from "node:assert/strict";
import { createServer } from "node:http";
import { connect } from "node:net";
import {
  browser, countInView, doubleTap, faults, look as lookAt, newPage, pictures, poster, program, ready, sees, until, watchFor,
} from "./browsing.mjs";
import { Server } from "./server.mjs";

const [SMALL, SHORT, USUAL] = [{ width: 320, height: 568 }, { width: 375, height: 553 }, { width: 375, height: 667 }];
const KEYBOARD = 260;

const phone = (viewport = USUAL) => newPage({ viewport, deviceScaleFactor: pictures ? 2 : 1, isMobile: true, hasTouch: true });
const look = (page, screen) => lookAt(page, `online-${screen}`);
const lines = (page) => page.locator("#log li").allTextContents();

async function press(page, selector) {
  await ready(page);
  await page.locator(selector).first().tap();
}

async function type(page, selector, text) {
  await ready(page);
  await page.fill(selector, text);
  await page.keyboard.press("Enter");
}

async function makeRoom(page, url, name) {
  await page.goto(url);
  await press(page, "#create");
  await type(page, "#name", name);
  await sees(page, "#seats", name);
  return page.inputValue("#link");
}

/** Runs `check` with a server of its own. */
async function withServer(game, flags, check) {
  const server = new Server(program, "--game", game, "--bot-pace", "20", ...flags);
  await server.start();
  await check(server);
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.kill();
}

/** Two people play a whole game, through reloads, a second tab and a restart. */
async function connectFour(server) {
  const [ada, tab] = [await phone(), await phone(SMALL)];
  await ada.goto(`${server.url}/nothing`);
  await ada.getByRole("link").tap();
  await sees(ada, "#home", "Make a room");
  await look(ada, "home");
  const link = await makeRoom(ada, server.url, "Ada");
  await until(ada, () => document.getElementById("qr").naturalWidth > 0);

  await tab.goto(server.url);
  await type(tab, "#code", `${link.toLowerCase()}/`);
  await sees(ada, "#notice", "1 person is here without a seat");
  const bo = await tab.context().newPage();
  await bo.goto(`${link}/`);
  await type(bo, "#name", "Bo<b>x</b>");
  await sees(ada, "#seats", "Bo<b>x</b>");
  await tab.reload();
  await sees(tab, "#seats", "you");
  await tab.close();
  await press(ada, "#seats li:nth-child(2) button");
  await sees(bo, "#notice", "The host removed you");
  await type(bo, "#name", "Bo");
  await sees(ada, "#seats", "Bo");
  await look(ada, "lobby");

  await press(ada, "#deal");
  await doubleTap(ada, "#cancel", "#yes");
  assert.ok(await ada.isVisible("#confirm"), "a double tap does not confirm");
  await look(ada, "cancel");
  await press(ada, "#yes");
  await sees(bo, "#notice", "The game was cancelled");
  await press(ada, "#deal");

  // Seat 0 gets its seat back in a new tab, which has only the browser's storage.
  const returned = await ada.context().newPage();
  await sees(bo, "#status", "Waiting for Ada");
  await ada.close();
  await returned.goto(link);
  for (const [turn, column] of [4, 3, 4, 3, 4, 3, 4].entries()) {
    const mover = turn % 2 ? bo : returned;
    await sees(mover, "#status", "Your column");
    if (turn === 3) {
      await server.kill();
      await sees(bo, "#offline", "Trying again");
      await server.start();
      await bo.locator("#offline").waitFor({ state: "hidden" });
    }
    if (turn >= 5) await look(mover, turn === 5 ? "connect-four-small" : "connect-four");
    await press(mover, turn % 2 ? `#actions button:text-is("${column}")` : `.grid div button:nth-child(${column})`);
  }
  await sees(bo, "#status", "Ada wins");
  assert.equal((await lines(bo)).length, 7);
  await look(returned, "ending");
  await doubleTap(returned, "#again", "#deal");
  assert.ok(await returned.isVisible("#lobby"), "a double tap on Play again does not start a game");
}

/** One person plays a whole game with bots, with settings that were typed and never saved. */
async function ohHell(server) {
  const solo = await phone();
  await solo.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("blocked", "SecurityError"); } });
    }
  });
  await makeRoom(solo, server.url, "Vivian");
  await sees(solo, "#warning", "you lose your seat if you close this page");
  await solo.reload();
  await sees(solo, "#seats", "you");
  await solo.fill("#settings input", "99");
  await press(solo, "#deal");
  await sees(solo, "#refusal", "1 to 10 cards");
  await look(solo, "settings");
  await ready(solo);
  await solo.fill("#settings input", "2");
  await press(solo, "#deal");
  for (let moves = 0; moves < 5; moves++) {
    await sees(solo, "#status", "Your");
    await press(solo, "#actions button");
    await ready(solo);
  }
  await sees(solo, "#again", "Play again");
  assert.equal((await lines(solo)).filter((line) => /^Vivian (bids|plays)/.test(line)).length, 5);
}

/** A host who forgets to sit, and who types with the keyboard open. Android shrinks the page for it. */
async function hastyHost(server) {
  const host = await phone(SMALL);
  await host.goto(server.url);
  await press(host, "#create");
  await type(host, "#name", "1st");
  await sees(host, "#refusal", "begins with a letter");
  for (const { width, height } of [SHORT, SMALL]) {
    await host.setViewportSize({ width, height: height - KEYBOARD });
    await look(host, `name-${width}-typing`);
    assert.equal(await countInView(host, "#refusal, #name"), 2, `the keyboard hides the name at ${width}`);
  }
  await host.setViewportSize(SMALL);
  await press(host, "#deal");
  await sees(host, "#question", "You have not sat down");
  await press(host, "#yes");
  await sees(host, "#notice", "You are watching");
}

/** A latecomer, and a player who does not move. */
async function slowTable(server) {
  const [ada, bo, late] = [await phone(), await phone(SMALL), await phone(SMALL)];
  const link = await makeRoom(ada, server.url, "Ada");
  await bo.goto(link);
  await type(bo, "#name", "Bo");
  await sees(ada, "#seats", "Bo");
  await press(ada, "#deal");
  await late.goto(link);
  await sees(late, "#notice", "You can take a seat in the next game");
  await press(bo, "#hurry button");
  await sees(bo, "#question", "Ada is warned");
  await look(bo, "stop-waiting");
  const warned = await watchFor(ada, "#notice", "or a bot moves for you");
  await press(bo, "#yes");
  await warned();
  await sees(late, "#log li:first-child", "a bot moved");
  await sees(bo, "#status", "Your bid");
  await look(bo, "oh-hell-small");
  await press(bo, "#actions button");
  await sees(ada, "#status", "Your card");
  await look(ada, "oh-hell");
  await Promise.all([ada.close(), bo.close()]);
  await sees(late, "#status", "paused until a player returns");
}

/** A turn has several moves, so the second tap of a double tap finds another button. */
async function deckBuilder(server) {
  const solo = await phone();
  await makeRoom(solo, server.url, "Vivian");
  await press(solo, "#deal");
  await sees(solo, "#actions", "");
  await look(solo, "deck-builder");
  await solo.setViewportSize(SMALL);
  await look(solo, "deck-builder-small");
  const sent = [];
  const input = await solo.context().newCDPSession(solo);
  await input.send("Network.enable");
  input.on("Network.webSocketFrameSent", ({ response }) => response.payloadData.includes("play") && sent.push(response.payloadData));
  await doubleTap(solo, "#actions button", "#actions button");
  assert.equal(sent.length, 1, sent);
}

/** No sample game is this large, so the screens here are a real one with more players and actions. */
async function largeTable(server) {
  const page = await phone(SMALL);
  const names = [..."ABCDEFGHIJ"].map((letter) => `Alexandria Wolfeschleg ${letter}`);
  const played = [];
  await page.routeWebSocket(/socket/, (socket) => {
    const real = socket.connectToServer();
    socket.onMessage((text) => (text.includes('"play"') ? (played.push(text), socket.send('"done"')) : real.send(text)));
    real.onMessage((text) => {
      const { screen } = JSON.parse(text);
      if (screen?.you !== 0) return socket.send(text);
      screen.players = names.map((name, seat) => ({ ...screen.players[0], name, is_host: seat === 0 }));
      if (screen.view) screen.view.actions = Array.from({ length: 50 }, (_, index) => ({ text: `Build road ${index + 1}`, group: index < 25 ? "North" : "South" }));
      socket.send(JSON.stringify({ screen }));
    });
  });
  await makeRoom(page, server.url, "Alexandria");
  await page.locator("#seats li").last().scrollIntoViewIfNeeded();
  await look(page, "ten-seats");
  await press(page, "#deal");
  await sees(page, "#more-actions", "all 50 choices");
  for (const size of [SHORT, SMALL]) {
    await page.setViewportSize(size);
    await look(page, `fifty-actions-${size.width}`);
    assert.ok((await page.locator("#table").boundingBox()).height > size.height / 3, "the game stays in view");
  }
  await press(page, '#actions button:text-is("Build road 50")');
  await ready(page);
  assert.deepEqual(played, ['{"play":"Build road 50"}']);
}

/** A proxy that drops the port from `Host`. */
async function behindProxy(server) {
  const proxy = createServer().listen(0, "127.0.0.1");
  proxy.removeAllListeners("connection").on("connection", (client) => {
    const upstream = connect(server.port, "127.0.0.1");
    client.on("data", (data) => upstream.write(data.toString("latin1").replace(/^(Host: [\d.]+):\d+/im, "$1"), "latin1"));
    upstream.pipe(client);
    for (const [one, other] of [[client, upstream], [upstream, client]]) one.on("error", () => {}).on("close", () => other.destroy());
  });
  await new Promise((resolve) => proxy.on("listening", resolve));
  const origin = `http://127.0.0.1:${proxy.address().port}`;
  const page = await phone(SMALL);
  await page.goto(origin);
  await press(page, "#create");
  await sees(page, "#farewell", `--allow-origin ${origin}`);
  await look(page, "proxy");
  await server.kill();
  server.flags.push("--allow-origin", origin);
  await server.start();
  await makeRoom(page, origin, "Ada");
  proxy.close();
}

try {
  await withServer("connect_four", [], connectFour);
  await withServer("oh_hell", [], ohHell);
  await withServer("deck_builder", [], hastyHost);
  await withServer("oh_hell", ["--patience", "2"], slowTable);
  await withServer("connect_four", [], largeTable);
  await withServer("connect_four", [], behindProxy);
  await withServer("deck_builder", [], deckBuilder);
  assert.deepEqual(faults, []);
  if (pictures) await poster("online", USUAL, ["lobby", "connect-four", "oh-hell", "deck-builder"].map((it) => `online-${it}`));
  console.log("Played Connect Four, Oh Hell and the deck-builder on the default page in Chromium");
} catch (error) {
  console.error(error, faults);
  for (const page of browser.contexts().flatMap((it) => it.pages())) console.error(`--- A page shows:\n${await page.innerText("body")}`);
  process.exitCode = 1;
}
await browser.close();
process.exit();
