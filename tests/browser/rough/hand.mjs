// A careless user's hand: real mouse and keyboard input at seeded random places.

/** Runs in the page. Scrolls to one of the matching elements that a pointer can reach, and returns its box. */
function reachable([selector, share]) {
  const dialog = document.querySelector("dialog[open]");
  const board = (dialog ?? document).querySelector("bfs-board");
  const all = [dialog ?? document, board?.shadowRoot].flatMap((root) => [...(root?.querySelectorAll(selector) ?? [])]);
  const shown = all.filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const chosen = shown[Math.floor(share * shown.length)];
  chosen?.scrollIntoView({ block: "nearest" });
  return chosen?.getBoundingClientRect().toJSON();
}

export class Hand {
  #state;

  constructor(page, seed) {
    this.page = page;
    this.#state = seed;
  }

  /** From 0 up to 1, by Mulberry32. */
  share() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 15), 1 | this.#state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  between(low, high) {
    return low + Math.floor(this.share() * (high - low + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** A point in the window, or up to `beyond` pixels outside it. */
  anywhere(beyond = 0) {
    const { width, height } = this.page.viewportSize();
    return [this.between(-beyond, width + beyond), this.between(-beyond, height + beyond)];
  }

  /** A point on one of the matching elements, if any shows. */
  async pointOn(selector) {
    const [which, across, down] = [this.share(), this.share(), this.share()];
    const box = await this.page.evaluate(reachable, [selector, which]);
    return box && [box.x + 2 + (box.width - 4) * across, box.y + 2 + (box.height - 4) * down];
  }

  /** Says whether there was anything to click. */
  async click(selector, options) {
    const point = await this.pointOn(selector);
    if (point) await this.page.mouse.click(...point, options);
    return Boolean(point);
  }

  /** `midway` happens while the button is held. */
  async drag(from, midway) {
    const { mouse } = this.page;
    await mouse.move(...(from ?? this.anywhere()));
    await mouse.down();
    await mouse.move(...this.anywhere(150));
    await midway?.();
    await mouse.move(...((await this.pointOn(".surface")) ?? this.anywhere(150)), { steps: 2 });
    await mouse.up();
  }

  async paste(text) {
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("ControlOrMeta+v");
  }
}
