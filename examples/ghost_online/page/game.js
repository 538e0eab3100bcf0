// The game: your word, the table, the ballot, and what you are waiting for.

import {
  $, avatar, count, hasKeyboard, isFocusLost, isolate, make, nameOf, namesOf, onSubmit, redraw,
  seatsOf, show, write,
} from "./dom.js";
import { drawReveal, drawTalk } from "./talk.js";

let latest;
/** The deal whose secret is showing, so that the next deal's starts hidden. */
let peekingAt = null;
/** The talk follows its newest line, unless you have scrolled back to read. */
let isFollowing = true;

const isPeeking = (screen) => peekingAt === screen.dealId;
const chosen = () => Number($("ballot").querySelector(":checked")?.value);

export function wireGame(request) {
  const feed = $("feed");
  feed.onscroll = () => (isFollowing = feed.scrollHeight - feed.scrollTop - feed.clientHeight < 80);
  new ResizeObserver(follow).observe(feed);
  $("secret").onclick = () => {
    peekingAt = isPeeking(latest) ? null : latest.dealId;
    drawSecret(latest);
  };
  onSubmit("say", async () => {
    const move = latest.view.guesses ? "guess" : "say";
    if (await request({ play: { [move]: $("text").value } })) $("text").value = "";
  });
  $("ballot").onchange = () => labelVote(latest);
  onSubmit("ballot", () => {
    if (chosen()) request({ play: { vote: chosen() } });
    else write("refusal", "Choose a player first.");
  });
  $("pass").onclick = () => request({ play: "pass" });
  $("hurry").onclick = () => request("hurry");
  $("again").onclick = () => request("again");
}

export function drawGame(screen, drawDock) {
  const { view } = screen;
  // Words meant for the ghosts must not be left in the box when the whole table is listening.
  if (latest?.view.step !== view.step) $("text").value = "";
  isFollowing ||= latest?.view.candidates.length !== view.candidates.length;
  latest = screen;

  const isMine = view.awaited.includes(screen.you);
  drawDock({
    status: status(screen, isMine),
    isUrgent: isMine,
    // A buzz at the deal would tell the whole room who the ghosts are.
    mayBuzz: view.step !== "conference",
    controls: [
      (view.may_speak || view.guesses > 0) && "say",
      view.candidates.length > 0 && "vote",
      view.may_pass && "pass",
      screen.may_hurry && !isMine && "hurry",
      view.ending && screen.may_lead && "again",
    ],
  });
  write("stage", stage(view));
  redraw("table", [screen.players, view], () => seatsOf(screen).map((seat) => place(screen, seat)));
  drawSecret(screen);
  drawTalk(screen);
  const isNewBallot = drawBallot(screen) && !$("ballot").hidden;
  const isNewReveal = drawReveal(screen) && view.ending;

  const prompt = view.guesses ? "The civilians' word" : view.step === "conference" ? "Talk to the ghosts" : "Your clue";
  $("text").placeholder = $("text").ariaLabel = prompt;
  write("send", view.guesses ? "Guess" : "Say");
  $("send").className = view.step === "conference" ? "" : "primary";

  if (isNewReveal) $("reveal").scrollIntoView();
  else if (isNewBallot && view.step === "voting") $("ballot").scrollIntoView();
  else follow();
  if (hasKeyboard() && isFocusLost()) {
    const next = [$("text"), $("ballot").querySelector("input"), $("again")];
    next.find((control) => control?.offsetParent)?.focus({ preventScroll: true });
  }
}

/** The vote and the reveal are read from their tops, so they stay where they are. */
function follow() {
  const isReading = latest?.view.ending || (latest?.view.step === "voting" && !$("ballot").hidden);
  if (isFollowing && !isReading) $("feed").scrollTop = $("feed").scrollHeight;
}

function stage({ step, round, lap, ending }) {
  if (ending) return "The game is over";
  if (step === "conference") return "The ghosts are conferring";
  const part = { voting: "The vote", defence: "Tie-break", guessing: "The ghost's guess" }[step];
  return `Round ${round} · ${part ?? `Lap ${lap.number} of ${lap.of}`}`;
}

function status(screen, isMine) {
  const { view, you } = screen;
  if (view.ending) return screen.may_lead ? "Another game?" : "Waiting for the host to start another game.";
  if (isMine) return yourMove(view);
  const standing = !you ? "You are watching. " : view.living.includes(you) ? "" : "You are out, but can listen. ";
  if (view.step === "conference") {
    return view.secret?.ghost
      ? `Waiting for ${namesOf(screen, view.awaited)} to choose.`
      : `${standing}Waiting for the ghosts to choose who speaks first.`;
  }
  const vote = view.voted_for ? `You voted for ${nameOf(screen, view.voted_for)}. ` : "";
  const who = view.awaited.length > 3 ? `${view.awaited.length} players` : namesOf(screen, view.awaited);
  const task = { voting: "vote", guessing: "guess the word" }[view.step] ?? "give a clue";
  const away = view.awaited.filter((seat) => screen.players[seat - 1].presence === "away");
  const standIn = away.length ? ` If ${namesOf(screen, away)} cannot get back soon, a bot will stand in.` : "";
  return `${standing}${vote}Waiting for ${who} to ${task}.${standIn}`;
}

function yourMove({ step, guesses, secret }) {
  switch (step) {
    case "conference":
      return secret.ghost.ghosts.length > 1
        ? "You are a ghost! Agree with the others who speaks first."
        : "You are the only ghost! Choose who speaks first.";
    case "voting":
      return "Your vote. It stays sealed until all have voted.";
    case "defence":
      return "You are tied. Give one more clue.";
    case "guessing":
      return `Caught! Guess the word, of ${count(secret.ghost.letters, "letter")}, and the ghosts still win. `
        + `You have ${count(guesses, "guess", "guesses")}.`;
    default:
      return "Your turn. Give a clue, not the word!";
  }
}

/** The secret is not in the page at all until you press, and the card looks alike for every role. */
function drawSecret(screen) {
  const { secret, step, ending } = screen.view;
  const isOpen = isPeeking(screen);
  show("secret", secret && !ending);
  $("secret").ariaPressed = isOpen;
  redraw("secret", [secret, isOpen], () => {
    if (!isOpen || !secret) return [make("b", "Your secret word"), make("small", "Press to look")];
    if (secret.word) return [make("b.word", isolate(secret.word)), make("small", "Press to hide")];
    const others = secret.ghost.ghosts.filter((seat) => seat !== screen.you);
    const team = others.length ? `, with ${namesOf(screen, others)}` : "";
    const letters = count(secret.ghost.letters, "letter");
    return [make("b", `You are a ghost${team}`), make("small", `The word has ${letters}. Press to hide`)];
  });
  // Afterwards the channel would give a ghost away to a neighbour, so it hides with the card.
  show("channel", secret?.ghost && (step === "conference" || isOpen || ending));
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
    || { away: "away", gone: "bot plays", bot: "bot" }[presence];

  const face = avatar(screen, seat);
  face.classList.toggle("ghost", wasGhost || role === "ghost");
  const label = make("span.who", seat === screen.you ? "You" : isolate(name));
  const item = make("li", face, label, make("small", note));
  item.title = name;
  item.classList.toggle("out", isOut);
  item.classList.toggle("floor", hasFloor);
  return item;
}

function drawBallot(screen) {
  const { step, candidates, heard, disagreements } = screen.view;
  const isConference = step === "conference";
  show("ballot", candidates.length > 0);
  write("question", isConference ? "Who should speak first?" : "Who is a ghost?");
  $("candidates").className = isConference ? "chips" : "";
  const isNew = redraw("candidates", [screen.dealId, candidates, heard.length, disagreements], () =>
    candidates.map((seat) => {
      const radio = Object.assign(make("input"), { type: "radio", name: "seat", value: seat });
      const clues = heard.filter((line) => line.speaker === seat);
      const quotes = clues.map((line) => make("small", isolate(line.message.speech)));
      const about = make("span.about", make("b", nameOf(screen, seat)), quotes);
      return make("label", radio, !isConference && avatar(screen, seat), about);
    }));
  labelVote(screen);
  return isNew;
}

function labelVote(screen) {
  const name = chosen() && nameOf(screen, chosen());
  const action = screen.view.step === "conference" ? `Vote for ${name} to speak first` : `Vote ${name} out`;
  write("vote", name ? action : "Choose a player above");
  $("vote").className = name ? "primary" : "";
}
