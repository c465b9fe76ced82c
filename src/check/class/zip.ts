/** Zip files. An entry is inflated only when it is read, so a download of any size takes little memory. */

import type { FileEntry } from "@zip.js/zip.js";
import { InputError } from "../../base/errors.ts";
import { grouped, shorten } from "../../base/text.ts";
import { emptyFolder, type HandedFile, isClutter, unopened } from "./handed-files.ts";

/** It is only an ES module, which the command can't load with `require`. */
async function library(): Promise<typeof import("@zip.js/zip.js/lib/zip-core-native.js")> {
  const zip = await import("@zip.js/zip.js/lib/zip-core-native.js");
  zip.configure({ useWebWorkers: false });
  return zip;
}

/** Entries in all, and those that aren't clutter. */
const [MAX_ENTRIES, MAX_FILES] = [200_000, 30_000];

export async function filesInZip(zip: Blob): Promise<HandedFile[]> {
  const { BlobReader, ZipReader } = await library();
  const files = new Map<string, HandedFile>();
  let [entries, own] = [0, 0];
  try {
    // One odd name mustn't cost everyone their result. Those that lead out of the folder are clutter.
    for await (const entry of new ZipReader(new BlobReader(zip), {
      filenameValidation: "tolerant",
    }).getEntriesGenerator()) {
      // PowerShell writes backslashes.
      const names = entry.filename.split(/[/\\]/).filter((name) => name !== "" && name !== ".");
      const clutter = names.findIndex(isClutter);
      const path = names.slice(0, clutter < 0 ? undefined : clutter + 1).join("/");
      // A zip can hold two files of one name, and both count.
      let free = path;
      for (let copy = 2; clutter < 0 && files.has(free); copy++)
        free = path.replace(/(\.\w+)?$/, ` (${copy})$1`);
      const file = clutter >= 0 ? unopened(path) : entry.directory ? emptyFolder(path) : fileOf(entry, free);
      if (path !== "") files.set(file.path, file);
      if (clutter < 0 && ++own > MAX_FILES)
        throw new InputError(`it holds over ${grouped(MAX_FILES)} files: hand in or grade fewer at a time`);
      if (++entries > MAX_ENTRIES)
        throw new InputError(
          `it holds over ${grouped(MAX_ENTRIES)} files, counting hidden ones and installed packages: unpack it, and give the folder`,
        );
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `it isn't a whole zip file (${shorten((error as Error).message)}): download or make it again`,
    );
  }
  return [...files.values()];
}

function fileOf(entry: FileEntry, path: string): HandedFile {
  const size = entry.uncompressedSize;
  async function read(): Promise<Uint8Array> {
    // Callers go by the stated size, so `set` throws as soon as an entry turns out larger.
    const bytes = new Uint8Array(size);
    let length = 0;
    const write = (chunk: Uint8Array): void => {
      bytes.set(chunk, length);
      length += chunk.length;
    };
    await entry.getData(new WritableStream({ write }), { checkSignature: true });
    return bytes;
  }
  return { path, size, read };
}

export async function zipOf(files: ReadonlyMap<string, string>): Promise<Uint8Array<ArrayBuffer>> {
  const { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } = await library();
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    level: 0,
    dataDescriptor: false,
    extendedTimestamp: false,
  });
  for (const [path, text] of files)
    await writer.add(path, new Uint8ArrayReader(new TextEncoder().encode(text)));
  return writer.close();
}
