/** The most that a rule file, a roster or another text that people write may hold. */
export const MAX_FILE_BYTES = 4 * 1024 * 1024;

/** Characters that steer a terminal or reorder a line, and halves of broken pairs. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is the point
export const CONTROLS = /[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]/gu;

/** The text on one line, with each control character spelled out. */
export function printable(text: string): string {
  return text.replace(CONTROLS, (character) => {
    const hex = character.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`;
  });
}

/** The same, for a program's output beside the expected one, where a tab is common. */
export function visible(text: string): string {
  return printable(text.replaceAll("\t", "⇥"));
}

export function shorten(text: string, length = 60, show = printable): string {
  return show(text.length > length ? `${text.slice(0, length)}…` : text);
}

/** A user's text, fit for a message. */
export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** Any value, fit for a message. A list or an object isn't written out: it could be nested without end. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `the text ${quote(value)}`;
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : shorten(String(value));
}

/** 1000 as "1,000". `toLocaleString` would load the locale data, which slows the command's start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** "A, B and C". */
export function listed(items: readonly string[], conjunction = "and"): string {
  return items.length > 1
    ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`
    : items.join("");
}

/** A complaint or a summary, to stand by itself. */
export function asSentence(text: string): string {
  return `${capitalised(text)}${/[.?!]$/.test(text) ? "" : "."}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function asSeen(text: string, length = 60): string {
  return shorten(text, length, visible);
}
