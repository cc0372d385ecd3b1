// What a user does and sees, in terms of any driver.
import { expect } from "@playwright/test";

/** Runs in the page. WebKit's driver reports no errors, and would stop at a download to ask where to save it. */
async function watchPage() {
  const [errors, downloads] = [[], {}];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  console.error = (...parts) => errors.push(parts.join(" "));
  HTMLAnchorElement.prototype.click = function () {
    downloads[this.download] = this.href;
  };
  // The page starts a moment after it has loaded.
  while (!document.querySelector("bfs-board")) await new Promise((resume) => setTimeout(resume, 20));
  const board = document.querySelector("bfs-board");
  const all = (selector) => {
    const dialog = document.querySelector("dialog[open]");
    const roots = dialog
      ? [dialog]
      : [document, ...[...document.querySelectorAll("bfs-board")].map((each) => each.shadowRoot)];
    return roots.flatMap((root) => [...root.querySelectorAll(selector)]).filter((it) => it.getClientRects().length > 0);
  };
  const nameOf = (element) => (element.getAttribute("aria-label") ?? element.textContent).trim();
  const find = (selector, name) => all(selector).find((element) => !name || nameOf(element) === name);
  window.watched = { errors, downloads, board, find };
  return board.ready;
}

export class User {
  #hasPage = false;

  constructor(driver) {
    this.driver = driver;
  }

  async open(url) {
    await this.leave();
    await this.driver.visit(url);
    await this.driver.run(watchPage);
    this.#hasPage = true;
  }

  /** Fails if the page has had an error. */
  async leave() {
    const errors = this.#hasPage ? await this.driver.run(() => watched.errors) : [];
    // The tests share one browser, and the page remembers its language and boards.
    if (this.#hasPage) await this.driver.run(() => localStorage.clear());
    this.#hasPage = false;
    await this.driver.visit("about:blank");
    expect(errors).toEqual([]);
  }

  frame = () => this.driver.run(() => watched.board.frame);
  problem = () => this.driver.run(() => watched.board.problem);
  address = () => this.driver.run(() => location.hash);
  squareBox = (square) => this.driver.run((square) => watched.board.squareRect(square).toJSON(), square);

  /** The text of the first match, with plain spaces. */
  text(selector) {
    return this.driver.run((selector) => watched.find(selector)?.textContent.replace(/\s+/g, " ").trim(), selector);
  }

  async centre(square) {
    const { x, y, width, height } = await this.squareBox(square);
    return [x + width / 2, y + height / 2];
  }

  /** The colour that the canvas has in a square, to the left of its number. */
  colour(square) {
    return this.driver.run((square) => {
      const canvas = watched.find(".surface canvas");
      const [box, whole] = [watched.board.squareRect(square), canvas.getBoundingClientRect()];
      const [x, y] = [box.x + box.width / 4 - whole.x, box.y + box.height / 2 - whole.y];
      const scale = canvas.width / whole.width;
      return [...canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data];
    }, square);
  }

  /** Waits for an element and scrolls to it. `across` is a share of its width. */
  async pointOn(selector, name = "", across = 0.5) {
    const locate = (selector, name) => {
      const element = watched.find(selector, name);
      element?.scrollIntoView({ block: "nearest" });
      return element?.getBoundingClientRect().toJSON();
    };
    let box;
    await expect
      .poll(async () => (box = await this.driver.run(locate, selector, name)), `${selector} ${name}`)
      .toBeTruthy();
    return [box.x + box.width * across, box.y + box.height / 2];
  }

  async click(selector, name) {
    await this.driver.stroke(await this.pointOn(selector, name));
  }

  async press(...names) {
    for (const name of names) await this.click("button", name);
  }

  async clickSquare(square) {
    await this.driver.stroke(await this.centre(square));
  }

  async dragSquare(from, to) {
    await this.driver.stroke(await this.centre(from), await this.centre(to));
  }

  async type(...keys) {
    for (const key of keys) await this.driver.chord(key);
  }

  /** Puts a text on the real clipboard, from a field that is there only for that. */
  async copy(text) {
    await this.driver.run((text) => {
      const field = Object.assign(document.createElement("textarea"), { id: "copied", value: text });
      document.body.prepend(field);
      field.focus();
      field.select();
    }, text);
    await this.driver.chord("Control", "c");
    await this.driver.run(() => document.getElementById("copied").remove());
  }

  /** Waits for the page to hand out a file, and returns its bytes. */
  async saved(name) {
    await expect.poll(() => this.driver.run(() => Object.keys(watched.downloads))).toContain(name);
    const dataUrl = await this.driver.run(async (name) => {
      const reader = new FileReader();
      reader.readAsDataURL(await (await fetch(watched.downloads[name])).blob());
      return new Promise((resolve) => reader.addEventListener("load", () => resolve(reader.result)));
    }, name);
    return Buffer.from(dataUrl.split(",")[1], "base64");
  }
}
