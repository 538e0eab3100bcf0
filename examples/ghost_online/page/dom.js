// Small helpers. Nothing on this page is ever parsed as HTML, so names and speech stay text.

export const $ = (id) => document.getElementById(id);

/** An element, from "tag.class.class" and children. Strings become text; false and null, nothing. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function show(id, isShown) {
  $(id).hidden = !isShown;
}

/** Leaves unchanged text alone, or a screen reader would say it again. */
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

/** Rebuilds an element's children only when `facts` change, so that focus and choices survive. */
export function redraw(id, facts, build) {
  const key = JSON.stringify(facts);
  if ($(id).drawnFrom === key) return false;
  $(id).drawnFrom = key;
  $(id).replaceChildren(...build().flat().filter(Boolean));
  return true;
}

export function onSubmit(id, handle) {
  $(id).addEventListener("submit", (event) => {
    event.preventDefault();
    handle();
  });
}

/** Keeps right-to-left text from reordering the sentence around it. */
export const isolate = (text) => `\u2068${text}\u2069`;

export const nameOf = (screen, seat) => isolate(screen.players[seat - 1].name);

export const namesOf = (screen, seats) =>
  new Intl.ListFormat("en-GB").format(seats.map((seat) => nameOf(screen, seat)));

export const count = (number, one, many = `${one}s`) => `${number} ${number === 1 ? one : many}`;

/** Every seat, counted from 1. */
export const seatsOf = (screen) => screen.players.map((_, index) => index + 1);

export function avatar(screen, seat) {
  const { name, presence } = screen.players[seat - 1];
  const face = make(presence === "bot" ? "span.avatar.bot" : "span.avatar", [...name][0].toUpperCase());
  face.style.setProperty("--hue", seat * 108);
  face.ariaHidden = "true";
  return face;
}

export const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

/** Whether nothing has the focus, or something that has since been hidden. */
export const isFocusLost = () => document.activeElement.offsetParent === null && !document.querySelector("dialog[open]");

/** A sentence about the connected people who have no seat, apart from you and the host. */
export function unseated({ onlookers, you, may_lead }) {
  const others = onlookers - (you || may_lead ? 0 : 1);
  return others > 0 ? `${count(others, "person is", "people are")} here without a seat.` : "";
}

let isQuestionValid = () => true;

/** Asks before doing something. Each choice is a `label` and an `act`; `no` labels the way back. */
export function confirmChoice(question, choices, isValid, no) {
  write("question", question);
  write("no", no);
  const button = ({ label, act }) => Object.assign(make("button", label), { onclick: act });
  $("choices").replaceChildren(...choices.map(button));
  isQuestionValid = isValid;
  $("confirm").showModal();
}

export function dropStaleQuestion(screen) {
  if (!isQuestionValid(screen)) $("confirm").close();
}
