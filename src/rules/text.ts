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

export function shorten(text: string, length = 60): string {
  return printable(text.length > length ? `${text.slice(0, length)}…` : text);
}

/** A user's text, fit for a message. */
export function quote(text: string): string {
  return `"${shorten(text)}"`;
}

/** 1000 as "1,000". `toLocaleString` would load the locale data, which slows the command's start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
