import { button, h, svg } from "./draw.js";

function table({ players, current, is_forward }) {
  const seat = (name, place) => {
    const angle = (2 * Math.PI * place) / players.length;
    return svg("g", { class: name === current ? "seat current" : "seat", transform: `translate(${68 * Math.sin(angle)} ${-68 * Math.cos(angle)})` },
      svg("circle", { r: 22 }),
      svg("text", {}, [...name].slice(0, 4).join("")));
  };
  const arrow = svg("path", { class: "arrow", d: "M20 12 A23 23 0 1 1 20 -12 m-13 -3 l13 3 l2 -13", transform: `scale(${is_forward ? 1 : -1} 1)` });
  const label = `The turn moves ${is_forward ? "clockwise" : "anticlockwise"}`;
  return svg("svg", { viewBox: "-94 -94 188 188", role: "img", "aria-label": label }, svg("circle", { r: 68, class: "top" }), arrow, players.map(seat));
}

export function create(send) {
  function join(event) {
    event.preventDefault();
    const box = event.target.elements.player;
    if (send({ join: box.value })) box.value = "";
  }
  function leave(name, event) {
    const list = event.target.closest(".seats");
    send({ leave: name });
    // The last row has gone, and its button may have had the focus.
    if (!event.target.isConnected) ([...list.querySelectorAll("button")].at(-1) ?? list.nextSibling.elements.player).focus();
  }

  return (view) => {
    const row = (name) =>
      h("div", { class: name === view.current ? "player marked" : "player" },
        h("bdi", {}, name),
        button("Speak", () => send({ speak: name }), { "aria-label": `Speak as ${name}` }),
        button("Remove", (event) => leave(name, event), { "aria-label": `Remove ${name}` }));
    const next = view.next.map((name, place) => [place > 0 && ", ", h("bdi", {}, name)]);
    return [
      h("div", {}, table(view), h("p", { class: "next" }, "Next: ", next.length > 0 ? next : "nobody"), button("Reverse", () => send("reverse"))),
      h("div", {},
        h("div", { class: "seats" }, view.players.map(row)),
        h("form", { onsubmit: join },
          h("input", { name: "player", "aria-label": "A new player's name", placeholder: "A new player", autocomplete: "off" }),
          h("button", {}, "Seat"))),
    ];
  };
}
