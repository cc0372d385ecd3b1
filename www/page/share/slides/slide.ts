// One slide. Its words are kept apart from its figure, since PowerPoint takes them as text.
import { paragraph } from "../../../export/text";
import type { Palette } from "../../../scene/palette";
import type { Box, Scene, Shape } from "../../../scene/shapes";
import { SLIDE } from "./arrange";
import type { SlideChoices } from "./choices";

/** Pixels to a point, which makes a picture 1920 by 1080. */
export const DENSITY = 2;
/** The room for the bar beside a remark. */
export const REMARK_INSET = 16;
export const REMARK_BAR = 5;

export interface TextBlock {
  text: string;
  box: Box;
  size: number;
  bold?: boolean;
  /** For a user's own text, in which `**` is no mark of emphasis. */
  isVerbatim: boolean;
}

export interface Slide {
  title: TextBlock;
  sentence: TextBlock;
  remark: TextBlock;
  figure: { box: Box; shapes: Shape[]; description: string };
}

/** What a file is made of. Each slide is drawn when it is asked for. */
export interface Order {
  name: string;
  language: string;
  palette: Palette;
  background: SlideChoices["background"];
  count: number;
  slides: AsyncIterable<Slide>;
  signal: AbortSignal;
}

export function inset({ box, ...block }: TextBlock): TextBlock {
  return { ...block, box: { ...box, x: box.x + REMARK_INSET, width: box.width - REMARK_INSET } };
}

export function setText({ text, box, ...type }: TextBlock, palette: Palette): ReturnType<typeof paragraph> {
  return paragraph(text, [box.x, box.y], box.width, palette, { ...type, fill: palette.ink }, box.height);
}

export function sceneOf(slide: Slide, { palette, background }: Pick<Order, "palette" | "background">): Scene {
  const remark = setText(inset(slide.remark), palette);
  const paper: Shape = { kind: "rect", x: 0, y: 0, ...SLIDE, fill: palette.paper };
  const bar: Shape = {
    kind: "rect",
    ...slide.remark.box,
    width: REMARK_BAR,
    height: remark.height,
    fill: palette.target,
  };
  const shapes = [
    ...(background === "white" ? [paper] : []),
    ...setText(slide.title, palette).shapes,
    ...setText(slide.sentence, palette).shapes,
    ...(slide.remark.text ? [bar, ...remark.shapes] : []),
    ...slide.figure.shapes,
  ];
  return { ...SLIDE, font: palette.font, shapes };
}
