// What the heading of a column says that the column holds.

export type Heading =
  | "name"
  | "given"
  | "family"
  | "number"
  /** The row's own number, which counts only if the list has no other. */
  | "serial"
  | "group"
  | "id"
  /** A name in some exports, and an id in others. */
  | "identifier";

const GIVEN = "first|given|fore|christian";
const FAMILY = "last|family|sur";
const PERSON = /student'?s?|pupils?|learners?|participants?|학생|수강생/g;

/** Tried in order, on a heading without its spaces, its brackets and its word for a student. */
const PATTERNS: [Heading, RegExp][] = [
  ["name", new RegExp(`^((${GIVEN}|${FAMILY})(name)?(and)?){2}s?$`)],
  ["name", /^((full|legal|display|sortable)?names?|이름|성명|성함|명|nom|nombre|氏名|姓名)$/],
  ["given", new RegExp(`^((legal)?(${GIVEN})(names?)?|fname|vorname|prénom)$`)],
  ["family", new RegExp(`^((legal)?(${FAMILY})(names?)?|lname|성|nachname|apellidos?)$`)],
  ["number", /^((roll|seat)?(no|nr|num|number|#)|id(no|number)?|(출석)?번호|학번)$/],
  ["serial", /^(sno|slno|index|순번|연번|순서)$/],
  ["group", /^(class|section|form|group|period|homeroom|year|학년|반|분반|학급)$/],
  ["identifier", /^identifier$/],
  ["id", /^(sis(user|login)id|(user|login|net)id|(github)?(username|login)|e?mail(address)?|아이디|이메일(주소)?)$/],
];

export function headingOf(cell: string): Heading | null {
  const key = cell
    .toLowerCase()
    .replace(/\(.*?\)|\[.*?\]/g, "")
    .replace(/[^\p{L}\p{N}#']/gu, "");
  const rest = key.replace(PERSON, "");
  if (rest === "") return key === "" ? null : "name";
  return PATTERNS.find(([, pattern]) => pattern.test(rest))?.[0] ?? null;
}

export function isNameHeading(cell: string): boolean {
  const heading = headingOf(cell);
  return heading === "name" || heading === "given" || heading === "family";
}
