/** Short texts as 32-bit pieces. Copying those is several times quicker than bytes, or a call to `set`. */

export interface Packed {
  readonly pieces: readonly number[];
  readonly bytes: number;
}

const PIECE_BYTES = 4;

export function pack(text: string): Packed {
  const padded = Buffer.from(`${text}\0\0\0`);
  const pieces: number[] = [];
  for (let at = 0; at + PIECE_BYTES <= padded.length; at += PIECE_BYTES) pieces.push(padded.readInt32LE(at));
  return { pieces, bytes: padded.length - (PIECE_BYTES - 1) };
}

/** Returns where the text ends. Up to three bytes past that are overwritten too. */
export function put(target: DataView, at: number, { pieces, bytes }: Packed): number {
  for (let index = 0; index < pieces.length; index++) {
    target.setInt32(at + index * PIECE_BYTES, pieces[index] as number, true);
  }
  return at + bytes;
}

export function enlarged(view: DataView, bytes: number): DataView<ArrayBuffer> {
  const larger = new Uint8Array(bytes);
  larger.set(new Uint8Array(view.buffer));
  return new DataView(larger.buffer);
}
