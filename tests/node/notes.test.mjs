// An author's notes, without a browser.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openBoard, settle } from "./support/board.mjs";
import { inner, wasm } from "./support/internals.mjs";

const linkWith = (notes, rest = "size=8") => `${rest}&notes=${encodeURIComponent(JSON.stringify(notes))}`;

function remarkAt(board, position) {
  board.seek(position);
  return inner.remarkOf(board);
}

test("a note shows at its step, by any spelling of it, or always", () => {
  const notes = [
    { text: "all" },
    { at: "layer:1", text: "one" },
    { at: "move:9", text: "too" },
    { at: "end", text: "last" },
  ];
  const board = openBoard(linkWith(notes));
  const remarks = [{ layer: 0 }, { square: 1 }, { move: 10 }, "end"].map((position) => remarkAt(board, position));
  assert.deepEqual(remarks, ["all", "all\none\ntoo", "all", "all\nlast"]);
  assert.deepEqual(inner.notedTicks(board), [9, board.session.extent.lastTick]);
});

test("a link keeps any text, and its spelling is fixed", () => {
  const notes = [{ text: '<b>**a**</b> & 100% + "#" \n한글 😀 ' }];
  const again = openBoard(inner.fragmentOf(openBoard(linkWith(notes)).document));
  assert.deepEqual(inner.notesOf(again.view), notes);
  const stored = openBoard(
    "v=1&size=5&at=layer:1&notes=%5B%7B%22at%22:%22layer:1%22,%22marks%22:%5B%5B2,1%5D%5D%7D%5D",
  );
  assert.deepEqual(inner.presentNotes(stored)[0].marks, [[2, 1]]);
});

test("an edit that takes a note's square or step flags it, and undo brings them back", () => {
  const notes = [
    { at: "layer:1", text: "far", marks: JSON.parse("[[7,7],[1,2]]") },
    { at: "layer:5", text: "late" },
  ];
  const board = openBoard(linkWith(notes));
  board.open({ size: 4 }, { layer: 1 });
  settle(board);
  assert.equal(inner.remarkOf(board), "far (A square of this note is gone.)");
  assert.deepEqual(inner.presentNotes(board)[0].marks, [[1, 2]]);
  assert.equal(remarkAt(board, "end"), "late (This note's step is gone.)");
  board.travel(-1);
  assert.equal(remarkAt(settle(board), { layer: 5 }), "late");
});

test("typing is one step of undo, and each mark another", () => {
  const board = openBoard("size=8&at=layer:2");
  const notebook = new inner.NoteWriter(board);
  for (const text of ["W", "Wh", "Why"]) notebook.write(text);
  notebook.toggle([2, 1], [2, 1]);
  assert.equal(board.view.notes, '[{"at":"layer:2","text":"Why","marks":[[2,1]]}]');
  const after = (offset) => {
    board.travel(offset);
    return board.view.notes;
  };
  const typed = '[{"at":"layer:2","text":"Why"}]';
  assert.deepEqual([after(-1), after(-1), after(1)], [typed, "", typed]);
  notebook.write("");
  assert.deepEqual([board.view.notes, after(-1)], ["", typed]);
});

test("one note too many is refused, and the others stay", () => {
  const notes = inner.range(100, 1).map((tick) => ({ at: `move:${tick}`, text: "x" }));
  const board = openBoard(linkWith(notes));
  new inner.NoteWriter(board).write("one more");
  assert.equal(board.refusal.message, "notes is too long: it has 101, and at most 100 are allowed.");
  assert.deepEqual(inner.notesOf(board.view), notes);
});

test("what is no list of notes is refused with its cause", () => {
  const refusals = {
    "[{": /^notes is "\[\{", but it must be written like/,
    null: /^notes is "null"/,
    "[null]": /^notes is/,
    "[[]]": /^notes is/,
    '[{"at":3}]': /^notes: at is "3"/,
    '[{"marks":[[1.5,2]]}]': /^notes: marks is/,
    '[{"arrows":[[[0,0]]]}]': /^notes: arrows is/,
    '[{"txt":"a"}]': /^Unknown key "txt"/,
  };
  for (const [notes, message] of Object.entries(refusals)) assert.throws(() => wasm.checkView({ notes }), { message });
});
