// Neighbouring layers differ in lightness, which every kind of colour blindness leaves.
import { expect, test } from "./support.mjs";

/** How much linear red, green and blue add to lightness. The last three follow from Machado, Oliveira and Fernandes (2009). */
const EYES = {
  typical: [0.2126, 0.7152, 0.0722],
  protanopia: [0.114, 0.7827, 0.1034],
  deuteranopia: [0.2776, 0.667, 0.0554],
  tritanopia: [0.2112, 0.6993, 0.0895],
};
const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
const lightness = (colour, weights) =>
  116 * Math.cbrt(weights.reduce((sum, weight, nth) => sum + weight * linear(colour[nth]), 0)) - 16;

for (const theme of ["light", "dark"]) {
  for (const layers of [6, 20]) {
    test(`each of ${layers} layers stands out from the next, in the ${theme} theme`, async ({ open }) => {
      const board = await open(`board=grid&size=1x${layers + 1}&at=end&theme=${theme}`);
      const colours = await board.element.evaluate(async (board, layers) => {
        await new Promise(requestAnimationFrame);
        const canvas = board.shadowRoot.querySelector("canvas");
        const { left, top } = canvas.getBoundingClientRect();
        return Array.from({ length: layers }, (_, col) => {
          const { x, y } = board.squareRect([0, col]);
          return [...canvas.getContext("2d").getImageData(x - left + 3, y - top + 3, 1, 1).data];
        });
      }, layers);
      for (const [eye, weights] of Object.entries(EYES)) {
        const steps = colours
          .slice(1)
          .map((colour, nth) => lightness(colour, weights) - lightness(colours[nth], weights));
        expect(Math.min(...steps.map(Math.abs)), eye).toBeGreaterThan(7);
      }
    });
  }
}
