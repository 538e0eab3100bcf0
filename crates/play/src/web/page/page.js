// The default page. It keeps no game of its own: it draws whatever screen the server last sent.

import { ask, base, connect, linkedCode, recall, remember } from "./client.js";
import { $, button, drawActions, drawLog, drawScene, make, redraw } from "./scene.js";

const TITLE = document.title;

let latest, code;
/** The settings as the host has typed them, until the server has saved them. */
let draft = null;
let draftTimer;
/** Whether the open question still makes sense on a screen. */
let isQuestionValid = () => true;

const show = (id, isShown) => ($(id).hidden = !isShown);
const sentence = (text) => (text ? `${text[0].toUpperCase()}${text.slice(1)}${/[.!?]$/.test(text) ? "" : "."}` : "");
const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;
/** Keeps right-to-left text from reordering the sentence around it. */
const isolate = (text) => `\u2068${text}\u2069`;
const list = (players) =>
  players.length > 2 ? `${players.length} players` : players.map((it) => isolate(it.name)).join(" and ");

/** Leaves unchanged text alone, or a screen reader would say it again. */
function write(id, text) {
  if ($(id).textContent !== (text || "")) $(id).textContent = text || "";
}

/** Sends a request, says why if it is refused, and tells whether it was done. */
async function request(what) {
  write("refusal", "");
  const refusal = await ask(what);
  write("refusal", sentence(refusal));
  return !refusal;
}

function confirmRequest(question, yes, what, isValid) {
  write("question", question);
  write("yes", yes);
  $("yes").onclick = () => request(what);
  isQuestionValid = isValid;
  $("confirm").showModal();
}

function turnTo(page) {
  for (const id of ["home", "lobby", "game"]) show(id, id === page);
  show("dock", page !== "home");
}

function enter(typed) {
  latest = draft = null;
  connect(typed, {
    welcome(invitation) {
      code = invitation.code;
      for (const id of ["offline", "farewell", "refusal"]) write(id, "");
      for (const id of ["room-code", "big-code"]) write(id, code);
      [$("link").value, $("qr").src] = [invitation.link, invitation.qr];
      show("local-only", invitation.isLinkLocal);
    },
    screen: draw,
    lost: (why) => write("offline", sentence(why) || "No connection to the server. Trying again; your seat is kept."),
    warning: (text) => write("warning", sentence(text)),
    closed(why) {
      turnTo("home");
      $("confirm").close();
      for (const id of ["offline", "room-code"]) write(id, "");
      write("farewell", sentence(why));
    },
  });
}

function draw(screen) {
  const wasCancelled = screen.phase === "lobby" && (latest?.phase === "playing" || latest?.wasCancelled);
  latest = { ...screen, wasCancelled };
  if (!isQuestionValid(screen)) $("confirm").close();
  turnTo(screen.view ? "game" : "lobby");
  show("show-rules", screen.rules);
  write("rules-text", screen.rules);

  const { status, notice, controls } = screen.view ? drawGame(latest) : drawLobby(latest);
  if ($("status").textContent !== status) write("refusal", "");
  write("status", status);
  write("notice", notice);
  for (const id of ["sit", "deal", "again", "actions", "hurry"]) show(id, controls.includes(id));
  const isMyMove = controls.includes("actions");
  $("dock").classList.toggle("urgent", isMyMove);
  document.title = isMyMove ? `Your move · ${TITLE}` : TITLE;
  if (screen.view) drawLog(`${code} ${screen.deals}`, screen.view.log);
  hintAtMoreActions();
  // With a keyboard, focus moves on from a control that has gone. A phone's keyboard would cover the page.
  if (matchMedia("(pointer: fine)").matches && !document.activeElement.offsetParent && !document.querySelector("dialog[open]")) {
    [...$("dock").querySelectorAll("input, #actions button")].find((it) => it.offsetParent)?.focus();
  }
}

/** A phone shows no scroll bar, so a list that is cut between two rows would look complete. */
function hintAtMoreActions() {
  write("more-actions", "");
  const isCut = $("actions").scrollHeight > $("actions").clientHeight + 4;
  write("more-actions", isCut && `Scroll to see all ${latest.view.actions.length} choices.`);
}

function tags({ is_host, presence }, isYou) {
  const state = { away: "away", gone: "away, a bot plays", bot: "bot" }[presence];
  return [isYou && "you", is_host && "host", state].filter(Boolean).map((tag) => make("span.tag", tag));
}

/** The connected people who have no seat, apart from the reader and the host. */
function unseated({ onlookers, you, may_lead }) {
  const others = onlookers - (you === null && !may_lead ? 1 : 0);
  return others > 0 ? `${count(others, "person is", "people are")} here without a seat.` : "";
}

function drawLobby(screen) {
  const { players, you, may_lead, min_seats, max_seats } = screen;
  const people = players.filter((player) => player.presence !== "bot");
  const bots = players.length - people.length;
  write("size", count(players.length, "seat"));
  show("resize", may_lead && min_seats < max_seats);
  $("fewer").disabled = players.length <= Math.max(min_seats, people.length);
  $("more").disabled = players.length >= max_seats;
  const seatRow = (player, seat) => {
    const free = button("button.small.plain", () => request(seat === you ? "leave" : { remove: player.name }), seat === you ? "Leave" : "Remove");
    free.ariaLabel = seat === you ? "Leave your seat" : `Remove ${player.name}`;
    const mayFree = seat === you || (may_lead && !(player.is_host && player.presence === "here"));
    return make("li", make("span", make("b", isolate(player.name)), tags(player, seat === you)), mayFree && free);
  };
  redraw("seats", [people, you, may_lead], () => people.map(seatRow));
  write("bot-seats", bots && (bots === 1 ? "A bot will take the empty seat." : `Bots will take the ${bots} empty seats.`));
  drawSettings(screen);

  write("deal", you === null ? "Start, and watch without a seat" : `Start${bots ? `, with ${count(bots, "bot")}` : " the game"}`);
  $("deal").className = you === null ? "" : "primary";
  const maySit = you === null && people.length < max_seats;
  const host = players.find((player) => player.is_host);
  const status = maySit ? "Give your name to take a seat."
    : may_lead ? (players[you]?.is_host === false ? "The host is not starting the game, so you can." : "Start when everyone is here.")
    : you === null ? "Every seat is taken. You can watch when the game starts."
    : `Waiting for ${host ? isolate(host.name) : "the host"} to start.`;
  const notices = [screen.wasCancelled && "The game was cancelled.", screen.was_removed && "The host removed you from your seat.", may_lead && unseated(screen)];
  return { status, notice: notices.filter(Boolean).join(" "), controls: [maySit && "sit", may_lead && "deal"] };
}

/** An input for each plain field. What the host types is saved soon after, and before the game starts. */
function drawSettings({ settings, may_lead }) {
  const types = { boolean: "checkbox", number: "number", string: "text" };
  const fields = Object.entries(settings ?? {}).filter(([, value]) => typeof value in types);
  show("settings", fields.length > 0);
  redraw("settings", [fields.map(([name]) => name), may_lead], () => fields.map(([name, value]) => {
    const input = Object.assign(make("input"), { name, type: types[typeof value], step: "any", disabled: !may_lead });
    return make("label", sentence(name.replaceAll("_", " ")).slice(0, -1), input);
  }));
  if (!may_lead) draft = null;
  for (const input of draft ? [] : $("settings").querySelectorAll("input")) {
    const value = settings[input.name];
    if (valueOf(input) !== value) input[input.type === "checkbox" ? "checked" : "value"] = value;
  }
}

const valueOf = (input) => ({ checkbox: input.checked, number: input.valueAsNumber })[input.type] ?? input.value;

async function saveSettings() {
  clearTimeout(draftTimer);
  const sent = draft;
  if (!sent) return true;
  const refusal = await ask({ settings: { ...latest.settings, ...sent } });
  // The parser's message names Rust types, so the host is shown only the value that it quotes.
  const value = refusal?.match(/^that is not a request: .*?`(.*?)`/)?.[1];
  const cause = Object.values(sent).some(Number.isNaN) ? "a number is missing" : value ? `${value} is not a possible value` : refusal;
  write("refusal", refusal && sentence(`the settings are not saved: ${cause}`));
  if (!refusal && draft === sent) draft = null;
  return !refusal;
}

function drawGame(screen) {
  const { view, players, you, may_lead, phase, warning_seconds } = screen;
  const play = (text) => request({ play: text });
  drawScene(view, play);
  drawActions(view.actions, play);
  redraw("players", [players, you, view.awaited], () => players.map((player, seat) =>
    make(view.awaited.includes(seat) ? "li.awaited" : "li", make("b", isolate(player.name)), tags(player, seat === you))));
  write("watchers", unseated(screen));
  show("cancel", may_lead && phase === "playing");

  const overdue = players.filter((player) => player.may_hurry);
  redraw("hurry", overdue, () => overdue.map(({ name }) => button("button.small", () => confirmRequest(
    `${isolate(name)} is warned and gets ${count(warning_seconds, "more second")}. Then a bot takes this one turn for them.`,
    "Stop waiting", { hurry_player: name }, (next) => next.players.some((it) => it.name === name && it.may_hurry),
  ), `Stop waiting for ${isolate(name)}…`)));

  const mayJoin = players.some((player) => player.presence === "bot") || players.length < screen.max_seats;
  const watching = you === null && `${screen.was_removed ? "The host removed you from your seat. " : ""}You are watching.${mayJoin ? " You can take a seat in the next game." : ""}`;
  if (phase === "over") {
    const next = may_lead ? unseated(screen) : watching || "Waiting for the host to start another game.";
    return { status: view.ending, notice: next, controls: [may_lead && "again"] };
  }
  if (view.awaited.includes(you)) {
    const warning = players[you].is_hurried && `The others have stopped waiting. Move within ${count(warning_seconds, "second")}, or a bot moves for you.`;
    return { status: view.scene.question ?? "Your move.", notice: warning, controls: ["actions"] };
  }
  const awaited = view.awaited.map((seat) => players[seat]);
  const [away, hurried] = [awaited.filter((it) => it.presence === "away"), awaited.filter((it) => it.is_hurried)];
  const standIn = hurried.length ? `A bot will move for ${list(hurried)}, unless they move first.`
    : away.length > 0 && `If ${list(away)} cannot get back soon, a bot will stand in.`;
  return {
    status: screen.is_paused ? "The game is paused until a player returns." : `Waiting for ${list(awaited)}.`,
    notice: watching || standIn,
    controls: [overdue.length > 0 && "hurry"],
  };
}

function onSubmit(id, handle) {
  $(id).onsubmit = (event) => {
    event.preventDefault();
    handle();
  };
}

$("brand").href = base || "/";
$("name").value = recall("name") ?? "";
$("show-rules").onclick = () => $("rules").showModal();
$("create").onclick = () => enter(null);
onSubmit("join", () => enter($("code").value));
onSubmit("sit", async () => (await request({ sit: $("name").value })) && remember("name", $("name").value));
onSubmit("settings", saveSettings);
$("settings").oninput = ({ target }) => {
  draft = { ...draft, [target.name]: valueOf(target) };
  clearTimeout(draftTimer);
  if (!Number.isNaN(draft[target.name])) draftTimer = setTimeout(saveSettings, 400);
};
$("fewer").onclick = () => request({ seats: latest.players.length - 1 });
$("more").onclick = () => request({ seats: latest.players.length + 1 });
$("deal").onclick = async () => {
  if (!(await saveSettings())) return;
  if ($("sit").hidden || !$("name").value.trim()) return request("deal");
  confirmRequest("You have not sat down, so you will only watch.", "Start, and watch", "deal", (next) => next.phase === "lobby");
};
$("again").onclick = () => request("again");
$("cancel").onclick = () => confirmRequest("This ends the game for everyone, with no result.", "Cancel the game", "cancel", (next) => next.phase === "playing");
$("copy").onclick = () => {
  // The newer clipboard is closed to a page without HTTPS, as on a home network.
  $("link").select();
  write("copy", document.execCommand("copy") ? "Copied" : "Copy it below");
};
$("expand").onclick = () => ($("expand").ariaExpanded = $("news").classList.toggle("open"));
addEventListener("resize", hintAtMoreActions);
new ResizeObserver(() => ($("log").scrollTop = $("log").scrollHeight)).observe($("log"));

if (linkedCode) enter(linkedCode);
else turnTo("home");
