// Replaces a still picture with its live figure. The rules are in Rust, in `book/figures/src`.
//
// The script NAME.js exports `create(send)`. That returns a function which draws a view.

import { button, h, update } from "./draw.js";

/** Starts the WebAssembly module, and returns a function that sends it a request. */
async function connect() {
  const { instance } = await WebAssembly.instantiateStreaming(fetch(new URL("figures.wasm", import.meta.url)));
  const { memory, request_address, respond, response_address } = instance.exports;
  return (request) => {
    const bytes = new TextEncoder().encode(JSON.stringify(request, wellFormed));
    // A call may grow the memory, so `memory.buffer` is read after each call.
    const address = request_address(bytes.length);
    new Uint8Array(memory.buffer, address, bytes.length).set(bytes);
    const length = respond();
    const start = response_address();
    return JSON.parse(new TextDecoder().decode(new Uint8Array(memory.buffer, start, length)));
  };
}

/** Rust refuses half of a surrogate pair, which a text box can hold. */
const wellFormed = (_key, value) => value?.toWellFormed?.() ?? value;

export async function mount(picture) {
  const name = picture.src.match(/(\w+)\.png$/)[1];
  const [ask, { create }] = await Promise.all([connect(), import(`./${name}.js`)]);

  const body = h("div", { class: "body" });
  const news = h("p", { role: "status" });
  const footer = h("div", { class: "footer" }, news, button("Start again", start));
  const figure = h("div", { class: `figure ${name}`, role: "group", "aria-label": picture.alt }, body, footer);
  // mdBook turns the page on an arrow key, and starts a search on "s".
  figure.addEventListener("keydown", (event) => event.stopPropagation());

  let draw;
  function show({ view, refusal }) {
    update(body, draw(view));
    const text = refusal ? `Refused: ${refusal}.` : view.news;
    if (news.textContent !== text) news.textContent = text;
    news.classList.toggle("refusal", Boolean(refusal));
    return !refusal;
  }

  function start() {
    // After a restart, a timer of the old run may still call the old `send`. That call is ignored.
    const own = create((command) => draw === own && show(ask({ command })));
    draw = own;
    body.replaceChildren();
    show(ask({ start: name }));
  }

  start();
  picture.closest("p").replaceWith(figure);
  // This sentence is for readers of the Markdown.
  const caption = figure.nextElementSibling?.firstChild;
  if (caption instanceof Text) caption.data = caption.data.replace("In the book, this picture is live.", "Try it.");
}
