import { ReactiveElement } from "lit";
import { ATTRIBUTES } from "./attributes";
import { Controller } from "./controller";
import { FLAGS } from "./flags";

/** Ties a controller to lit's update cycle. */
class ControlledElement extends ReactiveElement {
  readonly #controller = new Controller(this);

  static override get observedAttributes(): string[] {
    // The board has no reactive properties, so lit has none to add.
    return [...ATTRIBUTES];
  }

  constructor() {
    super();
    // A board that is outside the document still answers calls and fires its events.
    this.enableUpdating(true);
  }

  override attributeChangedCallback(name: string): void {
    this.#controller.attributesChanged([name]);
  }

  override connectedCallback(): void {
    // A property that was set before the element was defined hides the setter.
    for (const name of [...FLAGS, "problem"].filter((name) => Object.hasOwn(this, name))) {
      const value = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    super.connectedCallback();
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.#controller.shadow;
  }
}

/** Typed as a plain element, so that lit's members do not become part of the public interface. */
export const BoardBase: typeof HTMLElement = ControlledElement;
