import { baseline } from "./canvas";
import { type Box, round, type Scene, type Shape } from "./shapes";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Makes text safe in HTML and XML, between tags and inside double quotes. A character that XML forbids becomes a space. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? " ");
}

function tag(name: string, attributes: Record<string, string | number | undefined>, content = ""): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? round(value) : escapeMarkup(value)}"`,
  );
  return `<${name}${written.join("")}${content ? `>${content}</${name}>` : "/>"}`;
}

function box({ x, y, width, height }: Box): Record<string, number> {
  return { x, y, width, height };
}

function element(shape: Shape): string {
  const moved = "at" in shape && shape.at ? `translate(${shape.at.map(round).join(" ")})` : undefined;
  if (shape.kind === "group") {
    const inner = shape.shapes.map(element).join("");
    // A nested picture clips without an id, which could collide when several are pasted into one page.
    const clipped = shape.clip
      ? tag("svg", { ...box(shape.clip), viewBox: Object.values(box(shape.clip)).map(round).join(" ") }, inner)
      : inner;
    return tag("g", { transform: moved }, clipped);
  }
  if (shape.kind === "pixels") {
    return tag("image", {
      ...box(shape),
      preserveAspectRatio: "none",
      "image-rendering": "pixelated",
      href: shape.canvas.toDataURL(),
    });
  }
  const paint = {
    fill: shape.fill ?? "none",
    stroke: shape.stroke,
    "stroke-width": shape.line,
    "stroke-dasharray": shape.dash?.map(round).join(" "),
    opacity: shape.alpha,
  };
  switch (shape.kind) {
    case "rect":
      return tag("rect", { ...box(shape), ...paint, "shape-rendering": "crispEdges" });
    case "circle":
      return tag("circle", { cx: shape.at[0], cy: shape.at[1], r: shape.radius, ...paint });
    case "path":
      return tag("path", {
        d: shape.d,
        transform: shape.scale ? `${moved} scale(${shape.scale.toPrecision(4)})` : moved,
        ...paint,
      });
    case "text": {
      const font = {
        "font-family": shape.font,
        "font-size": shape.size,
        "font-weight": shape.bold ? 650 : undefined,
        "text-anchor": shape.align,
      };
      const halo = { "paint-order": shape.stroke && "stroke" };
      return tag("text", { x: shape.at[0], y: baseline(shape), ...font, ...paint, ...halo }, escapeMarkup(shape.text));
    }
  }
}

export function toSvg({ width, height, font, shapes }: Scene, title: string): string {
  const root = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${round(width)} ${round(height)}`,
    role: "img",
  };
  const defaults = {
    "font-family": font,
    "text-anchor": "middle",
    "fill-rule": "evenodd",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  };
  return tag("svg", { ...root, ...defaults }, tag("title", {}, escapeMarkup(title)) + shapes.map(element).join(""));
}
