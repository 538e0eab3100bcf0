// The line to the server. It comes back by itself, and to the same seat.

const SILENCE = 25_000;
const LONGEST_RETRY = 3_000;

let socket, hello, listener, watchdog, retry;
let delay = 0;
let isOpen = false;
/** One for each request that the server has yet to answer, oldest first. */
const waiting = [];

/** A tab keeps its own token. A seat's is also kept for the browser, in case the tab is closed. */
const recall = (code) => sessionStorage.getItem(code) ?? localStorage.getItem(code);

/** Joins the room with this code, or with none makes one. */
export function connect(code, handlers) {
  hello = code ? { join: { code, token: recall(code) } } : "create";
  listener = handlers;
  dial();
}

/** Resolves to null once the request is done and saved, or else to why it was not. */
export function ask(request) {
  if (!isOpen) return Promise.resolve("there is no connection just now, so that was not sent");
  socket.send(JSON.stringify(request));
  return new Promise((resolve) => waiting.push(resolve));
}

function dial() {
  hangUp();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket`);
  socket.onopen = () => socket.send(JSON.stringify(hello));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = redial;
  watchdog = setTimeout(redial, SILENCE);
}

function receive(notice) {
  clearTimeout(watchdog);
  watchdog = setTimeout(redial, SILENCE);
  if (notice.welcome) {
    const { code, token } = notice.welcome;
    hello = { join: { code, token } };
    sessionStorage.setItem(code, token);
    [isOpen, delay] = [true, 0];
    listener.welcome(notice.welcome);
  } else if (notice.screen) {
    if (notice.screen.you || notice.screen.may_lead) localStorage.setItem(hello.join.code, hello.join.token);
    listener.screen(notice.screen);
  } else if (notice.closed) {
    hangUp();
    listener.closed(notice.closed);
  } else if (notice !== "beat") {
    waiting.shift()?.(notice.refused ?? null);
  }
}

function redial() {
  hangUp();
  listener.lost();
  delay = Math.min(2 * delay + 200, LONGEST_RETRY);
  retry = setTimeout(dial, delay);
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  [socket, isOpen] = [null, false];
  waiting.splice(0).forEach((resolve) => resolve("the connection dropped; if that did not arrive, try again"));
}

// A phone that wakes may hold a socket that died while it slept, and not know it.
document.addEventListener("visibilitychange", () => {
  if (socket && !document.hidden && hello.join) dial();
});
