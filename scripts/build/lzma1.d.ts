// The package offers its sources as its types, and those do not pass our stricter settings.
export function compress(data: Uint8Array, level: number): Uint8Array;
