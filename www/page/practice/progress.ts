// Which tasks the user has tried, and which passed.
import * as v from "valibot";
import { builtInTasks } from "../common/programs/tasks";
import { Records } from "../common/records";

/** By the id of the task. `at` is when it was last checked. */
export const progress = new Records("progress", v.object({ isPassed: v.boolean(), at: v.number() }));

/** A task that has passed once stays passed. */
export function recordCheck(id: string, isPassed: boolean): void {
  progress.put(id, { isPassed: isPassed || progress.get(id)?.isPassed === true, at: Date.now() });
}

/** The first task after this one that has not passed. After the last of the list comes its first. */
export function taskAfter(id: string | null): string | undefined {
  const ids = builtInTasks().map((task) => task.id);
  const next = ids.indexOf(id ?? "") + 1;
  return [...ids.slice(next), ...ids.slice(0, next)].find((other) => !progress.get(other)?.isPassed);
}

/** The task that was checked last, or the one after it if that has passed. */
export function taskToGoOnWith(): string | undefined {
  const checked = builtInTasks().flatMap(({ id }) => {
    const record = progress.get(id);
    return record ? [{ id, ...record }] : [];
  });
  const [latest] = checked.sort((a, b) => b.at - a.at);
  return latest && !latest.isPassed ? latest.id : taskAfter(latest?.id ?? null);
}
