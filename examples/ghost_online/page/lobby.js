// Before the deal: the invitation, the seats, and the room's words.

import { recall, remember } from "./client.js";
import {
  $, avatar, count, hasKeyboard, isFocusLost, isolate, make, nameOf, onSubmit, redraw, seatsOf,
  show, write,
} from "./dom.js";

const [MIN_SEATS, MAX_SEATS] = [3, 10];

let request, latest;

export function wireLobby(send) {
  request = send;
  $("name").value = recall("name") ?? "";
  onSubmit("sit", async () => {
    if (await request({ sit: $("name").value })) remember("name", $("name").value);
  });
  onSubmit("words", async () => {
    if (await request({ words: $("pairs").value })) $("own-words").open = false;
  });
  $("fewer").onclick = () => request({ seats: latest.players.length - 1 });
  $("more").onclick = () => request({ seats: latest.players.length + 1 });
  $("deal").onclick = () => request("deal");
  $("copy").onclick = () => {
    // The newer clipboard is closed to a page without HTTPS, as on a home network.
    $("link").select();
    write("copy", document.execCommand("copy") ? "Copied" : "Copy it below");
  };
}

export function drawInvitation({ code, link, qr, isLinkLocal }) {
  $("link").value = link;
  $("qr").src = qr;
  write("big-code", code);
  show("local-only", isLinkLocal);
}

export function drawLobby(screen, drawDock) {
  latest = screen;
  const { players, you, may_lead, ghosts, own_pairs } = screen;
  const people = seatsOf(screen).filter((seat) => players[seat - 1].presence !== "bot");
  const bots = players.length - people.length;

  write("cast", `${players.length} seats · ${count(ghosts, "ghost")}`);
  show("resize", may_lead);
  $("fewer").disabled = players.length <= Math.max(MIN_SEATS, people.length);
  $("more").disabled = players.length >= MAX_SEATS;
  redraw("seats", [players, you, may_lead], () => people.map((seat) => seatRow(screen, seat)));
  write("bot-seats", bots ? `Bots will take the ${bots === 1 ? "empty seat" : `${bots} empty seats`}.` : "");
  write("words-in-use", own_pairs
    ? `Playing with ${count(own_pairs, "pair")} of the host's own words.${bots ? " Bots have no clues for them." : ""}`
    : "Playing with the built-in words.");
  show("own-words", may_lead);

  write("deal", you ? `Deal${bots ? `, with ${count(bots, "bot")}` : " the words"}` : "Deal, and watch without a seat");
  $("deal").className = you ? "primary" : "";
  const maySit = !you && people.length < MAX_SEATS;
  drawDock({ status: status(screen, maySit), controls: [maySit && "sit", may_lead && "deal"] });
  // With a keyboard at hand, focus moves on from a control that has gone. A phone would cover the page.
  if (hasKeyboard() && isFocusLost()) {
    $(maySit ? "name" : "deal").focus();
  }
}

function status(screen, maySit) {
  if (maySit) return "Give your name to take a seat.";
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
    (isYou || screen.may_lead) && button,
  );
}
