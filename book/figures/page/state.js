import { button, choice, h } from "./draw.js";

const line = (name, amount, kind = "") => h("div", { class: `line ${kind}` }, h("span", {}, name), h("span", {}, amount));

export const create = (send) => (view) => {
  const breakdown = ({ name, base, lines, value }) =>
    h("div", { class: "card", role: "group", "aria-label": name },
      line(name, value, "total"),
      line("base", base),
      lines.map(({ source, change }) => line(source, change, source === view.stance ? "marked" : "")));
  const fighter = ({ name, health, max }) =>
    h("div", { role: "group", "aria-label": name },
      line(name, `${health} of ${max}`),
      h("meter", { max, value: health, "aria-label": `The ${name}'s health` }));

  return [
    choice("Stance", view.stances, view.stance, (stance) => send({ stance })),
    h("div", { class: "pair" }, view.stats.map(breakdown)),
    h("div", { class: "pair" }, view.fighters.map(fighter)),
    button("Strike", () => send("strike"), { class: "main" }),
  ];
};
