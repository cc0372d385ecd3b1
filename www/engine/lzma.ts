// Unpacks the inlined wasm. LZMA leaves it a fifth smaller than deflate does, and the decoders on npm would give
// much of that back in size and start-up time. This one reads only what the build writes: the `.lzma` format with
// the usual parameters (lc 3, lp 0, pb 2) and the length in its header.

const HEADER_BYTES = 13;
/** Chances are 11-bit fractions that a bit is 0. */
const CERTAIN = 2048;
/** States below this follow a literal; the others follow a match. */
const AFTER_MATCH = 7;

const evenChances = (count: number) => new Uint16Array(count).fill(CERTAIN / 2);

/** Reads bits, each by a chance that it then adapts. */
function rangeDecoder(input: Uint8Array) {
  // Fields of an object, since a closure's variables would be boxed anew whenever they pass 31 bits.
  const coder = { range: 2 ** 32 - 1, code: new DataView(input.buffer, input.byteOffset).getUint32(HEADER_BYTES + 1) };
  let next = HEADER_BYTES + 5;

  function refill(): void {
    coder.range *= 256;
    coder.code = coder.code * 256 + (input[next++] as number);
  }

  function bit(chances: Uint16Array, index: number): number {
    if (coder.range < 2 ** 24) refill();
    const chance = chances[index] as number;
    const bound = (coder.range >>> 11) * chance;
    if (coder.code < bound) {
      coder.range = bound;
      chances[index] = chance + ((CERTAIN - chance) >> 5);
      return 0;
    }
    coder.range -= bound;
    coder.code -= bound;
    chances[index] = chance - (chance >> 5);
    return 1;
  }

  return {
    bit,
    evenBit(): number {
      if (coder.range < 2 ** 24) refill();
      coder.range >>>= 1;
      if (coder.code < coder.range) return 0;
      coder.code -= coder.range;
      return 1;
    },
    /** A number whose bits each have the earlier ones as their context. */
    tree(chances: Uint16Array, base: number, bits: number, lowestFirst = false): number {
      let node = 1;
      let reversed = 0;
      for (let place = 0; place < bits; place++) {
        node = node * 2 + bit(chances, base + node);
        reversed |= (node & 1) << place;
      }
      return lowestFirst ? reversed : node - (1 << bits);
    },
  };
}

type RangeDecoder = ReturnType<typeof rangeDecoder>;

/** After a match, the byte that would have continued it predicts the bits until one differs. */
function literalReader({ bit }: RangeDecoder) {
  const chances = evenChances(8 * 0x300);
  return (previous: number, predicted: number | undefined): number => {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const agrees = predicted !== undefined && (predicted | 0x100) >> (shift + 1) === node;
      const context = agrees ? 1 + ((predicted >> shift) & 1) : 0;
      node = node * 2 + bit(chances, (previous >> 5) * 0x300 + context * 0x100 + node);
    }
    return node & 0xff;
  };
}

function lengthReader({ bit, tree }: RangeDecoder) {
  const [choice, short, medium, long] = [evenChances(2), evenChances(32), evenChances(32), evenChances(256)];
  return (phase: number): number => {
    if (!bit(choice, 0)) return 2 + tree(short, phase * 8, 3);
    return bit(choice, 1) ? 18 + tree(long, 0, 8) : 10 + tree(medium, phase * 8, 3);
  };
}

function distanceReader({ evenBit, tree }: RangeDecoder) {
  const [slots, near, lowest] = [evenChances(4 * 64), evenChances(14 * 32), evenChances(16)];
  return (length: number): number => {
    const slot = tree(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return 1 + slot;
    const bits = (slot >> 1) - 1;
    let highest = 2 | (slot & 1);
    if (slot < 14) return 1 + (highest << bits) + tree(near, slot * 32, bits, true);
    for (let place = 4; place < bits; place++) highest = highest * 2 + evenBit();
    return 1 + highest * 16 + tree(lowest, 0, 4, true);
  };
}

export function unpack(input: Uint8Array): Uint8Array<ArrayBuffer> {
  const output = new Uint8Array(new DataView(input.buffer, input.byteOffset).getUint32(5, true));
  const decoder = rangeDecoder(input);
  const { bit } = decoder;
  const [literal, distance] = [literalReader(decoder), distanceReader(decoder)];
  const [newLength, repeatLength] = [lengthReader(decoder), lengthReader(decoder)];
  const [isMatch, isRepeat, isOlder, isLong] = [evenChances(48), evenChances(12), evenChances(36), evenChances(48)];
  /** The last four distances, latest first. */
  const recent: [number, ...number[]] = [1, 1, 1, 1];
  const promote = (used: number, age: number) => {
    for (let place = age; place > 0; place--) recent[place] = recent[place - 1] as number;
    recent[0] = used;
  };
  let state = 0;

  for (let at = 0; at < output.length; ) {
    const phase = at & 3;
    const afterLiteral = state < AFTER_MATCH;
    if (!bit(isMatch, state * 4 + phase)) {
      output[at] = literal(at ? (output[at - 1] as number) : 0, afterLiteral ? undefined : output[at - recent[0]]);
      at++;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
      continue;
    }
    let length = 1;
    if (bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && bit(isOlder, state * 3 + age)) age++;
      if (age > 0) promote(recent[age] as number, age);
      if (age > 0 || bit(isLong, state * 4 + phase)) length = repeatLength(phase);
      state = afterLiteral ? (length > 1 ? 8 : 9) : 11;
    } else {
      length = newLength(phase);
      promote(distance(length), 3);
      state = afterLiteral ? 7 : 10;
    }
    for (; length > 0; length--, at++) output[at] = output[at - recent[0]] as number;
  }
  return output;
}
