declare module "gifenc" {
  type Colours = number[][];

  interface FrameOptions {
    palette?: Colours | undefined;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
  export function nearestColorIndex(colours: Colours, pixel: number[]): number;
}
