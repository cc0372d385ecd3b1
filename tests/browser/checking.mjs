// What the tests of "Check my program" share.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { drive, expect } from "./support.mjs";

export const program = (name) => readFileSync(`tests/programs/${name}`, "utf8");

export function outputOf(name, input) {
  return spawnSync("python3", [`tests/programs/${name}`], { input: `${input}\n`, encoding: "utf8" }).stdout;
}

/** Python takes seconds to start, and longer on a busy machine. */
export const PATIENT = { timeout: 100_000 };

export function screenOf(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const box = page.getByRole("textbox", { name: "Your program" });
  const stop = page.getByRole("button", { name: "Stop" });
  return {
    box,
    stop,
    board: drive(page.locator(".picture bfs-board")),
    press,
    verdict: page.locator(".verdict").getByRole("status"),
    litLine: () => box.getAttribute("data-line"),
    queue: () => page.locator(".their-queue li").allInnerTexts(),
    async check(source) {
      await box.fill(source);
      await press("Check");
      await expect(stop).toHaveCount(0, PATIENT);
    },
  };
}

export function drop(page, text, name, selector = "body") {
  return page.evaluate(
    ([text, name, selector]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document
        .querySelector(selector)
        .dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    },
    [text, name, selector],
  );
}
