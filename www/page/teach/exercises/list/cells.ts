// What a cell of a class list looks like.

/** The rows that a gradebook or a register adds to its students. */
const SUMMARY =
  /^(points possible|manual posting|(class |overall |group )?(average|mean|median)|(sub|grand )?totals?( students)?|count|maximum|minimum|student, test|test student|합 ?계|총 ?계|소 ?계|계|(반 |전체 )?평 ?균|총점|총원|총?인원|재적|총(?= ?\d))( ?[:(]| ?\d|$)/i;
const TITLE_WORD =
  /\b(class|year|grade|period|section|group|roster|register|course|semester|term|students)\b|\d(학년|학기|반)|명단|명렬|출석부/i;
/** Words that stand beside a name in a register. */
const REMARK =
  /^(student|teacher|male|female|yes|no|true|false|present|absent|active|enrolled|pass|fail|[남여][자성]?|재학|휴학|출석|결석|.+(학과|학부|전공|과|반))$/i;

export const hasDigit = (cell: string): boolean => /\d/.test(cell);
export const isWholeNumber = (cell: string): boolean => /^\d+(-\d+)*(번|\.)?$/.test(cell);
export const isAddress = (cell: string): boolean => /^\S+@\S+\.\S+$/.test(cell);
export const isKorean = (cell: string): boolean => /^[가-힣 ]+$/.test(cell);
export const isSummary = (cell: string): boolean => SUMMARY.test(cell);
export const hasTitleWord = (cell: string): boolean => TITLE_WORD.test(cell);

/** "7. Ada" and "5번 이서연" are a number and a name. */
export function splitNumber(cell: string): [number: string, name: string] {
  const [, number = "", name = cell] = /^(\d+(?:-\d+)*)(?:번 ?|[.)] ?| |(?=[가-힣]{3}$))(\p{L}.*)$/u.exec(cell) ?? [];
  return [number, name];
}

/** Letters, but neither a mark such as B+ nor an address. */
export function looksLikeName(cell: string): boolean {
  const [, name] = splitNumber(cell);
  return /^\p{L}[^\d@]*$/u.test(name) && !/^[a-z][+-]?$/i.test(name) && !REMARK.test(name);
}

/** Whether it holds for more than half of the filled cells. */
export function holdsForMost(cells: string[], test: (cell: string) => boolean): boolean {
  const filled = cells.filter(Boolean);
  return filled.filter(test).length > filled.length / 2;
}
