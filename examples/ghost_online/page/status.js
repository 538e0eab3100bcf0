// What the game is waiting for, in words.

import { count, nameOf, namesOf, seatsOf, unseated } from "./dom.js";
import { roundsWithNobodyOut } from "./talk.js";

/** After this many rounds in a row with nobody out, one more gives the ghosts the game. */
const LAST_SAFE_ROUND = 2;

export const isRunOff = ({ step, heard }) =>
  step === "voting" && Boolean(heard.findLast(({ message }) => message.tie || message.round).message.tie);

/** A bot has cast this seat's vote in the ballot that is open. */
const isVoteByBot = ({ stand_ins, you, view }) =>
  stand_ins.some(({ seat, line }) => seat === you && line === view.heard.length);

const some = (screen, seats) => (seats.length > 2 ? `${seats.length} players` : namesOf(screen, seats));

export function stage(view) {
  const { step, round, lap, ending } = view;
  if (ending) return "The game is over";
  if (step === "conference") return "The ghosts confer";
  const part = { voting: isRunOff(view) ? "Run-off" : "The vote", defence: "Tie-break", guessing: "The guess" }[step];
  return `Round ${round} · ${part ?? `Lap ${lap.number} of ${lap.of}`}`;
}

export function status(screen) {
  const { view, you } = screen;
  if (view.ending) return screen.may_lead ? "Another game?" : "Waiting for the host to start another game.";
  if (screen.is_paused) return "The game is paused until a player returns.";
  if (view.awaited.includes(you)) return yourMove(view);
  if (view.step === "conference") {
    if (view.secret?.ghost) return `Waiting for ${namesOf(screen, view.awaited)} to choose.`;
    return `Waiting for the ghosts to choose who speaks first.${you ? " Ghosts do that with their card open." : ""}`;
  }
  const standing = you && !view.living.includes(you) ? "You are out, but can listen. " : "";
  const voter = isVoteByBot(screen) ? "A bot, in your place," : "You";
  const vote = view.voted_for ? `${voter} voted for ${nameOf(screen, view.voted_for)}. ` : "";
  const task = { voting: "vote", guessing: "guess the word" }[view.step] ?? "give a clue";
  return `${standing}${vote}Waiting for ${some(screen, view.awaited)} to ${task}.`;
}

function yourMove(view) {
  const { step, guesses, secret, disagreements, awaited } = view;
  switch (step) {
    case "conference":
      if (disagreements === 0) return "Who should speak first?";
      return `${awaited.length > 1 ? "Vote again" : "Your vote"}: who should speak first?`;
    case "voting":
      return isRunOff(view) ? "Run-off: which of the tied is a ghost?" : "Who is a ghost? Your vote is sealed.";
    case "defence":
      return "You are tied. Give one more clue.";
    case "guessing":
      return `Caught! Guess the word, of ${count(secret.ghost.letters, "letter")}, to win. ${count(guesses, "try", "tries")}.`;
    default:
      return "Your turn. Give a clue, not the word!";
  }
}

/** What you should know apart from the status: warnings, stand-ins, and people without a seat. */
export function notices(screen) {
  const { view, you } = screen;
  const lines = view.ending ? [screen.may_lead && unseated(screen)] : [standIn(screen), tieWarning(view)];
  if (!you) {
    const hasRoom = screen.players.filter((player) => player.presence !== "bot").length < screen.max_seats;
    lines.push(
      screen.was_removed && "The host removed you from your seat.",
      "You are watching.",
      hasRoom && "You can take a seat in the next game.",
    );
  }
  return lines;
}

function standIn(screen) {
  const { view, players, you, is_paused, warning_seconds } = screen;
  const seconds = count(warning_seconds, "second");
  if (is_paused) return null;
  if (view.step === "conference") {
    return players.some((player) => player.is_hurried) && `Ghosts: vote within ${seconds}, or a bot votes for you.`;
  }
  const hurried = view.awaited.filter((seat) => players[seat - 1].is_hurried);
  const away = view.awaited.filter((seat) => players[seat - 1].presence === "away");
  if (hurried.includes(you)) return `The others have stopped waiting. Move within ${seconds}, or a bot moves for you.`;
  if (hurried.length > 0) return `A bot will move for ${some(screen, hurried)}, unless they move first.`;
  return away.length > 0 && `If ${some(screen, away)} cannot get back soon, a bot will stand in.`;
}

function tieWarning(view) {
  const isLastChance = roundsWithNobodyOut(view.heard) === LAST_SAFE_ROUND;
  if (view.step === "defence" || isRunOff(view)) {
    return isLastChance ? "One more tie gives the ghosts the game!" : isRunOff(view) && "If this vote ties too, nobody is out.";
  }
  return isLastChance && view.step === "voting" && "If nobody is out this round, the ghosts win.";
}

/** The question that "Stop waiting" asks, or null if you cannot stop waiting now. */
export function hurryQuestion(screen) {
  const { view, players, you, may_hurry, warning_seconds } = screen;
  const seconds = count(warning_seconds, "more second");
  if (view.step === "conference") {
    const text = `Everyone is warned, and the ghosts get ${seconds}. Then a bot votes for each ghost who has not voted.`;
    return may_hurry ? { text, choices: [{ label: "Stop waiting for the ghosts", what: "hurry" }] } : null;
  }
  const overdue = seatsOf(screen).filter((seat) => seat !== you && players[seat - 1].may_hurry);
  const choices = overdue.map((seat) => ({
    label: `Stop waiting for ${nameOf(screen, seat)}`,
    what: { hurry_player: players[seat - 1].name },
  }));
  const text = `That player is warned, and gets ${seconds}. Then a bot makes this one move for them.`;
  return choices.length > 0 ? { text, choices } : null;
}
