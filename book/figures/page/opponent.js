import { button, h } from "./draw.js";

/** The pause between two slices of the search. The page draws and takes input during it. */
const PAUSE_MS = 20;
const DISCS = ["X", "O"];

export function create(send) {
  let timer;
  return (view) => {
    clearTimeout(timer);
    if (view.is_thinking) timer = setTimeout(() => send("think"), PAUSE_MS);

    const column = ({ number, discs }) => {
      const cells = discs.map((seat) => h("span", { class: `disc ${DISCS[seat] ?? ""}` }, DISCS[seat] ?? ""));
      const held = discs.map((seat) => DISCS[seat] ?? "").join(" ").trim() || "empty";
      return button([cells.reverse(), number], () => send({ drop: number }), { "aria-label": `Column ${number}: ${held}` });
    };
    const most = Math.max(1_000, ...view.columns.map(({ visits }) => visits));
    const rating = ({ number, visits, value, proven }) =>
      h("div", { class: number === view.best ? "rating best" : "rating" },
        h("div", { class: "bar" }, h("div", { style: `height: ${(100 * visits) / most}%` })),
        h("div", { class: "visits" }, visits),
        h("div", {}, proven ?? (value === null ? "–" : `${Math.round(100 * value)}%`)));

    return [
      h("div", { class: "columns grid" }, view.columns.map(column)),
      h("div", { class: "columns" }, view.columns.map(rating)),
      h("p", { class: "legend" },
        h("strong", {}, view.simulations), " simulated games. Under each column: how many of the games began there, and the bot's expected score."),
    ];
  };
}
