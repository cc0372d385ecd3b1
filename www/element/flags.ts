// The flags as properties. Frameworks set a property where there is one; an attribute would get the text "false".

export const FLAGS = ["autoplay", "readonly", "loop", "quiz"] as const;

/** Text means what it means in the attribute, so `""` and `"false"` are on. */
export function setFlag(element: Element, name: (typeof FLAGS)[number], value: unknown): void {
  const text = typeof value === "string" ? value : value ? "" : null;
  if (text === null) element.removeAttribute(name);
  else if (text !== element.getAttribute(name)) element.setAttribute(name, text);
}

/** For a flag that can also have a value. */
export function flagOrValue(element: Element, name: (typeof FLAGS)[number]): boolean | string {
  return element.getAttribute(name) || element.hasAttribute(name);
}
