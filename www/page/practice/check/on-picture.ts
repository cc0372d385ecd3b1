import { same } from "../../../engine/squares";
import type { Square } from "../../../engine/wasm";
import type { Session } from "../../../model/session";
import type { Store } from "../../../model/store";
import type { Pointing, Snapshot } from "../../../scene/drawing";
import type { PracticeWords } from "../words";
import type { Evidence } from "./picture-pane";
import { type Watch, Watching } from "./watching";

function differenceAt({ got, expected }: Evidence["marks"][number], words: PracticeWords["picture"]): string {
  if (expected === "") return words.wrongHere;
  return got === "" ? words.leftOut : words.differs(got, expected);
}

/** A search on a task's picture, which also shows where two outputs differ and when a fire arrives. */
export class OnPicture extends Watching {
  constructor(
    store: Store,
    session: Session,
    watch: Watch,
    private readonly evidence: Evidence,
    private readonly words: () => PracticeWords,
  ) {
    super(store, session, watch);
  }

  /** Beside a step to blame, the marks would only distract. */
  get #marks(): Evidence["marks"] {
    return this.step ? [] : this.evidence.marks;
  }

  override snapshots(): Snapshot[] {
    const words = this.words().picture;
    const differing = this.#marks.filter(({ got, expected }) => got !== "" && expected !== "");
    const tags = [
      ...this.evidence.picture.rival.map(({ square, time }) => ({ square, text: `${time}` })),
      ...differing.map(({ square, got, expected }) => ({ square, text: words.differsTag(got, expected) })),
    ];
    return super.snapshots().map((snapshot) => ({ ...snapshot, tags }));
  }

  override sentence(): string {
    const hasRival = this.evidence.picture.rival.length > 0;
    return hasRival ? `${super.sentence()} ${this.words().picture.rivalKey}` : super.sentence();
  }

  override pointing(): Pointing {
    const pointing = super.pointing();
    const untagged = this.#marks.filter(({ got, expected }) => got === "" || expected === "");
    const differing = untagged.map(({ square, got }) => ({ square, sign: got === "" ? "missed" : "wrong" }) as const);
    return { ...pointing, badges: [...(pointing.badges ?? []), ...differing] };
  }

  override describe(square: Square): string {
    const words = this.words().picture;
    const mark = this.#marks.find((mark) => same(mark.square, square));
    const fire = this.evidence.picture.rival.find((arrival) => same(arrival.square, square));
    const more = [mark && differenceAt(mark, words), fire && words.rivalArrives(fire.time)];
    return [super.describe(square), ...more].filter(Boolean).join(" ");
  }
}
