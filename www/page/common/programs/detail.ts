// What follows `#practice=` in the address: `ID` is a task, and `ID:INPUT` is that task on an input of the user's own.

/** In place of an id: a program for any task. */
export const ANY_TASK = "check";
/** After an id: the input is the first round of a check by hand. */
const BY_HAND = "/by-hand";

export interface Detail {
  /** Empty for the list of tasks. */
  id: string;
  input?: string;
  isByHand?: boolean;
}

export function readDetail(detail: string): Detail {
  const colon = detail.indexOf(":");
  if (colon < 0) return { id: detail };
  const name = detail.slice(0, colon);
  const isByHand = name.endsWith(BY_HAND);
  return { id: isByHand ? name.slice(0, -BY_HAND.length) : name, input: detail.slice(colon + 1), isByHand };
}

export function writeDetail({ id, input, isByHand }: Detail): string {
  return input === undefined ? id : `${id}${isByHand ? BY_HAND : ""}:${input}`;
}
