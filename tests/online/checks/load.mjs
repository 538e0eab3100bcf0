// People play Oh Hell while search bots think in other rooms, on a server of its own, on loopback.
//
//     node --experimental-websocket load.mjs SERVER_PROGRAM [ROOMS [SECONDS [ROOMS_OF_BOTS]]]
//
// Each room of people has four connections. A move is timed from its sending until the last seat
// has a screen that shows it. The bots never pause, so each of their rooms always wants to think.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Server } from "./server.mjs";
import { Phone, gatherRooms, killAndCheck, memory, pick, timeMoves } from "./timing.mjs";

const [program, rooms = 50, seconds = 25, roomsOfBots = 10] = process.argv.slice(2);

const told = (view) => view.log.dropped + view.log.lines.length;

/** Makes the room's next move, and waits until it has reached everyone. */
function move(phones) {
  const { view } = phones[0].screen;
  if (!view) return phones[0].ask("deal", phones, (view) => view);
  if (view.ending) return phones[0].ask("again", phones, (view) => !view);
  const mover = phones[view.awaited[0]];
  const before = new Set(phones.map((phone) => phone.screen.view));
  return mover.ask({ play: pick(mover.screen.view.actions).text }, phones, (view) => !before.has(view));
}

/** A host without a seat watches bots play one game after another. */
async function watchBots(counts) {
  const host = await Phone.connect(server, "create");
  const receive = host.receive.bind(host);
  host.receive = (notice) => {
    receive(notice);
    const next = { lobby: "deal", over: "again" }[notice.screen?.phase];
    if (next) host.socket.send(JSON.stringify(next));
    if (notice.screen?.view && told(notice.screen.view) > 0) counts.moves++;
  };
  host.socket.send('"deal"');
}

/** The server's user and system time so far. Linux counts it in hundredths of a second. */
function cpuSeconds() {
  const fields = readFileSync(`/proc/${server.child.pid}/stat`, "utf8").split(" ");
  return (Number(fields[13]) + Number(fields[14])) / 100;
}

const server = new Server(program, "--game", "oh_hell", "--bot-pace", "0");
await server.start();
const tables = await gatherRooms(server, rooms, 4, move);
const counts = Array.from({ length: roomsOfBots }, () => ({ moves: 0 }));
await Promise.all(counts.map(watchBots));
const [start, cpuAtStart] = [performance.now(), cpuSeconds()];
await timeMoves(tables, seconds, move);
const cores = (cpuSeconds() - cpuAtStart) / ((performance.now() - start) / 1_000);
assert.ok(counts.every(({ moves }) => moves > 0), "a room of bots never moved");
const moves = counts.reduce((sum, { moves }) => sum + moves, 0);
console.log(`${counts.length} rooms of bots made ${moves} moves; the server kept ${cores.toFixed(1)} cores busy`);
console.log(`Server memory: ${memory(server, "VmHWM")} at its peak`);
await killAndCheck(server, tables);
process.exit();
