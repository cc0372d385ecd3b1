import type { Feature } from "./common/feature";
import { examples } from "./explore/examples/feature";
import { explore } from "./explore/feature";
import { input } from "./explore/input/feature";
import { learn } from "./learn/feature";
import { practice } from "./practice/feature";
import { share } from "./share/feature";
import { teach } from "./teach/feature";

/** In the order of the header. A paste goes to the first that takes it. */
export const FEATURES: readonly Feature[] = [explore, learn, practice, teach, examples, input, share];

export function featureNamed(name: string): Feature | undefined {
  return FEATURES.find((feature) => feature.name === name);
}
