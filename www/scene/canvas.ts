import type { Box, Scene, Shape } from "./shapes";

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", settings);
  if (!context) throw new Error("This browser gives no canvas to draw on.");
  return context;
}

/** Draws a scene over a whole canvas, with `ratio` device pixels to each unit. */
export function drawScene(canvas: HTMLCanvasElement, scene: Scene, ratio: number): void {
  const width = Math.round(scene.width * ratio);
  const height = Math.round(scene.height * ratio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = contextOf(canvas);
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, scene.width + 1, scene.height + 1);
  context.lineCap = context.lineJoin = "round";
  context.textBaseline = "alphabetic";
  context.imageSmoothingEnabled = false;
  let font = "";

  // Edges fall on device pixels, so that squares are sharp and no seam shows between them.
  // The nudge keeps an edge that lies exactly between two pixels from rounding one way for each of its squares.
  const snap = (value: number): number => Math.round(value * ratio + 1e-6) / ratio;
  const snapped = ({ x, y, width, height }: Box): [number, number, number, number] => [
    snap(x),
    snap(y),
    snap(x + width) - snap(x),
    snap(y + height) - snap(y),
  ];

  const draw = (shape: Shape): void => {
    if (shape.kind === "group") {
      context.save();
      if (shape.at) context.translate(...shape.at);
      context.beginPath();
      if (shape.clip) {
        context.rect(...snapped(shape.clip));
        context.clip();
      }
      shape.shapes.forEach(draw);
      context.restore();
      font = "";
      return;
    }
    context.globalAlpha = "alpha" in shape ? (shape.alpha ?? 1) : 1;
    if (shape.kind === "pixels") {
      context.drawImage(shape.canvas, ...snapped(shape));
      return;
    }
    const { fill, stroke } = shape;
    if (fill) context.fillStyle = fill;
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = shape.line ?? 1;
      context.setLineDash(shape.dash ?? []);
    }
    if (shape.kind === "rect") {
      if (fill) context.fillRect(...snapped(shape));
      if (stroke) context.strokeRect(...snapped(shape));
    } else if (shape.kind === "text") {
      const wanted = `${shape.bold ? 650 : 400} ${shape.size}px ${shape.font ?? scene.font}`;
      if (wanted !== font) context.font = font = wanted;
      context.textAlign = shape.align ?? "center";
      const x = shape.at[0];
      const y = baseline(shape);
      if (stroke) context.strokeText(shape.text, x, y);
      context.fillText(shape.text, x, y);
    } else if (shape.kind === "circle") {
      context.beginPath();
      context.arc(...shape.at, Math.max(0, shape.radius), 0, 2 * Math.PI);
      if (fill) context.fill();
      if (stroke) context.stroke();
    } else {
      const path = new Path2D(shape.d);
      context.save();
      if (shape.at) context.translate(...shape.at);
      if (shape.scale) context.scale(shape.scale, shape.scale);
      if (fill) context.fill(path, "evenodd");
      if (stroke) context.stroke(path);
      context.restore();
    }
  };
  scene.shapes.forEach(draw);
}

/** Browsers and SVG viewers disagree on a "middle" baseline, so it is placed by the height of digits. */
export function baseline({ at, size }: Extract<Shape, { kind: "text" }>): number {
  return at[1] + size * 0.36;
}
