// Draws a game's scene, its log and its actions. Nothing is ever parsed as HTML, so text stays text.

export const $ = (id) => document.getElementById(id);

/** An element, from "tag.class.class" and children. Strings become text; false and null, nothing. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export const button = (selector, onclick, ...children) => Object.assign(make(selector, ...children), { onclick });

/** Rebuilds an element's children only when `facts` change, so that focus and scrolling survive. */
export function redraw(id, facts, build) {
  const key = JSON.stringify(facts);
  if ($(id).drawnFrom === key) return;
  $(id).drawnFrom = key;
  $(id).replaceChildren(...build().flat().filter(Boolean));
}

export function drawScene({ scene, actions }, play) {
  const offered = new Set(actions.map((action) => action.text));
  const tile = ({ text, color, plays }) => {
    const element = offered.has(plays) ? button("button.tile", () => play(plays), text) : make("span.tile", text);
    if (offered.has(plays) && plays !== text) element.ariaLabel = `${text}: ${plays}`;
    if (color) element.classList.add(color);
    return element;
  };
  const part = ({ text, row, grid, table }) => {
    if (row) return make("section", row.title && make("h2", row.title), make("div.tiles", row.tiles.length ? row.tiles.map(tile) : make("small", "None")));
    if (table) return make("div.wide", make("table", table.map((cells, index) => make("tr", cells.map((cell) => make(index ? "td" : "th", cell))))));
    if (!grid) return make("p", text);
    const cells = make("div.grid", grid.map((cells) => make("div", cells.map(tile))));
    cells.style.setProperty("--columns", Math.max(1, ...grid.map((cells) => cells.length)));
    cells.style.setProperty("--rows", grid.length);
    return make("div.wide", cells);
  };
  redraw("scene", [scene.parts, [...offered]], () => scene.parts.map(part));
}

/** Groups stand in the order of their first actions. */
export function drawActions(actions, play) {
  redraw("actions", actions, () => {
    $("actions").scrollTop = 0;
    const choice = ({ text, note }) => button("button", () => play(text), text, note && make("small", note));
    return [...new Set(actions.map((action) => action.group))].map((group) =>
      make("section", group && make("h2", group), make("div.choices", actions.filter((it) => it.group === group).map(choice))));
  });
}

/** Adds only the new lines, so that a screen reader says only those. */
export function drawLog(dealId, { dropped, lines }) {
  const log = $("log");
  if (log.dealId !== dealId || log.count < dropped) {
    log.replaceChildren();
    Object.assign(log, { dealId, count: dropped });
  }
  const isFollowing = log.scrollHeight - log.scrollTop - log.clientHeight < 30;
  const line = ({ text, by_stand_in }) => make("li", text, by_stand_in && make("span.tag", "a bot moved"));
  log.append(...lines.slice(log.count - dropped).map(line));
  log.count = dropped + lines.length;
  $("news").hidden = log.count === 0;
  if (isFollowing) log.scrollTop = log.scrollHeight;
}
