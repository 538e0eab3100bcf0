// The connection to the server, for the default page and for a game's own page. It reconnects by
// itself, and to the same seat. Importing it also makes a double tap count as one press.

/** The path where the server is mounted: "" or, for example, "/games/pig". */
export const base = new URL(".", import.meta.url).pathname.slice(0, -1);

/** The code in this page's address, or null on the home page. */
export const linkedCode = location.pathname.slice(base.length).match(/^\/room\/([^/]+)/)?.[1] ?? null;

// Storage. A browser may block it, and then even reading `localStorage` throws.

/** Keeps a text for this browser, and says whether that worked. */
export function remember(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function recall(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

// The connection.

const SILENCE = 25_000;
const LONGEST_RETRY = 3_000;

let socket, listener, watchdog, retry;
/** The room's code, or null until the server has made a new room. */
let code;
/** This connection's token. */
let token;
/** Whether `token` holds a seat or the host's job, and so must not be replaced by another tab's. */
let isTokenValuable = false;
let delay = 0;
let isOpen = false;
/** One for each request that the server has yet to answer, oldest first. */
const waiting = [];

/**
 * Joins a room by its code or its link, or with null makes a room. The handlers are:
 *
 * - `welcome({code, link, qr, isLinkLocal})`, on each connection;
 * - `screen(screen)`, whenever the screen changes;
 * - `lost(why)`, before each new try; `why` is null unless the server gave a reason;
 * - `closed(why)`, when it is no use to try again;
 * - `warning(text)`, if the browser cannot keep the seat.
 */
export function connect(typed, handlers) {
  listener = handlers;
  code = typed === null ? null : tidyCode(typed);
  // The tab's history keeps its own token across a reload, even when storage is blocked.
  token = code && history.state?.code === code ? history.state.token : null;
  isTokenValuable = Boolean(token);
  dial();
}

/** Resolves to null once the request is done and saved, or else to why it was not. */
export function ask(request) {
  if (!isOpen) return Promise.resolve("there is no connection just now, so that was not sent");
  socket.send(JSON.stringify(request));
  const isFromPress = Boolean(gestureTimer);
  return new Promise((resolve) => waiting.push({ resolve, isFromPress }));
}

/** As the server reads a code, so that the token is found under the same key. */
function tidyCode(typed) {
  try {
    typed = decodeURIComponent(typed);
  } catch {
    // A stray % is only punctuation.
  }
  const endOfLink = typed.normalize("NFKC").toUpperCase().split("/ROOM/").at(-1).split(/[?#]/)[0];
  return endOfLink.replace(/[^\p{L}\p{N}]/gu, "");
}

function dial() {
  hangUp();
  if (code !== null && !isTokenValuable) token = recall(code) ?? token;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}${base}/socket`);
  socket.onopen = () => socket.send(JSON.stringify(code === null ? "create" : { join: { code, token } }));
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = redial;
  watchdog = setTimeout(redial, SILENCE);
}

function receive(notice) {
  clearTimeout(watchdog);
  watchdog = setTimeout(redial, SILENCE);
  if (notice.welcome) {
    ({ code, token } = notice.welcome);
    [isOpen, delay] = [true, 0];
    listener.welcome?.(invitation(notice.welcome));
  } else if (notice.screen) {
    keepToken(notice.screen);
    listener.screen(notice.screen);
  } else if (notice.closed) {
    hangUp();
    listener.closed?.(notice.closed);
  } else if (notice !== "beat") {
    waiting.shift()?.resolve(notice.refused ?? null);
    showBusy();
  }
}

function invitation({ code, link_for_phones }) {
  const isLocal = /^(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
  const link = `${(isLocal && link_for_phones) || location.origin}${base}/room/${code}`;
  return { code, link, qr: `${base}/qr/${encodeURIComponent(link)}`, isLinkLocal: isLocal && !link_for_phones };
}

function keepToken({ you, may_lead }) {
  const wasValuable = isTokenValuable;
  isTokenValuable = you !== null || may_lead;
  const state = isTokenValuable ? { code, token } : null;
  const path = `${base}/room/${code}`;
  // Safari limits how often a page may do this.
  if (location.pathname !== path || history.state?.token !== state?.token) history.replaceState(state, "", path);
  if (isTokenValuable && (!wasValuable || recall(code) === null) && !remember(code, token)) {
    listener.warning?.("this browser blocks storage, so you lose your seat if you close this page");
  }
}

async function redial() {
  const wasOpen = isOpen;
  hangUp();
  delay = Math.min(2 * delay + 200, LONGEST_RETRY);
  if (wasOpen) {
    retry = setTimeout(dial, delay);
    return listener.lost?.(null);
  }
  // A page cannot read why its socket was refused, but it can read the answer to this request.
  const ownRetry = retry;
  const response = await fetch(`${base}/socket`, { method: "POST", signal: AbortSignal.timeout(5_000) }).catch(() => null);
  const isOurs = response?.headers.get("content-type")?.startsWith("text/plain");
  const why = (isOurs && (await response.text().catch(() => null))) || null;
  if (socket || retry !== ownRetry) return;
  if (why && response.status === 403) return listener.closed?.(why);
  retry = setTimeout(dial, delay);
  listener.lost?.(why ?? (response?.ok ? "the server answers, but its WebSocket does not; a proxy may be blocking it" : null));
}

function hangUp() {
  clearTimeout(watchdog);
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  [socket, isOpen] = [null, false];
  waiting.splice(0).forEach(({ resolve }) => resolve("the connection dropped; if that did not arrive, try again"));
  showBusy();
}

// A phone that wakes may hold a socket that died while it slept, and not know it.
document.addEventListener("visibilitychange", () => {
  if (socket && !document.hidden && code !== null) dial();
});

// Tabs share a seat, so a tab that is only watching takes the seat that another tab has just taken.
addEventListener("storage", ({ key, newValue }) => {
  if (socket && key === code && newValue && !isTokenValuable) dial();
});

// One gesture makes one move. A press often puts another button under the finger, so after a press
// every button ignores presses for a moment, and until the server has answered. Enter in a form
// counts too, because the browser turns it into a click. A button with `data-repeat`, such as
// "one more", can be pressed again at once. <html> has `data-busy` while presses are ignored.

const GESTURE = 500;

let lastButton, gestureTimer;
let lastPress = -Infinity;

const isPressUnanswered = () => waiting.some((request) => request.isFromPress);

function showBusy() {
  document.documentElement.toggleAttribute("data-busy", Boolean(gestureTimer) || isPressUnanswered());
}

function guardPress(event) {
  const button = event.target.closest?.("button, input[type=submit]");
  if (!button || !event.isTrusted) return;
  const isRepeat = button === lastButton && button.hasAttribute("data-repeat");
  if (!isRepeat && (event.timeStamp - lastPress < GESTURE || isPressUnanswered())) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  [lastButton, lastPress] = [button, event.timeStamp];
  clearTimeout(gestureTimer);
  gestureTimer = setTimeout(() => {
    gestureTimer = null;
    showBusy();
  }, GESTURE);
  showBusy();
}

addEventListener("click", guardPress, { capture: true });
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), { capture: true });
