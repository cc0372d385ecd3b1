import { clamp, range } from "../engine/squares";
import { contextOf } from "./canvas";

/** Each is the custom property `--NAME` in `theme.css`. */
const NAMES = [
  "paper",
  "card",
  "ink",
  "muted",
  "line",
  "light",
  "dark",
  "wall",
  "queue",
  "queue-edge",
  "on-queue",
  "target",
  "good",
  "ladder",
  "snake-a",
  "snake-b",
  "snake-c",
] as const;
const LAYER_COLOURS = 6;
const SHADES = 64;
/** How much of its hue a territory's colour has. */
const TERRITORY_SHARE = 0.42;
/** For the squares of each start in turn. None is near the queue's amber. The engine's painter takes exactly eight. */
const TERRITORY_HUES: Rgb[] = [
  [0, 130, 220],
  [225, 80, 50],
  [0, 165, 110],
  [140, 80, 230],
  [150, 190, 0],
  [235, 90, 190],
  [0, 205, 225],
  [130, 105, 80],
];

type Rgb = [number, number, number];

export type Palette = Record<(typeof NAMES)[number] | "font", string> & {
  /** From the start outward: the paler colours of even layers, and the full ones of odd layers. */
  shades: [even: string[], odd: string[]];
  territories: string[];
  /** Behind a row of the layers, and behind the row that is the frontier. */
  band: string;
  litBand: string;
  /** What the engine's painter takes: see `paint` in its `canvas` module. */
  pixels: Uint32Array;
};

/**
 * The colour of a finished square. Its hue is scaled so that the present layer has the last. Its lightness alternates,
 * which tells neighbouring layers apart however many there are, and for readers who cannot see the hue.
 */
export function shade(palette: Palette, distance: number, layer: number): string {
  const place = clamp(distance / Math.max(layer, LAYER_COLOURS - 1), 0, 1);
  return palette.shades[distance % 2]?.[Math.round(place * (SHADES - 1))] ?? "";
}

/** The same colour in CSS, for the legend and the timeline. */
export function shadeInCss(distance: number, layer: number): string {
  const place = clamp(distance / Math.max(layer, LAYER_COLOURS - 1), 0, 1) * (LAYER_COLOURS - 1);
  const hue = `color-mix(in srgb, var(--layer-${Math.floor(place)}), var(--layer-${Math.ceil(place)}) ${(place % 1) * 100}%)`;
  return distance % 2 ? hue : `color-mix(in srgb, ${hue}, var(--paper))`;
}

const known = new Map<string, Palette>();

/** The colours in force on an element, whatever its host has themed. */
export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const colours = [...NAMES, ...range(LAYER_COLOURS).map((index) => `layer-${index}`)].map((name) =>
    style.getPropertyValue(`--${name}`),
  );
  const key = colours.join() + style.fontFamily;
  if (known.size > 16) known.clear();
  const palette = known.get(key) ?? buildPalette(resolve(colours), style.fontFamily || "sans-serif");
  known.set(key, palette);
  return palette;
}

/** Lets the browser read any CSS colour, by painting it. */
function resolve(colours: string[]): Rgb[] {
  const context = contextOf(document.createElement("canvas"), { willReadFrequently: true });
  return colours.map((colour, index) => {
    context.fillStyle = colour;
    // Browsers that guard against fingerprinting add noise to pixels, so the parsed colour is used where it is plain.
    const hex = /^#(..)(..)(..)$/.exec(String(context.fillStyle));
    if (hex) return hex.slice(1).map((pair) => Number.parseInt(pair, 16)) as Rgb;
    context.fillRect(index, 0, 1, 1);
    return [...context.getImageData(index, 0, 1, 1).data.slice(0, 3)] as Rgb;
  });
}

function buildPalette(colours: Rgb[], font: string): Palette {
  const at = (index: number): Rgb => colours[index] ?? [0, 0, 0];
  const named = (name: (typeof NAMES)[number]): Rgb => at(NAMES.indexOf(name));
  const mix = (a: Rgb, b: Rgb, share: number): Rgb =>
    a.map((value, index) => Math.round(value + ((b[index] ?? 0) - value) * share)) as Rgb;
  const css = (colour: Rgb): string => `#${colour.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
  const ramp = range(SHADES).map((index) => {
    const place = (index / (SHADES - 1)) * (LAYER_COLOURS - 1);
    return mix(at(NAMES.length + Math.floor(place)), at(NAMES.length + Math.ceil(place)), place % 1);
  });
  const contour = ramp.map((colour) => mix(colour, named("ink"), 0.1));
  const plain = mix(named("light"), named("dark"), 0.5);
  const territories = TERRITORY_HUES.map((hue) => mix(named("light"), hue, TERRITORY_SHARE));
  const pixels = [
    plain,
    plain,
    named("wall"),
    named("queue"),
    mix(named("target"), named("card"), 0.45),
    ...territories,
    ...ramp,
    ...contour,
  ];
  return {
    ...(Object.fromEntries(NAMES.map((name) => [name, css(named(name))])) as Record<(typeof NAMES)[number], string>),
    font,
    shades: [ramp.map((colour) => css(mix(colour, named("paper"), 0.5))), ramp.map(css)],
    territories: territories.map(css),
    band: css(mix(named("paper"), named("ink"), 0.05)),
    litBand: css(mix(named("paper"), named("queue"), 0.2)),
    pixels: Uint32Array.from(pixels, ([red, green, blue]) => red | (green << 8) | (blue << 16) | (255 << 24)),
  };
}

/** The colour of the nth start's squares, or of the nth region, in CSS. */
export function territoryColour(nth: number): string {
  const hue = TERRITORY_HUES[nth % TERRITORY_HUES.length];
  return `color-mix(in srgb, var(--light), rgb(${hue}) ${100 * TERRITORY_SHARE}%)`;
}
