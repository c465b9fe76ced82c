/** Loads `stamp.wat`, which the build turns into `dist/stream/stamp.wasm`. */
import { readFileSync } from "node:fs";

/** Node's types leave WebAssembly out. This is as much of it as we use. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Exports };
};

interface Exports {
  memory: { buffer: ArrayBuffer; grow(pages: number): void };
  stamp(list: number, end: number, column: number, digits: number): void;
}

export const STAMP_BYTES = 2;
export const ADDRESS_BYTES = 4;
export const ADDRESSES_PER_STEP = 8;
const WASM_PAGE_BYTES = 64 * 1024;

let kernel: Exports | undefined;

/** The kernel, with at least this much memory. There is one, so its memory serves one block at a time. */
export function kernelWith(bytes: number): { memory: Buffer; stamp: Exports["stamp"] } {
  // From the source and from the built command alike, the package's root is two folders up.
  const binary = new URL("../../dist/stream/stamp.wasm", import.meta.url);
  kernel ??= new WebAssembly.Instance(new WebAssembly.Module(readFileSync(binary))).exports;
  const missing = bytes - kernel.memory.buffer.byteLength;
  if (missing > 0) kernel.memory.grow(Math.ceil(missing / WASM_PAGE_BYTES));
  return { memory: Buffer.from(kernel.memory.buffer), stamp: kernel.stamp };
}
