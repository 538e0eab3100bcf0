// The transcript in words, and the reveal at the end.

import { $, avatar, count, isolate, make, nameOf, namesOf, redraw, seatsOf, show } from "./dom.js";

const ENDINGS = {
  word_guessed: "They guessed the word.",
  ghosts_equal_others: "They now equal the others in number.",
  stalemate: "Three rounds passed with nobody out.",
  ghosts_out: "Every ghost is out, and none guessed the word.",
};

export function drawTalk(screen) {
  const { heard, ghost_talk, secret } = screen.view;
  const lines = heard.length || secret?.ghost ? heard : [{ message: "conferring" }];
  extend($("ghost-talk"), screen.dealId, ghost_talk, screen);
  extend($("talk"), `${screen.dealId} ${heard.length > 0}`, lines, screen);
}

/** Adds only the new lines, so that a screen reader says only those. */
function extend(log, key, lines, screen) {
  if (log.drawnFrom !== key) log.replaceChildren();
  log.drawnFrom = key;
  log.append(...lines.slice(log.children.length).map((line) => describe(line, screen)));
}

function describe({ speaker, message, private: isPrivate }, screen) {
  const [kind, it] = typeof message === "string" ? [message] : Object.entries(message)[0];
  const name = (seat) => nameOf(screen, seat);
  const note = (text) => make("p.note", text);
  const news = (text) => make("p.news", text);
  switch (kind) {
    case "conferring":
      return briefing(screen);
    case "speech": {
      const text = Object.assign(make("span.text", it), { dir: "auto" });
      const bubble = make("p.bubble", make("b", name(speaker)), text);
      return make(speaker === screen.you ? "div.speech.mine" : "div.speech", avatar(screen, speaker), bubble);
    }
    case "votes":
      return isPrivate ? make("span") : tally(it, screen);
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
      return news("A second tie, so nobody is out.");
    case "out":
      return news(`${name(it.seat)} is out, and was ${it.was_ghost ? "a ghost!" : "not a ghost."}`);
    case "guessed":
      return news(`${name(it.seat)} guesses “${isolate(it.word)}”, which is ${it.is_right ? "right!" : "wrong."}`);
    case "passed":
      return note(`${name(it.seat)} passes ${count(it.guesses, "guess", "guesses")} to the next ghost out.`);
    default:
      return make("span");
  }
}

/** Something to read while the ghosts confer. */
function briefing({ ghosts, fools, you }) {
  const lines = [
    `${count(ghosts, "player")} here ${ghosts === 1 ? "is a ghost, and has" : "are ghosts, and have"} no word.`,
    fools > 0 && `${count(fools, "other")} ${fools === 1 ? "has" : "have"} a slightly different word without knowing it.`,
    you && "Look at your word, and think of a clue that a ghost could not use.",
  ];
  return make("div.briefing", Object.assign(make("img.hero"), { src: "/ghost.svg", alt: "" }),
    lines.filter(Boolean).map((line) => make("p", line)));
}

/** Each candidate with their voters, the most votes first. */
function tally(votes, screen) {
  const votersFor = (seat) => votes.filter((vote) => vote.choice.for === seat).map((vote) => vote.voter);
  const seats = seatsOf(screen).filter((seat) => votersFor(seat).length > 0);
  seats.sort((a, b) => votersFor(b).length - votersFor(a).length);
  return make("ul.tally.card", seats.map((seat) => {
    const voters = votersFor(seat);
    const bar = make(voters.length === votersFor(seats[0]).length ? "span.bar.top" : "span.bar");
    bar.style.setProperty("--share", voters.length / votes.length);
    return make("li",
      make("b.who", nameOf(screen, seat)), bar, make("b", count(voters.length, "vote")),
      make("small", `from ${namesOf(screen, voters)}`));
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
        team("Civilians had", "civilian", revealed.civilians_word),
        team("Fools had", "fool", revealed.fools_word),
        team("Ghosts", "ghost")),
    ];
  });
}
