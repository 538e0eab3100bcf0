// The page keeps no game of its own: it draws whatever screen the server last sent.

import { ask, connect, linkedCode } from "./client.js";
import { $, onSubmit, show, write } from "./dom.js";
import { drawGame, wireGame } from "./game.js";
import { drawInvitation, drawLobby, wireLobby } from "./lobby.js";

const CONTROLS = ["sit", "say", "vote", "pass", "hurry", "deal", "again"];

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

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
}

/** The dock always says what you are waiting for, and holds whatever you can do about it. */
function drawDock({ status, controls, isUrgent = false, mayBuzz = false }) {
  if ($("status").textContent !== status) write("refusal", "");
  write("status", status);
  for (const id of CONTROLS) show(id, controls.includes(id));
  $("dock").classList.toggle("urgent", isUrgent);
  document.title = isUrgent ? "Your turn · Ghost" : "Ghost";
  if (isUrgent && !wasUrgent && mayBuzz && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  wasUrgent = isUrgent;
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
      turnTo(screen.view ? "game" : "lobby");
      const draw = screen.view ? drawGame : drawLobby;
      draw({ ...screen, dealId: `${code} ${screen.deals}` }, drawDock);
    },
    lost(why) {
      write("offline", why ? sentence(why) : "No connection to the server. Trying again; your seat is kept.");
      show("offline", true);
    },
    warning: (text) => write("warning", sentence(text)),
    closed(why) {
      turnTo("home");
      write("room-code", "");
      write("farewell", sentence(why));
      show("offline", false);
    },
  });
}

$("show-rules").onclick = () => $("rules").showModal();
$("create").onclick = () => enter(null);
onSubmit("join", () => enter($("code").value));
wireLobby(request);
wireGame(request);

if (linkedCode) enter(linkedCode);
else turnTo("home");
