// The page keeps no game of its own: it draws whatever screen the server last sent.

import { $, onSubmit, show, write } from "./dom.js";
import { drawGame, wireGame } from "./game.js";
import { ask, connect } from "./line.js";
import { drawInvitation, drawLobby, wireLobby } from "./lobby.js";

const CONTROLS = ["sit", "say", "vote", "pass", "hurry", "deal", "again"];

const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;

/** Requests that await an answer, so that a double tap does not make two moves. */
const underWay = new Set();
let wasUrgent = false;

/** Sends a request, says why if it is refused, and tells whether it was done. */
async function request(what) {
  const key = JSON.stringify(what);
  if (underWay.has(key)) return false;
  underWay.add(key);
  $("dock").ariaBusy = true;
  write("refusal", "");
  const refusal = await ask(what);
  underWay.delete(key);
  $("dock").ariaBusy = underWay.size > 0;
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
      history.replaceState(null, "", `/room/${welcome.code}`);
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
    lost: () => show("offline", true),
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
onSubmit("join", () => enter($("code").value.replace(/\s/g, "").toUpperCase() || "?"));
wireLobby(request);
wireGame(request);

const linked = location.pathname.split("/")[2];
if (linked) enter(linked.toUpperCase());
else turnTo("home");
