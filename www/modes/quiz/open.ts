import type { QuizKind } from "../../engine/wasm";
import { START } from "../../model/document";
import type { Session } from "../../model/session";
import type { Store } from "../../model/store";

/** Begins a quiz at the present step, or at the start if nothing is left to ask from here. */
export function openQuiz(store: Store, session: Session, kind: QuizKind): void {
  if (store.view.quiz === kind) return;
  const isSpent = session.atEnd || (session.extent.complete && !session.question(session.tick, kind));
  if (isSpent) session.seek(START);
  store.configure({ quiz: kind });
}
