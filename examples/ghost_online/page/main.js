// The page keeps no game of its own: it draws whatever screen the server last sent.

import { ask, connect, linkedCode } from "./client.js";
import { $, dropStaleQuestion, onSubmit, show, write } from "./dom.js";
import { drawGame, wireGame } from "./game.js";
import { drawInvitation, drawLobby, noteGame, wireLobby } from "./lobby.js";

const CONTROLS = ["sit", "say", "whisper", "nominate", "vote", "pass", "hurry", "deal", "again"];

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** With a keyboard open and less height than this, the page shows only what the typist needs. */
const TYPING_HEIGHT = 480;

let wasUrgent = false;

/** Sends a request, says why if it is refused, and tells whether it was done. */
async function request(what) {
  write("refusal", "");
  const refusal = await ask(what);
  if (refusal) write("refusal", sentence(refusal));
  return !refusal;
}

function turnTo(page) {
  for (const id of ["home", "lobby", "game"]) show(id, id === page);
  show("dock", page !== "home");
  document.body.dataset.page = page;
}

/** The dock always says what you are waiting for, and holds whatever you can do about it. */
function drawDock({ status, notices, controls, isUrgent = false }) {
  if ($("status").textContent !== status) write("refusal", "");
  write("status", status);
  write("notice", notices.filter(Boolean).join(" "));
  for (const id of CONTROLS) show(id, controls.includes(id));
  $("dock").classList.toggle("urgent", isUrgent);
  document.title = isUrgent ? "Your turn · Ghost" : "Ghost";
  if (isUrgent && !wasUrgent && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  wasUrgent = isUrgent;
}

/** Safari keeps the page's size when its keyboard opens, so the page fits itself to what is visible. */
function fitViewport() {
  const { height, offsetTop, scale } = visualViewport;
  if (scale > 1.01) return; // Zoomed in by hand.
  const { style, classList } = document.documentElement;
  const field = document.activeElement.closest("input:not([type=radio]), textarea");
  style.setProperty("--height", `${height}px`);
  style.setProperty("--top", `${offsetTop}px`);
  classList.toggle("typing", Boolean(field?.offsetParent) && height < TYPING_HEIGHT);
  return field;
}

function enter(code) {
  connect(code, {
    welcome(welcome) {
      code = welcome.code;
      write("room-code", welcome.code);
      write("farewell", "");
      write("refusal", "");
      show("offline", false);
      drawInvitation(welcome);
    },
    screen(screen) {
      dropStaleQuestion(screen);
      turnTo(screen.view ? "game" : "lobby");
      show("cancel", screen.may_lead && screen.phase === "playing");
      const draw = screen.view ? drawGame : drawLobby;
      draw({ ...screen, dealId: `${code} ${screen.deals}` });
      if (screen.view) noteGame(screen);
      fitViewport();
    },
    lost(why) {
      write("offline", why ? sentence(why) : "No connection to the server. Trying again; your seat is kept.");
      show("offline", true);
    },
    warning: (text) => write("warning", sentence(text)),
    closed(why) {
      turnTo("home");
      show("cancel", false);
      $("confirm").close();
      write("room-code", "");
      write("farewell", sentence(why));
      show("offline", false);
    },
  });
}

$("show-rules").onclick = () => $("rules").showModal();
$("create").onclick = () => enter(null);
onSubmit("join", () => enter($("code").value));
addEventListener("input", () => write("refusal", ""));
wireLobby(request, drawDock);
wireGame(request, drawDock);
visualViewport.onresize = () => fitViewport()?.scrollIntoView({ block: "nearest" });
visualViewport.onscroll = fitViewport;

if (linkedCode) enter(linkedCode);
else turnTo("home");
