// A bounded load on a server of its own, on loopback. It needs Linux, for the memory figures.
//
//     node --experimental-websocket load.mjs SERVER_PROGRAM [ROOMS [SECONDS]]
//
// Each room has nine connections, and makes a move every 1 to 3 seconds, from the deal on. A move
// is timed from its sending until the last seat that may see it has a screen that shows it. Then
// the server is killed and started again, and every seat must find the game that it last saw.

import { Server } from "../../../tests/online/checks/server.mjs";
import { gatherRooms, killAndCheck, memory, pick, timeMoves } from "../../../tests/online/checks/timing.mjs";

const [program, rooms = 200, seconds = 25] = process.argv.slice(2);

/** Makes the room's next move, and waits until it has reached everyone. */
function move(phones) {
  if (phones[0].screen.view?.ending) return phones[0].ask("again", phones, (view) => !view);
  if (!phones[0].screen.view) return phones[0].ask("deal", phones, (view) => view);

  const phone = pick(phones.filter(({ screen }) => screen.view.awaited.includes(screen.you)));
  const { step, heard, awaited, candidates, guesses, seat } = phone.screen.view;
  const isSecret = step === "conference" && awaited.length > 1;
  const audience = phones.filter(({ screen }) => !isSecret || screen.view.secret.ghost);
  const play = step === "conference" ? { vote: 1 }
    : step === "voting" ? { vote: pick(candidates) }
    : guesses ? { guess: "a wrong guess" }
    : { say: "A clue of about the length that people type" };
  const isShown = (view) => view.heard.length > heard.length
    || (view.step === step && awaited.length > 1 && !view.awaited.includes(seat));
  return phone.ask({ play }, audience, isShown);
}

const server = new Server(program);
await server.start();
const idle = memory(server, "VmRSS");
const tables = await gatherRooms(server, rooms, 9, move);
await timeMoves(tables, seconds, move);
console.log(`Server memory: ${idle} empty, ${memory(server, "VmHWM")} at its peak`);
await killAndCheck(server, tables);
process.exit();
