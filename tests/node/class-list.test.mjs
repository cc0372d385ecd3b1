// Class lists as schools export them, the finding of a typed name, and who stays the same student.
import assert from "node:assert/strict";
import { test } from "node:test";
import { inner } from "./support/internals.mjs";

const { findStudent, keepIdentities, readList, readRoster } = inner;
const labels = (text) => readRoster(text).map(({ label }) => label);

/** Each is a table, with "|" between cells, and its students. */
const TABLES = {
  "a gradebook's extra rows": [
    "Student|ID|SIS Login ID|Lab 2 (310)\n  Points Possible|||20\nBirch, Ana|71|abirch|18\nCedar, Ben|72|bcedar|20\nStudent, Test|99||\nClass Average|||19",
    ["71 Ana Birch", "72 Ben Cedar"],
  ],
  "family and given names": [
    "Last Name|First Name|Last access\nBirch|Ana|Never\nBirch|Ben|Now",
    ["Ana Birch", "Ben Birch"],
  ],
  "whole names beside their halves": [
    "Name|Given name|Surname\nAna B.|Ana|Birch\nBen C.|Ben|Cedar",
    ["Ana Birch", "Ben Cedar"],
  ],
  "Korean halves": ["번호|성|이름\n1|남궁|하늘\n2|박|하늘", ["1 남궁하늘", "2 박하늘"]],
  "German headings": ["Nr.|Name|Vorname\n1|Birke|Ana\n2|Zeder|Ben", ["1 Ana Birke", "2 Ben Zeder"]],
  "names after other people's": [
    "Teacher name|Room|Units|Student name\nMs Ash|12|4|Ana\nMs Ash|12|4|Ben",
    ["Ana", "Ben"],
  ],
  "a login without a name": ["Name|Username|Score\nAna Birch|abirch|9\n|bcedar|7", ["Ana Birch", "bcedar"]],
  "unknown headings": ["Numero|Allievo|Voto\n1|Ana Birch|9\n2|Ben Cedar|7", ["1 Ana Birch", "2 Ben Cedar"]],
  "marks without headings": ["Ana Birch|90|B+\nBen Cedar|85|A", ["Ana Birch", "Ben Cedar"]],
  "roles without headings": [
    "Ana Birch|a@example.org|Student\nBen Cedar|b@example.org|Student",
    ["Ana Birch", "Ben Cedar"],
  ],
  "a department without headings": [
    "1|물리학과|20250001|박하늘|남\n2|사학과|20250002|최바다|여",
    ["20250001 박하늘", "20250002 최바다"],
  ],
  "a title and a footer": [
    "2026학년도 1학기 출석부|\n담당 교사|정구름\n\n번호|성 명\n1|박하늘\n2|최바다\n3|\n계|2\n출력일 2026.03.02|",
    ["1 박하늘", "2 최바다"],
  ],
  "a title without headings": ["Algorithms|\n1|Ana\n2|Ben\n3|Max", ["1 Ana", "2 Ben", "3 Max"]],
  "headings on each page": ["No|Name\n1|Ana\nNo|Name\n2|Ben", ["1 Ana", "2 Ben"]],
  "two classes": ["학년|반|번호|이름\n2|1|4|박하늘\n2|2|4|박하늘", ["2-1-4 박하늘", "2-2-4 박하늘"]],
  namesakes: ["Name|Score\nAna|1\nAna|2", ["Ana", "Ana (2)"]],
  "two lists side by side": ["No|Name||No|Name\n1|Ana||3|Cy\n2|Ben|||", ["1 Ana", "2 Ben", "3 Cy"]],
  "side by side without headings": ["1|Ana|3|Cy\n2|Ben|4|Di", ["1 Ana", "2 Ben", "3 Cy", "4 Di"]],
  "another separator in a cell": ["Name|Groups\nAna|A; B; C\nBen|D, E", ["Ana", "Ben"]],
};

/** A cell is quoted if it must be, or always. */
function written(table, separator, lineEnd, quotesAll) {
  const quoted = (cell) => (quotesAll || cell.includes(separator) ? `"${cell}"` : cell);
  const lines = table.split("\n").map((line) => line.split("|").map(quoted).join(separator));
  return lines.join(lineEnd) + lineEnd;
}

test("a table gives the same students with every separator, line end and way of quoting", () => {
  for (const [kind, [table, students]] of Object.entries(TABLES))
    for (const separator of ["\t", ",", ";"])
      for (const lineEnd of ["\n", "\r\n", "\r"])
        for (const quotesAll of [false, true]) {
          const text = written(table, separator, lineEnd, quotesAll);
          assert.deepEqual(labels(text), students, `${kind}: ${JSON.stringify(text)}`);
          assert.deepEqual(labels(`\ufeff${lineEnd}${text.normalize("NFD")}${lineEnd}`), students, kind);
        }
});

test("lists that are typed give their students", () => {
  for (const [text, students] of [
    ["Period 3 Computing\n\nAna Birch\nBen Cedar\nTotal: 2", ["Ana Birch", "Ben Cedar"]],
    ["Birch, Ana\nvan Cedar, Ben", ["Ana Birch", "Ben van Cedar"]],
    ["5번 이서연\n20302 박하늘\n7. Ana", ["5 이서연", "20302 박하늘", "7 Ana"]],
    ["Ana Birch <a@example.org>; Ben Cedar <b@example.org>", ["Ana Birch", "Ben Cedar"]],
    ['No,Name\n1.0,"Ana\tBirch"\n2.0,Ben', ["1 Ana Birch", "2 Ben"]],
    ["No,Name,Mark", []],
    ["Student 1\nStudent 2", ["Student 1", "Student 2"]],
    ["학번\n20250001\n20250002", ["20250001", "20250002"]],
    ["a@example.org\nb@example.org", ["a@example.org", "b@example.org"]],
  ])
    assert.deepEqual(labels(text), students, text);
});

test("an open quotation mark is named, and spoils no other row", () => {
  const text = 'No,Name\n1,"Ana Birch\n2,"Cedar, Ben"\n3,Cy';
  assert.deepEqual(labels(text), ["1 Ana Birch", "2 Ben Cedar", "3 Cy"]);
  assert.deepEqual(readList({ text, columns: null, rows: {} }).openQuotes, [2]);
});

test("the teacher's choice of columns and rows comes before the guess, and outlasts a new row", () => {
  const text = "Tutor,Tutee\nAna,Ben\nCy,Di";
  const [heading, first] = readList({ text, columns: null, rows: {} }).rows;
  const chosen = { columns: ["unused", "name"], rows: { [heading.key]: false, [first.key]: false } };
  const students = inner.studentsOf({ ...chosen, text: text.replace("\n", "\nEd,Flo\n") });
  assert.deepEqual(
    students.map(({ label }) => label),
    ["Flo", "Di"],
  );
});

test("a typed name finds its student however either is written, and never the wrong one", () => {
  const found = (list, typed) => findStudent(readRoster(list), typed)?.label;
  const school = "학년,반,번호,이름\n2,3,2,이서연\n2,4,2,이서연\n2,3,5,박하늘";
  for (const [list, typed, label] of [
    ["Hopper, Grace\nBirch, Ana", "grace hopper", "Grace Hopper"],
    ["Grace Brewster Hopper\nAna Birch", "Hopper, Grace", "Grace Brewster Hopper"],
    ["José Núñez\nAna Birch", "Jose Nunez", "José Núñez"],
    ["5번 이서연\n6번 박하늘", "이서연", "5 이서연"],
    ["5번 이서연\n6번 이서연", "이서연 6", "6 이서연"],
    ["20302 이서연\n20303 이서연", "2번 이서연", "20302 이서연"],
    ["2\t이서연\n3\t이서연", "20303 이서연", "3 이서연"],
    [school, "20402 이서연", "2-4-2 이서연"],
    [school, "3반 2번 이서연", "2-3-2 이서연"],
    [school, "5번", "2-3-5 박하늘"],
    ["Name,Email\nAna Birch,ab7@example.org\nBen,bc@example.org", "AB7", "Ana Birch"],
    [school, "이서연", undefined],
    [school, "2", undefined],
    ["7\tAna\n8\tBen", "8 Ana", undefined],
    ["Ana Birch\nAna Cedar", "Ana", undefined],
    ["Student 1\nAna", "Student 2", undefined],
  ])
    assert.equal(found(list, typed), label, `${typed} in ${list}`);
});

test("a student keeps their identity through a new export, and nobody of another class takes it", () => {
  const before = readRoster("No,Name,Email\n1,Ana,a@example.org\n2,Ben,b@example.org\n3,Cyy,c@example.org");
  const formerPlaces = (text) =>
    keepIdentities(before, readRoster(text)).map(({ id }) => before.findIndex((student) => student.id === id));
  assert.deepEqual(formerPlaces("1\tAl\n2\tAna\n3\tBen"), [-1, 0, 1]);
  assert.deepEqual(formerPlaces("Name,Email\nCy,c@example.org\nAna,a@example.org"), [2, 0]);
  assert.deepEqual(formerPlaces("1\tDi\n2\tEd\n3\tAna"), [-1, -1, -1]);
});
