// Homework without a browser: its marks against a literal search, stored links and receipts, class lists and CSV.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { literalSearch } from "./engine/literal.mjs";
import { literalAnswer } from "./support/homework.mjs";
import { inner, wasm } from "./support/internals.mjs";

function set(board = "knight", size = "8") {
  const terms = { distance: null, twist: null, seed: "7", questions: 9, title: "3주차", instructions: "" };
  return wasm.Homework.set({ ...terms, board, size });
}

/** Answers as a literal search would, but gives nothing for the questions in `wrong`. */
function doHomework(homework, name, wrong = []) {
  let work = homework.begin(name);
  const problem = wasm.expandProblem(work.problem);
  const { stops } = literalSearch(problem);
  for (const [nth, { before, topic }] of work.questions.entries()) {
    const [[grain, count]] = Object.entries(before);
    const right = literalAnswer(problem, nth, stops[grain][count], topic.square);
    const { squares = [], enqueued, distance } = wrong.includes(nth) ? {} : right;
    work = homework.answer(work.receipt, squares, enqueued, distance);
  }
  return work;
}

const handedIn = (work) => ({ name: work.name, receipt: work.receipt, work });
const marksOf = ({ answers }) => answers.map(({ grade }) => Number(grade.correct)).join("");

test("a literal search gets every question right, on each student's own board", () => {
  for (const homework of [set(), set("grid"), set("snakes", "100")]) {
    const works = Array.from({ length: 30 }, (_, student) => doHomework(homework, `${student}`));
    assert.deepEqual(new Set(works.map(marksOf)), new Set(["111111111"]));
    assert.equal(new Set(works.map(({ problem }) => JSON.stringify(problem))).size, 30);
    assert.equal(marksOf(homework.mark(doHomework(homework, "Ada", [0, 1, 3, 4]).receipt)), "001001111");
  }
});

test("spaces, letter case and Unicode forms of a name do not change its board", () => {
  const homework = set();
  const given = (name) => [homework.begin(name).problem, homework.begin(name).questions];
  assert.deepEqual(given(" 김\u3000민수\u200b".normalize("NFD")), given("김민수"));
  assert.deepEqual(given("ＡＤＡ ７"), given("ada7"));
  assert.notDeepEqual(given("김민서"), given("김민수"));
});

test("stored links and receipts give the boards, questions and marks that they always gave", () => {
  for (const { link, terms, receipt, name, board, questions, marks } of JSON.parse(
    readFileSync("tests/pinned-homework.json", "utf8"),
  )) {
    const homework = new wasm.Homework(link);
    assert.deepEqual(homework.terms, terms);
    const work = homework.mark(receipt);
    assert.deepEqual([work.name, work.problem, marksOf(work)], [name, wasm.readLink(board).problem, marks]);
    const asked = work.questions.map(({ before, topic }) =>
      [...Object.entries(before)[0], topic.kind, [topic.square ?? []], ...(topic.choices ?? [])].join(" ").trim(),
    );
    assert.deepEqual(asked, questions);
  }
});

test("a class list is read as spreadsheets give it", () => {
  const labels = (text) => inner.readRoster(text).map(({ label }) => label);
  assert.deepEqual(labels("2학년 3반\n반\t번호\t성 명\t성별\r\n3\t1\t김민수\t남\r\n\t\t\t\r\n3\t2\t이서연\t여\r\n"), [
    "1 김민수",
    "2 이서연",
  ]);
  assert.deepEqual(labels('Name,Email\n"Lovelace, Ada",ada@example.org\nBo,'), ["Ada Lovelace", "Bo"]);
  assert.deepEqual(labels("7;Ada;ada@example.org\n8;Bo;bo@example.org"), ["7 Ada", "8 Bo"]);
  assert.deepEqual(labels('Ada\n\n  Bo   Li \n"Cy" Young\n=1+1'), ["Ada", "Bo Li", "Cy Young", "=1+1"]);
  assert.deepEqual(labels("Ada, Bo, Cy"), ["Ada", "Bo", "Cy"]);
  assert.deepEqual(labels(" \n\t"), []);
});

test("a name or a number finds its one student", () => {
  const roster = inner.readRoster("07\t김민수\n8\t김민수\n9\tLovelace\tAda\n10. Bo Li");
  const found = (name) => roster.indexOf(inner.findStudent(roster, name));
  assert.deepEqual(["7", "8 김민수", "ada lovelace", "10", "boli", "김민수", "Cy"].map(found), [0, 1, 2, 3, 3, -1, -1]);
});

test("the CSV has a row for each student, and every name stays text", () => {
  const homework = set();
  const names = ["김민수", "=1+1", "@a", "-2", "a;=2", '"A", b', "007", "3-12"];
  const works = [doHomework(homework, "1", [2]), ...names.map((name) => doHomework(homework, name, [2, 7]))];
  const rows = inner.rowsOf([...works, works[2]].map(handedIn), inner.readRoster("1\t김민수\n2\t이서연"));
  const unlisted = "7,9,1,1,0,1,1,1,1,0,1,Fits no single student on the class list.";
  assert.deepEqual(inner.csvOf(rows, 9, inner.exerciseWords("en")).split("\r\n"), [
    "\ufeffName,Score,Out of,Q1,Q2,Q3,Q4,Q5,Q6,Q7,Q8,Q9,Note",
    "1 김민수,8,9,1,1,0,1,1,1,1,1,1,Repeated with other answers (7 right).",
    "2 이서연,,9,,,,,,,,,,Missing.",
    `'=1+1,${unlisted} The same receipt came 2 times.`,
    ...["'@a", "'-2", "a;'=2", '"""A"", b"', '"=""007"""', '"=""3-12"""'].map((name) => `${name},${unlisted}`),
    "",
  ]);
  const hardest = inner.difficulties(works).map(({ nth, kind, wrong }) => `${nth} ${kind} ${wrong.length}`);
  assert.deepEqual(hardest, ["2 layer 9", "7 move 8"]);
});

test("a damaged receipt is not called missing, and two students of one name each get their mark", () => {
  const roster = inner.readRoster("1\tAda\n2\tAda\n3\tBo");
  const work = doHomework(set(), "Ada");
  const csv = (handIns) => inner.csvOf(inner.rowsOf(handIns, roster), 9, inner.exerciseWords("en")).split("\r\n");
  const equal = [handedIn(work), handedIn(work)];
  assert.equal(csv(equal).filter((line) => /^Ada,9,.*Fits no single/.test(line)).length, 2);
  const given = equal.map((handIn, nth) => ({ ...handIn, owner: roster[nth] }));
  assert.deepEqual(csv([...given, { name: "bo", work: null }]).slice(1), [
    "1 Ada,9,9,1,1,1,1,1,1,1,1,1,",
    "2 Ada,9,9,1,1,1,1,1,1,1,1,1,",
    "3 Bo,,9,,,,,,,,,,The receipt could not be read.",
    "",
  ]);
});

test("a receipt is found once in a saved mail whose parts are in base 64", () => {
  const { receipt } = doHomework(set(), "김민수");
  const part = (text, encoding) =>
    `--part\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(text, encoding).toString("base64").replace(/.{76}/g, "$&\r\n")}\r\n`;
  for (const encoding of ["utf8", "utf16le"]) {
    const mail = `Subject: homework\r\n\r\n${part(`선생님께\n${receipt}`, encoding)}${part(`<p>${receipt}</p>`, encoding)}--part--`;
    assert.deepEqual(
      inner.receiptsIn(mail).map(({ name, receipt, line }) => [name, receipt, line]),
      [["김민수", receipt, 6]],
    );
  }
});
