"use strict";
// A position is its rank, and a cell is 16 * row + column. The module knows the rules.
const bytes = Uint8Array.from(atob("MODULE_IN_BASE64"), (letter) => letter.charCodeAt(0));
const table = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
const NONE = -1, EMPTY = 0, POISON = 17, THINKING_MS = 550;

const $ = (id) => document.getElementById(id);
const buttons = new Map();
// `restart` lists a game's parts. The timer runs while the computer is to move.
let game, timer;
// The piece that has the focus when the pie does, and the piece under the mouse.
let cursor = POISON, pointed = NONE;
// Whether the last press was of a key, not of a mouse or a finger.
let isByKeys = false;

const isThere = (cell, from = game.position) => table.play(from, cell) !== NONE;
const name = (cell) => `row ${cell >> 4}, column ${cell & 15}`;
const isPlayersTurn = () => game.position !== EMPTY && !game.isWaiting;
const pieHasFocus = () => $("pie").contains(document.activeElement);

function focusPie() {
  // After a hint that no move wins, no piece has the focus, so Enter eats nothing.
  const target = game.isHopeless ? $("pie") : buttons.get(cursor);
  // Scrolling would move the controls under a finger.
  target.focus({ preventScroll: true });
  if (isByKeys) $("pie").scrollIntoView({ block: "nearest" });
}

function winningCells(from = game.position) {
  return [0, 1, 2, 3, 4].map((index) => table.winning(from, index)).filter((c) => c !== NONE);
}

// Shows what a bite would take: under the mouse, or else where the keyboard is.
function preview() {
  const cell = pointed === NONE && $("pie").querySelector(":focus-visible") ? cursor : pointed;
  const after = isPlayersTurn() && isThere(cell) ? table.play(game.position, cell) : game.position;
  for (const [other, button] of buttons) {
    button.classList.toggle("aimed", isThere(other) && !isThere(other, after));
  }
}

function point(cell) {
  pointed = cell;
  preview();
}

function say(status, outcome = "") {
  Object.assign(game, { status, outcome });
}

// A `preface` to the status lasts until the next showing.
function show(preface = "") {
  if (!isThere(cursor)) cursor = [...buttons.keys()].find((cell) => isThere(cell)) ?? POISON;
  for (const [cell, button] of buttons) {
    const isWinning = game.hinted.includes(cell), isPoison = cell === POISON;
    const marks = { eaten: !isThere(cell), last: cell === game.lastBite, winning: isWinning, poison: isPoison };
    button.className = Object.keys(marks).filter((mark) => marks[mark]).join(" ");
    button.textContent = isPoison ? "\u2620\uFE0E" : isWinning ? "\u2713" : "";
    button.ariaLabel = name(cell) + (isPoison ? ", poison" : isWinning ? ", wins" : "");
    button.ariaHidden = marks.eaten && cell !== cursor;
    button.tabIndex = cell === cursor ? 0 : -1;
  }
  const words = preface + game.status + (game.replaced && !game.past.length ? " Undo brings back the last game." : "");
  // A screen reader says again whatever is written again.
  if ($("status").textContent !== words) $("status").textContent = words;
  $("status").className = game.outcome;
  // Unlike `disabled`, this leaves the focus on the button, where another Enter does no harm.
  $("hint").ariaDisabled = game.position === EMPTY;
  $("undo").ariaDisabled = !game.past.length && !game.replaced;
  if (pieHasFocus()) focusPie();
  preview();
}

function standAt(position, lastBite = NONE) {
  clearTimeout(timer);
  Object.assign(game, { position, lastBite, hinted: [], isHopeless: false, isWaiting: false, wantsHint: false });
}

function reply() {
  const cell = table.choose(game.position), news = `The computer ate ${name(cell)}.`, { wantsHint } = game;
  standAt(table.play(game.position, cell), cell);
  if (game.position === EMPTY) say("\u2605 You win! The computer ate the poison. \u2605", "won");
  else say(`${news} ${wantsHint ? advise() : "Your move."}`);
  show();
}

function awaitReply() {
  game.isWaiting = true;
  timer = setTimeout(reply, THINKING_MS);
  say("The computer's move\u2026");
}

function eat(cell) {
  if (!isPlayersTurn() || !isThere(cell)) return;
  game.past.push(game.position);
  cursor = cell;
  standAt(table.play(game.position, cell), cell);
  if (game.position === EMPTY) say("You ate the poison. The computer wins.", "lost");
  else awaitReply();
  show();
}

// Ticks the winning pieces, puts the cursor on the one to eat, and returns the words for it.
function advise() {
  [game.hinted, cursor] = [winningCells(), table.choose(game.position)];
  if (game.hinted.length) return `Eat ${name(cursor)}${game.hinted[1] ? ", or another ticked piece" : ""}.`;
  game.isHopeless = true;
  const undos = game.past.length - game.past.findLastIndex((earlier) => winningCells(earlier).length);
  if (undos > game.past.length) return "No move wins, and none has from the start.";
  return `No move wins. Undo ${undos === 1 ? "one move" : `${undos} moves`} to find one that does.`;
}

function hint() {
  if (isPlayersTurn()) say(advise());
  game.wantsHint = game.isWaiting;
  show();
  focusPie();
}

function undo() {
  if (game.past.length) {
    standAt(game.past.pop());
    say("Your move.");
    show();
  } else if (game.replaced) {
    begin(game.replaced);
    // After a pause, the reply would wipe out the preface unread.
    if (game.isWaiting) reply();
    show(`Back in the last game, ${game.rows}\xA0\xD7\xA0${game.columns}. `);
  }
}

function piece(cell) {
  const button = document.createElement("button");
  button.onclick = () => eat(cell);
  button.onpointermove = (event) => point(event.pointerType === "touch" ? NONE : cell);
  button.onpointerleave = () => point(NONE);
  buttons.set(cell, button);
  return button;
}

function layOut() {
  const downFrom = (count) => Array.from({ length: count }, (_, index) => count - index);
  const rows = downFrom(game.rows), columns = downFrom(game.columns);
  const label = (textContent) => Object.assign(document.createElement("span"), { textContent, ariaHidden: true });
  $("pie").replaceChildren();
  buttons.clear();
  for (const row of rows) $("pie").append(...columns.map((column) => piece(16 * row + column)), label(row));
  $("pie").append(...columns.map(label));
  $("pie").style.cssText = `--rows: ${game.rows}; --columns: ${game.columns}`;
  [$("rows").value, $("columns").value, $("second").checked] = [game.rows, game.columns, game.second];
}

// Starts a game, or goes on with one where it stood.
function begin(next) {
  const hadFocus = pieHasFocus();
  clearTimeout(timer);
  [game, cursor, pointed] = [next, next.hinted[0] ?? NONE, NONE];
  layOut();
  if (game.isWaiting) awaitReply();
  show();
  if (hadFocus) focusPie();
}

function restart() {
  const rows = $("rows").value, columns = $("columns").value, second = $("second").checked;
  // Undo leads back to the last game in which the player moved.
  const replaced = game?.past.length ? game : game?.replaced;
  begin({
    rows, columns, second, replaced,
    // `past` has the position before each of the player's moves.
    position: table.rectangle(rows, columns), past: [], lastBite: NONE,
    hinted: [], isHopeless: false, isWaiting: second, wantsHint: false,
    // On a small screen the rules lie out of sight.
    status: replaced ? "Your move." : "Your move. Eat a piece, with all above it and to its left. Avoid the poison.",
    outcome: "",
  });
}

function step(by) {
  if (document.activeElement === buttons.get(cursor) && isThere(cursor + by)) cursor += by;
  game.isHopeless = false;
  show();
}

document.onpointerdown = () => { isByKeys = false; };
document.onkeydown = (event) => {
  isByKeys = true;
  const by = { ArrowUp: 16, ArrowDown: -16, ArrowLeft: 1, ArrowRight: -1 }[event.key];
  // On a layout with no Latin letters, a key counts by its place.
  const letter = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  const action = by ? () => step(by) : { h: hint, u: undo, n: restart }[letter.toLowerCase()];
  // A held Enter would eat down to the poison, and a held U would undo game after game.
  if (event.repeat && (event.key === "Enter" || action === undo)) return event.preventDefault();
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  if (by && event.target.matches("select")) return;
  event.preventDefault();
  action();
  // Enter comes next, and is meant for a piece.
  focusPie();
  point(NONE);
};
for (const [id, side] of [["rows", 4], ["columns", 7]]) {
  for (let count = 1; count <= 9; count++) $(id).add(new Option(count, count, false, count === side));
  $(id).onchange = () => {
    restart();
    // Each arrow in the list is a change, so someone who uses them keeps the focus there.
    if (!isByKeys) focusPie();
  };
}
for (const type of ["focusin", "focusout"]) $("pie").addEventListener(type, preview);
$("hint").onclick = hint;
$("undo").onclick = undo;
$("restart").onclick = $("second").onchange = restart;
restart();
