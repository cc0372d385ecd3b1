// A first guess at what each column of a class list holds. The teacher can choose otherwise.
import { hasDigit, holdsForMost, isAddress, isKorean, isSummary, isWholeNumber, looksLikeName } from "./cells";
import { type Heading, headingOf } from "./headings";
import { columnOf, filledCount, type Table } from "./table";

/** A `number` is printed before the name. An `id`, such as a login, only helps to find its student. */
export const ROLES = ["name", "family", "number", "group", "id", "unused"] as const;
export type Role = (typeof ROLES)[number];

interface Column {
  index: number;
  heading: Heading | null;
  cells: string[];
  role: Role;
}

/** A mark has fewer digits. */
const isLongNumber = (cell: string): boolean => /^[a-z]{0,3}\d[\d-]{4,}$/i.test(cell);
const distinctCount = (cells: string[]): number => new Set(cells.filter(Boolean)).size;

/** The first of those with the highest count, which must be above zero. */
function best(columns: Column[], count: (column: Column) => number): Column | undefined {
  const most = Math.max(1, ...columns.map(count));
  return columns.find((column) => count(column) === most);
}

/** Says whether the headings name a column of names. */
function chooseNamesByHeading(columns: Column[]): boolean {
  const under = (heading: Heading): Column[] => columns.filter((column) => column.heading === heading);
  const fullest = (some: Column[]): Column | undefined => best(some, ({ cells }) => filledCount(cells));
  const identifiers = under("identifier").filter(({ cells }) => holdsForMost(cells, looksLikeName));
  const whole = fullest([...identifiers, ...under("name")]);
  const given = fullest(under("given"));
  const family = fullest(under("family"));
  // In "Name, Vorname" the name is the family's.
  const isFamilyName = given && !family && whole && !whole.cells.some((cell) => cell.includes(" "));
  const name = family || isFamilyName ? (given ?? whole) : (whole ?? given);
  if (name) name.role = "name";
  if (family) family.role = "family";
  if (isFamilyName) whole.role = "family";
  return Boolean(name ?? family);
}

/** Whether two columns side by side hold the halves of each name. */
function areHalves(left: Column, right: Column): boolean {
  const pairs = left.cells.map((cell, row) => [cell, right.cells[row] ?? ""] as const).filter(([a, b]) => a && b);
  const fitting = pairs.filter(([a, b]) => {
    if (!looksLikeName(a) || !looksLikeName(b)) return false;
    return isKorean(a) ? a.length === 1 && isKorean(b) : !a.includes(" ");
  });
  const isVaried = ({ cells }: Column): boolean => pairs.length < 4 || distinctCount(cells) > Math.sqrt(pairs.length);
  return fitting.length > pairs.length / 2 && isVaried(right) && (isVaried(left) || holdsForMost(left.cells, isKorean));
}

function chooseNamesByCells(columns: Column[]): void {
  const free = columns.filter(({ heading }) => heading === null);
  const hasWords = (cell: string): boolean => /\p{L}{2}/u.test(cell) && !isAddress(cell);
  const named = free.filter(({ cells }) => holdsForMost(cells, looksLikeName));
  const worded = free.filter(({ cells }) => holdsForMost(cells, hasWords));
  const name = best(named.length > 0 ? named : worded, ({ cells }) => distinctCount(cells));
  if (!name) return;
  name.role = "name";
  const before = free.find(({ index }) => index === name.index - 1);
  const after = free.find(({ index }) => index === name.index + 1);
  if (before && areHalves(before, name)) before.role = "name";
  else if (after && areHalves(name, after)) after.role = "name";
}

/** The number is the last one before the name, and the numbers before that are the class. Those after it are marks. */
function chooseNumbersByCells(columns: Column[]): void {
  const nameAt = columns.find(({ role }) => role === "name" || role === "family")?.index ?? 1;
  const numeric = columns.filter(
    ({ role, heading, cells }) => role === "unused" && !heading && holdsForMost(cells, isWholeNumber),
  );
  const before = numeric.filter(({ index }) => index < nameAt);
  const counting = numeric.find(({ cells }) => cells.every((cell, row) => Number(cell) === row + 1));
  const number = before.at(-1) ?? counting;
  for (const column of before) if (distinctCount(column.cells) < filledCount(column.cells)) column.role = "group";
  if (number) number.role = "number";
}

export function guessRoles({ rows, headingRow }: Table): Role[] {
  const below = rows.slice(headingRow + 1).filter((row) => !row.some(isSummary));
  // Without headings to go by, a title would be taken for a name in the first column.
  const wide = below.filter((row) => filledCount(row) > 1);
  const body = headingRow < 0 && wide.length >= below.length / 2 ? wide : below;
  const columns = (rows[0] ?? []).map(
    (_, index): Column => ({
      index,
      heading: headingOf(rows[headingRow]?.[index] ?? ""),
      cells: columnOf(body, index),
      role: "unused",
    }),
  );
  const hasNameHeading = chooseNamesByHeading(columns);
  if (!hasNameHeading) chooseNamesByCells(columns);

  const numbersUnder = (wanted: Heading): Column | undefined =>
    columns.find(({ heading, cells }) => heading === wanted && holdsForMost(cells, hasDigit));
  const number = numbersUnder("number") ?? numbersUnder("serial");
  if (number) number.role = "number";
  else if (!hasNameHeading) chooseNumbersByCells(columns);

  return columns.map(({ role, heading, cells }) => {
    if (role !== "unused" || heading === "serial") return role;
    if (heading === "group") return "group";
    const isId = heading === "id" || heading === "identifier" || heading === "number";
    const looksLikeId = holdsForMost(cells, (cell) => isAddress(cell) || (headingRow < 0 && isLongNumber(cell)));
    return isId || looksLikeId ? "id" : "unused";
  });
}
