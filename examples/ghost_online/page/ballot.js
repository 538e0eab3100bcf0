// The two votes: the table's ballot, and the ghosts' choice of a first speaker.

import { $, avatar, isolate, make, nameOf, onSubmit, redraw, show, write } from "./dom.js";

let latest;

const chosen = () => Number($("ballot").querySelector(":checked")?.value);

export function wireBallot(request) {
  const vote = (seat) => (seat ? request({ play: { vote: seat } }) : write("refusal", "Choose a player first."));
  $("ballot").onchange = ({ target }) => {
    labelVote();
    target.closest("label").scrollIntoView({ block: "nearest" });
  };
  onSubmit("ballot", () => vote(chosen()));
  onSubmit("nominate", () => vote(Number($("first-speaker").value)));
}

/** Says whether a new ballot has appeared in the feed. */
export function drawBallot(screen) {
  latest = screen;
  const { step, candidates, heard, disagreements } = screen.view;
  const [nominees, suspects] = step === "conference" ? [candidates, []] : [[], candidates];
  redraw("first-speaker", [screen.dealId, nominees, disagreements], () => [
    new Option("Choose a player", ""),
    nominees.map((seat) => new Option(seat === screen.you ? "Me" : nameOf(screen, seat), seat)),
  ]);

  show("ballot", suspects.length > 0);
  const isNew = redraw("candidates", [screen.dealId, suspects, heard.length], () => suspects.map((seat) => {
    const radio = Object.assign(make("input"), { type: "radio", name: "seat", value: seat });
    const clues = heard.filter((line) => line.speaker === seat).map((line) => isolate(line.message.speech));
    const about = make("span.about", make("b", nameOf(screen, seat)), make("small", clues.reverse().join(" · ")));
    return make("label", radio, avatar(screen, seat), about);
  }));
  labelVote();
  return isNew && suspects.length > 0;
}

function labelVote() {
  write("vote", chosen() ? `Vote ${nameOf(latest, chosen())} out` : "Choose a player above");
  $("vote").className = chosen() ? "primary" : "";
}
