"use strict";
// A position is its rank, and a cell is 16 * row + column. The module knows the rules.
const bytes = Uint8Array.from(atob("MODULE_IN_BASE64"), (letter) => letter.charCodeAt(0));
const table = new WebAssembly.Instance(new WebAssembly.Module(bytes)).exports;
const NONE = -1, EMPTY = 0, POISON = 17, THINKING_MS = 550;

const $ = (id) => document.getElementById(id);
const buttons = new Map();
// The position before each of the player's moves.
let past = [];
let position = EMPTY, lastBite = NONE, cursor = POISON, hinted = [], pendingReply = null;

const isThere = (cell, from = position) => table.play(from, cell) !== NONE;
const name = (cell) => `row ${cell >> 4}, column ${cell & 15}`;
const isPlayersTurn = () => position !== EMPTY && pendingReply === null;

function winningCells() {
  return [0, 1, 2, 3, 4].map((index) => table.winning(position, index)).filter((c) => c !== NONE);
}

// Shows what a bite at this cell would take.
function aim(cell) {
  const after = isPlayersTurn() && isThere(cell) ? table.play(position, cell) : position;
  for (const [other, button] of buttons) {
    button.classList.toggle("aimed", isThere(other) && !isThere(other, after));
  }
}

function show(status) {
  const hadFocus = $("pie").contains(document.activeElement);
  if (!isThere(cursor)) cursor = [...buttons.keys()].find((cell) => isThere(cell)) ?? POISON;
  for (const [cell, button] of buttons) {
    const isWinning = hinted.includes(cell), isPoison = cell === POISON;
    const marks = { eaten: !isThere(cell), last: cell === lastBite, winning: isWinning, poison: isPoison };
    button.className = Object.keys(marks).filter((mark) => marks[mark]).join(" ");
    button.textContent = isPoison ? "\u2620\uFE0E" : isWinning ? "\u2713" : "";
    button.ariaLabel = name(cell) + (isPoison ? ", poison" : isWinning ? ", wins" : "");
    button.ariaHidden = marks.eaten && cell !== cursor;
    button.tabIndex = cell === cursor ? 0 : -1;
  }
  if (hadFocus) buttons.get(cursor).focus();
  $("hint").disabled = position === EMPTY;
  $("undo").disabled = past.length === 0;
  if (status) $("status").textContent = status;
}

function bite(cell) {
  [position, lastBite, hinted] = [table.play(position, cell), cell, []];
}

function awaitReply() {
  pendingReply = setTimeout(() => {
    // With no winning move, take one piece from the top and hope for a slip.
    const cell = winningCells()[0] ?? [...buttons.keys()].find((cell) => isThere(cell));
    pendingReply = null;
    bite(cell);
    show(position === EMPTY ? "The table ate the poison. You win!" : `The table ate ${name(cell)}. Your move.`);
  }, THINKING_MS);
  show("The table's move\u2026");
}

function eat(cell) {
  if (!isPlayersTurn() || !isThere(cell)) return;
  past.push(position);
  cursor = cell;
  bite(cell);
  if (position === EMPTY) show("You ate the poison. The table wins.");
  else awaitReply();
}

function hint() {
  if (!isPlayersTurn()) return;
  hinted = winningCells();
  cursor = hinted[0] ?? cursor;
  show(hinted.length ? `Eat ${hinted.map(name).join(", or ")}.` : "No move wins from here. Try Undo.");
}

function resume(from) {
  clearTimeout(pendingReply);
  [position, lastBite, hinted, pendingReply] = [from, NONE, [], null];
  show("Your move.");
}

function undo() {
  if (past.length) resume(past.pop());
}

function restart() {
  const rows = Number($("rows").value), columns = Number($("columns").value);
  const hadFocus = $("pie").contains(document.activeElement);
  buttons.clear();
  for (let row = rows; row >= 1; row--) {
    for (let column = columns; column >= 1; column--) {
      const cell = 16 * row + column, button = document.createElement("button");
      button.onclick = () => eat(cell);
      button.onpointerenter = (event) => aim(event.pointerType === "touch" ? NONE : cell);
      buttons.set(cell, button);
    }
  }
  $("pie").style.cssText = `--rows: ${rows}; --columns: ${columns}`;
  $("pie").replaceChildren(...buttons.values());
  [past, cursor] = [[], NONE];
  resume(table.rectangle(rows, columns));
  if (hadFocus) buttons.get(cursor).focus();
  if ($("second").checked) awaitReply();
}

function step(by) {
  if ($("pie").contains(document.activeElement) && isThere(cursor + by)) cursor += by;
  show();
  buttons.get(cursor).focus();
  aim(cursor);
}

document.onkeydown = (event) => {
  const by = { ArrowUp: 16, ArrowDown: -16, ArrowLeft: 1, ArrowRight: -1 }[event.key];
  const action = by ? () => step(by) : { h: hint, u: undo, n: restart }[event.key.toLowerCase()];
  if (!action || event.ctrlKey || event.metaKey || event.altKey || event.target.matches("select")) return;
  event.preventDefault();
  action();
};
for (const [id, side] of [["rows", 4], ["columns", 7]]) {
  for (let count = 1; count <= 9; count++) $(id).add(new Option(count, count, false, count === side));
}
$("pie").onpointerleave = () => aim(NONE);
$("hint").onclick = hint;
$("undo").onclick = undo;
$("restart").onclick = $("rows").onchange = $("columns").onchange = $("second").onchange = restart;
restart();
