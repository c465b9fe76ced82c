export function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
}

export function folderOf(path: string): string {
  return path.slice(0, -fileName(path).length);
}

/** Text as a part of a file's name, on any disk. */
export function safeName(text: string): string {
  return [...text.replace(/[^\p{L}\p{M}\p{N}'-]+/gu, " ").trim()].slice(0, 50).join("") || "untitled";
}

/** A file's name without its ending. */
export const stemOf = (name: string): string => name.replace(/(?<=.)\.\w+(\.txt)?$/, "");
