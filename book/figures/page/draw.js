// Builds elements. A string always becomes a text node, so what a reader types stays text.

function fill(element, attributes, children) {
  element.handlers = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element[name] = element.handlers[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

const nodes = (children) =>
  children
    .flat(Infinity)
    .filter((child) => child !== null && child !== false)
    .map((child) => (child instanceof Node ? child : new Text(child)));

export const h = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/** A row of buttons, of which one is chosen. */
export function choice(label, options, chosen, choose, caption = label) {
  const buttons = options.map((option) => button(option, () => choose(option), { "aria-pressed": option === chosen }));
  return h("div", { class: "choice", role: "group", "aria-label": label }, h("span", {}, caption), buttons);
}

/** Makes a parent's children look like `wanted`. It reuses elements, so focus and typed text stay. */
export function update(parent, wanted) {
  const fresh = nodes(wanted);
  while (parent.childNodes.length > fresh.length) parent.lastChild.remove();
  fresh.forEach((node, place) => {
    const old = parent.childNodes[place];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName) old.replaceWith(node);
    else if (node instanceof Text) old.data = node.data;
    else updateElement(old, node);
  });
}

function updateElement(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name in { ...old.handlers, ...fresh.handlers }) old[name] = fresh.handlers[name] ?? null;
  old.handlers = fresh.handlers;
  // A text box belongs to the reader once it is on the page.
  if (old.nodeName !== "TEXTAREA") update(old, [...fresh.childNodes]);
}
