// The transcript in words, and the reveal at the end.

import { $, avatar, count, isolate, make, nameOf, namesOf, redraw, seatsOf, show, write } from "./dom.js";

const ENDINGS = {
  word_guessed: "They guessed the word.",
  ghosts_equal_others: "They now equal the others in number.",
  stalemate: "Three rounds passed with nobody out.",
  ghosts_out: "Every ghost is out, and none guessed the word.",
};

export function drawTalk(screen) {
  const { heard, ghost_talk, secret } = screen.view;
  // A ghost's first lines are in the channel, unless there is no other ghost to talk to.
  const lines = heard.length || secret?.ghost?.ghosts.length > 1 ? heard : [{ message: "conferring" }];
  extend($("ghost-talk"), `${screen.dealId} ${Boolean(secret?.ghost)}`, ghost_talk, screen.talk_stand_ins, screen);
  extend($("talk"), `${screen.dealId} ${heard.length > 0} ${Boolean(secret?.ghost)}`, lines, screen.stand_ins, screen);
  write("digest", screen.view.guesses > 0 ? digest(screen.view) : "");
}

/** For a caught ghost: every clue from a player who knows a word, in one place. */
function digest({ heard, secret }) {
  const lines = heard.filter(({ speaker }) => speaker && !secret.ghost.ghosts.includes(speaker));
  return `Their clues: ${[...new Set(lines.map((line) => isolate(line.message.speech)))].join(" · ")}`;
}

/** How many rounds in a row, up to the last of `lines`, have removed nobody. */
export const roundsWithNobodyOut = (lines) =>
  lines.slice(lines.findLastIndex(({ message }) => message.out) + 1).filter(({ message }) => message === "nobody_out").length;

/** Adds only the new lines, so that a screen reader says only those. */
function extend(log, key, lines, standIns, screen) {
  if (log.drawnFrom !== key) log.replaceChildren();
  log.drawnFrom = key;
  for (let index = log.children.length; index < lines.length; index++) {
    const isByBot = (seat) => standIns.some((it) => it.seat === seat && it.line === index);
    const actor = (seat) => (isByBot(seat) ? `${nameOf(screen, seat)} (played by a bot)` : nameOf(screen, seat));
    log.append(describe(lines.slice(0, index + 1), actor, screen));
  }
}

/** The last of `lines`. `actor` names the player who made it, and says so if a bot stood in. */
function describe(lines, actor, screen) {
  const { speaker, message, private: isPrivate } = lines.at(-1);
  const [kind, it] = typeof message === "string" ? [message] : Object.entries(message)[0];
  const name = (seat) => nameOf(screen, seat);
  const note = (text) => make("p.note", text);
  const news = (text) => make("p.news", text);
  switch (kind) {
    case "conferring":
      return briefing(screen);
    case "speech": {
      const text = Object.assign(make("span.text", it), { dir: "auto" });
      const bubble = make("p.bubble", make("b", actor(speaker)), text);
      return make(speaker === screen.you ? "div.speech.mine" : "div.speech", avatar(screen, speaker), bubble);
    }
    case "votes":
      return isPrivate ? make("span") : tally(it, actor, screen);
    case "disagreed":
      return note(it.decider ? `You cannot agree, so ${name(it.decider)} decides.` : "You must all agree. Vote again.");
    case "first_speaker":
      return note(`The ghosts chose ${name(it)} to speak first.`);
    case "round":
      return make("h2.rule", `Round ${it}`);
    case "announcement":
      return make("h2.rule", it);
    case "tie":
      return news(`A tie! ${namesOf(screen, it)} speak once more, and then all vote again.`);
    case "nobody_out":
      return news(`A second tie, so nobody is out. Three such rounds in a row give the ghosts the game, and this was the ${
        ["first", "second", "third"][roundsWithNobodyOut(lines) - 1]}.`);
    case "out":
      return news(`${name(it.seat)} is out, and was ${it.was_ghost ? "a ghost!" : "not a ghost."}`);
    case "guessed":
      return news(`${actor(it.seat)} guesses “${isolate(it.word)}”, which is ${it.is_right ? "right!" : "wrong."}`);
    case "passed":
      return note(`${actor(it.seat)} passes ${count(it.guesses, "guess", "guesses")} to the next ghost out.`);
    default:
      return make("span");
  }
}

/** Something to read while the ghosts confer. */
function briefing({ ghosts, fools, you, view }) {
  const lines = [
    `${count(ghosts, "player")} here ${ghosts === 1 ? "is a ghost, and has" : "are ghosts, and have"} no word.`,
    fools > 0 && `${count(fools, "other")} ${fools === 1 ? "has" : "have"} a slightly different word without knowing it.`,
    view.secret?.ghost ? "You are the only ghost. Listen to the clues, and bluff."
      : you && "Look at your card, and think of a clue that a ghost could not use.",
  ];
  return make("div.briefing", Object.assign(make("img.hero"), { src: "/ghost.svg", alt: "" }),
    lines.filter(Boolean).map((line) => make("p", line)));
}

/** Each candidate with their voters, the most votes first. */
function tally(votes, actor, screen) {
  const votersFor = (seat) => votes.filter((vote) => vote.choice.for === seat).map((vote) => vote.voter);
  const seats = seatsOf(screen).filter((seat) => votersFor(seat).length > 0);
  seats.sort((a, b) => votersFor(b).length - votersFor(a).length);
  return make("ul.tally.card", seats.map((seat) => {
    const voters = votersFor(seat);
    const bar = make(voters.length === votersFor(seats[0]).length ? "span.bar.top" : "span.bar");
    bar.style.setProperty("--share", voters.length / votes.length);
    return make("li",
      make("b.who", nameOf(screen, seat)), make("b", count(voters.length, "vote")), bar,
      make("small", `from ${voters.map(actor).join(", ")}`));
  }));
}

export function drawReveal(screen) {
  const { ending, revealed } = screen.view;
  show("reveal", ending);
  return redraw("reveal", [screen.dealId, ending], () => {
    if (!ending) return [];
    const ghostsWon = ending !== "ghosts_out";
    const role = screen.you && revealed.roles[screen.you - 1];
    const fate = (role === "ghost") === ghostsWon ? "won!" : "lost.";
    const team = (title, role, word) => {
      const seats = seatsOf(screen).filter((seat) => revealed.roles[seat - 1] === role);
      const parts = [make("small", title), word && make("b.word", isolate(word)), make("span", namesOf(screen, seats))];
      return seats.length > 0 && make("div.team", parts);
    };
    return [
      make("h2", ghostsWon ? "The ghosts win" : "The civilians and fools win"),
      make("p", ENDINGS[ending], role && make("b", ` You were a ${role}, and ${fate}`)),
      make("div.teams",
        team("Ghosts", "ghost"),
        team("Civilians had", "civilian", revealed.civilians_word),
        team("Fools had", "fool", revealed.fools_word)),
    ];
  });
}
