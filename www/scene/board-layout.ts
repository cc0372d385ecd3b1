import type { Geometry } from "./geometry";
import { GraphLayout } from "./graph/layout";
import { FIT, Layout } from "./layout";

/** Where any kind of board lies in a box. The parameters are those of `Layout`. */
export function boardLayout(
  geometry: Geometry,
  width: number,
  height: number,
  camera = FIT,
  ratio = 1,
  axes = geometry.hasAxes,
): Layout {
  if (geometry.figure) return new GraphLayout(geometry, geometry.figure, width, height, camera, ratio);
  return new Layout(geometry, width, height, camera, ratio, axes);
}
