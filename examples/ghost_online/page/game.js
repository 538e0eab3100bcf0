// The game: your card, the table, and the controls for your move.

import { drawBallot, wireBallot } from "./ballot.js";
import {
  $, avatar, confirmChoice, count, hasKeyboard, isFocusLost, isolate, make, namesOf, onSubmit, redraw,
  seatsOf, show, write,
} from "./dom.js";
import { hurryQuestion, isRunOff, notices, stage, status } from "./status.js";
import { drawReveal, drawTalk } from "./talk.js";

let drawDock;
/** The screen as the server sent it, and the screen as it is shown. See `cover`. */
let received, latest;
/** The deal whose card is open, so that the next deal's card starts covered. */
let peekingAt = null;
/** The talk follows its newest line, unless you have scrolled back to read. */
let isFollowing = true;
/** True or false if you have unfolded or folded the table in this step. */
let wantsTable = null;
/** The conference ended while you were typing to the ghosts, and no clue has been given since. */
let wasInterrupted = false;

const isPeeking = (screen) => peekingAt === screen.dealId;
const lettersOf = (text) => text.normalize("NFKC").toLowerCase().replace(/[\p{P}\p{Z}\p{C}]/gu, "");

export function wireGame(request, dock) {
  drawDock = dock;
  wireBallot(request);
  const feed = $("feed");
  // A change of size, as when the keyboard opens, can scroll the feed too. That is not the reader.
  const size = () => `${feed.clientWidth} ${feed.clientHeight}`;
  let knownSize;
  feed.onscroll = () => {
    if (size() === knownSize) isFollowing = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 80;
  };
  new ResizeObserver(() => {
    knownSize = size();
    follow();
  }).observe(feed);
  new ResizeObserver(() => latest && foldTable(latest)).observe(document.body);
  $("secret").onclick = () => {
    peekingAt = isPeeking(latest) ? null : latest.dealId;
    isFollowing ||= latest.view.step === "conference";
    drawGame(received);
  };
  $("stage").onclick = () => {
    wantsTable = $("table").hidden;
    foldTable(latest);
  };

  const send = async (id, move) => {
    const text = $(id).value;
    // On a slow network, a ghost may have begun the next line already.
    if (await request({ play: { [move]: text } })) $(id).value = $(id).value.replace(text, "");
  };
  onSubmit("whisper", () => send("whisper-text", "whisper"));
  onSubmit("say", () => {
    const { guesses, secret } = latest.view;
    const word = secret.word && lettersOf(secret.word);
    if (!word || !lettersOf($("text").value).includes(word)) return send("text", guesses ? "guess" : "say");
    confirmChoice("Your clue contains your secret word. The ghosts would hear it.",
      [{ label: "Say it anyway", act: () => send("text", "say") }], (next) => next.view?.may_speak, "Change my clue");
  });
  $("pass").onclick = () => request({ play: "pass" });
  $("again").onclick = () => request("again");
  $("hurry").onclick = () => {
    const { text, choices } = hurryQuestion(latest);
    const buttons = choices.map(({ label, what }) => ({ label, act: () => request(what) }));
    confirmChoice(text, buttons, (next) => next.view && hurryQuestion(next), "Keep waiting");
  };
  $("cancel").onclick = () => confirmChoice("This ends the game for everyone, with no result.",
    [{ label: "Cancel the game", act: () => request("cancel") }], (next) => next.phase === "playing", "Keep playing");
}

/** While the card is covered, a ghost is shown a civilian's screen, so a neighbour learns nothing. */
function cover(screen) {
  const { view } = screen;
  if (isPeeking(screen) || view.step !== "conference" || !view.secret) return screen;
  const neutral = { secret: {}, awaited: [], ghost_talk: [], candidates: [], may_speak: false, voted_for: null };
  return { ...screen, view: { ...view, ...neutral } };
}

export function drawGame(next) {
  const screen = cover(next);
  const { view } = screen;
  const isConference = view.step === "conference";
  if (latest?.dealId !== screen.dealId || latest.view.step !== view.step) startStep(screen);
  wasInterrupted &&= !view.heard.some((line) => line.speaker);
  isFollowing ||= latest?.view.candidates.length !== view.candidates.length;
  [received, latest] = [next, screen];

  const isMine = view.awaited.includes(screen.you);
  const hasTeam = view.secret?.ghost?.ghosts.length > 1;
  drawDock({
    status: status(screen),
    notices: [wasInterrupted && isPeeking(screen) && "The conference ended. What you were typing was not sent.", ...notices(screen)],
    // A buzz or a bright dock in the conference would tell the whole room who the ghosts are.
    isUrgent: isMine && !isConference,
    controls: [
      view.may_speak && isConference && hasTeam && "whisper",
      view.candidates.length > 0 && (isConference ? "nominate" : "vote"),
      (view.may_speak || view.guesses > 0) && !isConference && "say",
      view.may_pass && "pass",
      !isMine && hurryQuestion(screen) && "hurry",
      view.ending && screen.may_lead && "again",
    ],
  });
  write("stage", stage(view));
  $("game").dataset.step = isRunOff(view) ? "run-off" : view.step;
  redraw("table", [screen.players, view], () => seatsOf(screen).map((seat) => place(screen, seat)));
  foldTable(screen);
  drawSecret(screen);
  // The channel would give a ghost away to a neighbour, so it hides with the card.
  show("channel", hasTeam && (isPeeking(screen) || view.ending));
  drawTalk(screen);
  const isNewBallot = drawBallot(screen);
  const isNewReveal = drawReveal(screen) && view.ending;
  $("text").placeholder = $("text").ariaLabel = view.guesses ? "The civilians' word" : "Your clue";
  write("send", view.guesses ? "Guess" : "Say");

  if (isNewReveal) $("reveal").scrollIntoView();
  else if (isNewBallot) $("ballot").scrollIntoView();
  else follow();
  // After an interruption, the rest of a ghost's sentence must not land in the box for clues.
  if (hasKeyboard() && isFocusLost() && !wasInterrupted) {
    [$("text"), $("ballot").querySelector("input")].find((control) => control?.offsetParent)?.focus({ preventScroll: true });
  }
}

function startStep({ view }) {
  const box = $("whisper-text");
  wasInterrupted = view.step === "speaking" && (box.value !== "" || document.activeElement === box);
  box.blur();
  box.value = $("text").value = "";
  wantsTable = null;
}

/** The vote and the reveal are read from their tops, so they stay where they are. */
function follow() {
  const isReading = latest?.view.ending || !$("ballot").hidden;
  if (isFollowing && !isReading) $("feed").scrollTop = $("feed").scrollHeight;
}

/** The table folds away where the talk, the ballot or the reveal needs its space. */
function foldTable({ view, players }) {
  const needsSpace = view.ending || view.guesses > 0 || (view.step === "voting" && view.candidates.length > 0);
  const heightNeeded = (players.length > 5 ? 700 : 540) + (needsSpace ? 200 : 0);
  const isOpen = wantsTable ?? document.body.clientHeight >= heightNeeded;
  show("table", isOpen);
  $("stage").ariaExpanded = isOpen;
}

/** The secret is not in the page at all until you press, and the card looks alike for every role. */
function drawSecret(screen) {
  const { secret, ending, guesses } = screen.view;
  const isOpen = isPeeking(screen);
  // A caught ghost's card has nothing that the status does not say.
  show("secret", secret && !ending && guesses === 0);
  $("secret").ariaPressed = isOpen;
  redraw("secret", [secret, isOpen], () => {
    if (!isOpen || !secret) return [make("b", "Your secret card"), make("small", "Press to look")];
    if (secret.word) return [make("b.word", isolate(secret.word)), make("small", "Press to hide")];
    return [make("b", "You are a ghost"), make("small", `The word has ${count(secret.ghost.letters, "letter")}`)];
  });
  const others = (isOpen && !$("secret").hidden && secret.ghost?.ghosts.filter((seat) => seat !== screen.you)) || [];
  write("team", others.length > 0 ? `With you: ${namesOf(screen, others)}` : "");
}

function place(screen, seat) {
  const { view } = screen;
  const { name, presence } = screen.players[seat - 1];
  const isOut = !view.living.includes(seat);
  const isAwaited = view.awaited.includes(seat) && view.step !== "conference";
  const wasGhost = view.heard.some(({ message: { out } }) => out?.seat === seat && out.was_ghost);
  const role = view.revealed?.roles[seat - 1];
  const hasFloor = isAwaited && view.step !== "voting";
  const note = role
    || (hasFloor && (view.step === "guessing" ? "guessing" : "speaking"))
    || (isOut && (wasGhost ? "ghost" : "out"))
    || (view.step === "voting" && !isAwaited && "✓ voted")
    || { away: "away", gone: screen.is_paused ? "away" : "bot plays", bot: "bot" }[presence];

  const face = avatar(screen, seat);
  face.classList.toggle("ghost", wasGhost || role === "ghost");
  const item = make("li", face, make("span.who", seat === screen.you ? "You" : isolate(name)), make("small", note));
  item.classList.toggle("out", isOut);
  item.classList.toggle("floor", hasFloor);
  return item;
}
