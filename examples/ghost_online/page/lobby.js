// Before the deal: the invitation, the seats, and the room's words.

import { recall, remember } from "./client.js";
import {
  $, avatar, confirmChoice, count, hasKeyboard, isFocusLost, isolate, make, nameOf, onSubmit, redraw,
  seatsOf, show, unseated, write,
} from "./dom.js";

let request, drawDock, latest;
/** The words that this page last saved, and how many pairs they made. The server never sends them. */
let saved = { text: "", pairs: 0 };
let wasCancelled = false;

const isInLobby = (screen) => screen.phase === "lobby" && screen.may_lead;

export function wireLobby(send, dock) {
  [request, drawDock] = [send, dock];
  $("name").value = recall("name") ?? "";
  onSubmit("sit", async () => {
    if (await request({ sit: $("name").value })) remember("name", $("name").value);
  });
  onSubmit("words", () => {
    if ($("pairs").value.trim()) saveWords(() => {});
    else write("refusal", "Type some pairs of words first.");
  });
  $("built-in").onclick = () => confirmChoice(`This erases the room's ${count(latest.own_pairs, "pair")} of words.`,
    [{ label: "Erase them", act: async () => (await sendWords("")) && ($("pairs").value = "") }], isInLobby, "Keep them");
  $("fewer").onclick = () => request({ seats: latest.players.length - 1 });
  $("more").onclick = () => request({ seats: latest.players.length + 1 });
  $("deal").onclick = () => {
    const text = $("pairs").value;
    if (text.trim() && text !== saved.text) saveWords(deal);
    else deal();
  };
  $("copy").onclick = () => {
    // The newer clipboard is closed to a page without HTTPS, as on a home network.
    $("link").select();
    write("copy", document.execCommand("copy") ? "Copied" : "Copy it below");
  };
}

async function sendWords(text) {
  const isDone = await request({ words: text });
  if (isDone) saved = { text, pairs: latest.own_pairs };
  $("own-words").open = !isDone;
  if (!isDone) $("pairs").scrollIntoView({ block: "center" });
  return isDone;
}

/** Saves the typed words, and then calls `next`. It asks first if they replace a hidden list. */
function saveWords(next) {
  const act = async () => (await sendWords($("pairs").value)) && next();
  if (latest.own_pairs === 0 || latest.own_pairs === saved.pairs) return act();
  confirmChoice(`The room already has ${count(latest.own_pairs, "hidden pair")} of words. Your typed words will replace them.`,
    [{ label: "Replace them", act }], isInLobby, "Go back");
}

function deal() {
  const act = () => request("deal");
  const hasRoom = latest.players.filter((player) => player.presence !== "bot").length < latest.max_seats;
  if (hasRoom && !latest.you && $("name").value.trim()) {
    return confirmChoice(`You have not sat down, so you will only watch. ${unseated(latest)}`, [{ label: "Deal, and watch", act }], isInLobby, "Go back");
  }
  if (!hasRoom || !unseated(latest)) return act();
  confirmChoice(unseated(latest), [{ label: "Deal without them", act }], (next) => isInLobby(next) && unseated(next), "Wait for them");
}

/** Keeps the result for the lobby, because the host may leave the reveal before others have read it. */
export function noteGame({ view: { ending, revealed } }) {
  wasCancelled = !ending;
  const winners = ending === "ghosts_out" ? "civilians and fools" : "ghosts";
  write("last-game", ending ? `The ${winners} won the last game. The word was ${isolate(revealed.civilians_word)}.` : "");
}

export function drawInvitation({ code, link, qr, isLinkLocal }) {
  $("link").value = link;
  $("qr").src = qr;
  write("big-code", code);
  show("local-only", isLinkLocal);
}

export function drawLobby(screen) {
  latest = screen;
  const { players, you, may_lead, ghosts, own_pairs, min_seats, max_seats } = screen;
  const people = seatsOf(screen).filter((seat) => players[seat - 1].presence !== "bot");
  const bots = players.length - people.length;

  write("cast", `${players.length} seats · ${count(ghosts, "ghost")}`);
  show("resize", may_lead);
  $("fewer").disabled = players.length <= Math.max(min_seats, people.length);
  $("more").disabled = players.length >= max_seats;
  redraw("seats", [players, you, may_lead], () => people.map((seat) => seatRow(screen, seat)));
  write("bot-seats", bots ? `Bots will take the ${bots === 1 ? "empty seat" : `${bots} empty seats`}.` : "");
  write("words-in-use", own_pairs
    ? `Playing with ${count(own_pairs, "pair")} of the host's own words.${bots ? " Bots have no clues for them." : ""}`
    : "Playing with the built-in words.");
  show("own-words", may_lead);
  show("built-in", own_pairs > 0);

  write("deal", you ? `Deal${bots ? `, with ${count(bots, "bot")}` : " the words"}` : "Deal, and watch without a seat");
  $("deal").className = you ? "primary" : "";
  const maySit = !you && people.length < max_seats;
  drawDock({
    status: status(screen, maySit),
    notices: [
      wasCancelled && "The game was cancelled.",
      screen.was_removed && "The host removed you from your seat.",
      may_lead && unseated(screen),
    ],
    controls: [maySit && "sit", may_lead && "deal"],
  });
  // A phone's keyboard would cover the page. Deal never takes the focus, so a stray Enter cannot deal.
  if (maySit && hasKeyboard() && isFocusLost()) $("name").focus();
}

function status(screen, maySit) {
  if (maySit) return "Give your name to take a seat.";
  if (screen.may_lead && screen.players[screen.you - 1]?.is_host === false) return "The host is not dealing, so you can.";
  if (screen.may_lead) return "Waiting for you to deal, once everyone is here.";
  if (!screen.you) return "Every seat is taken. You can watch once the host deals.";
  const host = screen.players.findIndex((player) => player.is_host) + 1;
  return `Waiting for ${host ? nameOf(screen, host) : "the host"} to deal.`;
}

function seatRow(screen, seat) {
  const { name, is_host, presence } = screen.players[seat - 1];
  const isYou = seat === screen.you;
  const tags = [isYou && "you", is_host && "host", presence !== "here" && "away"].filter(Boolean);
  const button = make("button.small.plain", isYou ? "Leave" : "Remove");
  button.ariaLabel = isYou ? "Leave your seat" : `Remove ${name}`;
  button.onclick = () => request(isYou ? "leave" : { remove: name });
  return make("li",
    avatar(screen, seat),
    make("span.who", isolate(name)),
    tags.map((tag) => make("span.tag", tag)),
    (isYou || (screen.may_lead && !(is_host && presence === "here"))) && button,
  );
}
