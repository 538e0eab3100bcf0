import { h } from "./draw.js";

const monster = ({ name, is }) =>
  h("div", { class: "card" },
    h("strong", {}, name),
    h("div", {}, `health ${is.health}, damage ${is.damage}`),
    h("div", {}, `tags: ${is.tags.join(", ") || "none"}`));

export const create = (send) => (view) => {
  const lines = view.text.split("\n");
  const number = (_, at) => h("div", { class: view.faults.some(({ line }) => line === at + 1) ? "faulty" : "" }, at + 1);
  const editor = h("textarea", {
    "aria-label": "monsters.toml",
    rows: lines.length + 1,
    wrap: "off",
    spellcheck: false,
    autocapitalize: "off",
    autocorrect: "off",
    oninput: (event) => send({ edit: event.target.value }),
  }, view.text);

  return [
    h("div", { class: "editor" }, h("div", { class: "numbers", "aria-hidden": true }, lines.map(number)), editor),
    h("div", { class: "results" }, view.monsters.map(monster), view.faults.map(({ text }) => h("div", { class: "card fault" }, text))),
  ];
};
