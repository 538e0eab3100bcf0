import { button, choice, h, svg } from "./draw.js";

const SIZE = 330;
const SIGNS = { go: "Go", jail: "Jail", go_to_jail: "→J", tax: "$", card: "?" };
const GROUPS = ["#c69c7b", "#b7e1f7", "#f0a6d2", "#fbbf77", "#f58b8b", "#f7e97a", "#8fd19e", "#8fa9f2"];

/** The squares go clockwise round the edge, from the bottom right. */
function board({ squares, at, state }) {
  const side = squares.length / 4;
  const cell = SIZE / (side + 1);
  const corner = (place) => {
    const step = place % side;
    const [x, y] = [[side - step, side], [0, side - step], [step, 0], [side, step]][Math.floor(place / side)];
    return `transform: translate(${(x + 0.5) * cell}px, ${(y + 0.5) * cell}px)`;
  };
  const square = ({ name, kind, group }, place) =>
    svg("g", { style: corner(place) },
      svg("title", {}, name),
      svg("rect", { x: -cell / 2, y: -cell / 2, width: cell, height: cell, class: "outlined", fill: GROUPS[group] ?? (kind === "deed" ? "#dfe6dc" : "#fff") }),
      svg("text", { class: "dark" }, cell > 70 ? name : (SIGNS[kind] ?? "")));
  const token = svg("g", { class: `token ${state}`, style: corner(at) },
    svg("rect", { x: 2 - cell / 2, y: 2 - cell / 2, width: cell - 4, height: cell - 4, rx: 6 }));
  return svg("svg", { viewBox: `-1 -1 ${SIZE + 2} ${SIZE + 2}`, role: "img", "aria-label": `A board of ${squares.length} squares` }, squares.map(square), token);
}

export const create = (send) => (view) => {
  const state = (name) =>
    h("div", { class: name === view.state ? `status marked ${name}` : "status" }, name === view.state ? `${name} { ${view.count} }` : name);
  const toss = (label, is_double) => button(label, () => send({ throw: { is_double } }), { class: "main" });
  return [
    choice("Maker", view.makers, view.maker, (maker) => send({ maker })),
    h("div", { class: "board" },
      board(view),
      h("div", { class: "middle" }, h("strong", {}, view.place), state("Free"), state("Prisoner"))),
    h("div", { class: "pair" }, toss("Throw a double", true), toss("Throw no double", false)),
  ];
};
