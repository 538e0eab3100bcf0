import { button, choice, h, svg } from "./draw.js";

const CELL = 40;
const TICK_MS = 450;
const COLOURS = { aster: "#b9a2f0", daisy: "#fffbe6", nightshade: "#c7b0c9", rose: "#f7a1ae", violet: "#9db8f5" };

const centre = ({ x, y }) => [(x + 0.5) * CELL, (y + 0.5) * CELL];
const at = (thing) => `transform: translate(${centre(thing).join("px, ")}px)`;

const flower = (it) =>
  svg("g", { style: at(it) },
    svg("circle", { r: 13, fill: COLOURS[it.name], class: "outlined" }),
    svg("text", { class: "dark" }, it.points),
    svg("text", { y: 22, class: "small" }, it.name));

const bee = (it) =>
  svg("g", { class: "bee", style: at(it) },
    [-6, 6].map((cx) => svg("ellipse", { cx, cy: -11, rx: 6, ry: 7, fill: "#e4f3ff", class: "outlined" })),
    svg("ellipse", { rx: 14, ry: 10, fill: "#fc3", class: "outlined" }),
    svg("text", { class: "dark" }, it.name));

const aim = (it) => svg("path", { class: "aim", d: `M${centre(it)} L${centre(it.target ?? it)}` });

export function create(send) {
  let timer = null;
  const stop = () => {
    clearInterval(timer);
    timer = null;
  };
  const step = () => {
    stop();
    send("tick");
  };
  const fly = () => {
    timer = setInterval(() => send("tick") || stop(), TICK_MS);
    send("tick");
  };
  const pause = () => {
    stop();
    send(null);
  };

  return (view) => {
    const places = view.bees.map((it) => `${it.name} is in column ${it.x + 1}, row ${it.y + 1}.`).join(" ");
    const viewBox = `0 0 ${view.width * CELL} ${view.height * CELL + 12}`;
    const strategies = ({ name, points, movement }) =>
      choice(`Bee ${name}`, view.movements, movement, (to) => send({ movement: { bee: name, movement: to } }), `Bee ${name}: ${points}`);
    return [
      svg("svg", { viewBox, role: "img", "aria-label": places }, view.bees.map(aim), view.flowers.map(flower), view.bees.map(bee)),
      view.bees.map(strategies),
      choice("Tag rules", view.all_rules, view.rules, (rules) => send({ rules })),
      h("div", { class: "choice" },
        h("span", { class: "tick" }, `Tick ${view.tick}`),
        button(timer ? "Pause" : "Fly", timer ? pause : fly, { class: "main" }),
        button("Step", step)),
    ];
  };
}
