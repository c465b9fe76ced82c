/** Java 25 lets a beginner leave things out. Put back, with every line where it was, they compile on any JDK. */
import { codeOf, replacedInCode } from "../../source/tree.ts";

const HEADINGS = /^(?:\s*(?:import|package)\b[^;]*;)*/;
/** What a file with no class sees without importing it. */
const USUAL_IMPORTS =
  "util util.function util.stream util.regex util.concurrent util.concurrent.atomic io math text time nio.file"
    .split(" ")
    .map((name) => `import java.${name}.*;`)
    .join("");

/** Its `main` is in no class. */
export function hasNoClass(source: string): boolean {
  const code = codeOf(source);
  const main = code.search(/\bvoid\s+main\s*\(/);
  const before = code.slice(0, main);
  const depth = before.split("{").length - before.split("}").length;
  // A class whose opening brace is missing is a slip too.
  return main >= 0 && depth === 0 && !/\bclass\b[^{]*$/.test(before);
}

/** `after` begins our own code at the end of a source, which stays outside the class. */
export function inClass(source: string, after = ""): string {
  if (!hasNoClass(source)) return source;
  const start = HEADINGS.exec(codeOf(source))?.[0].length ?? 0;
  const end = after && source.includes(after) ? source.lastIndexOf(after) : source.length;
  const body = source.slice(start, end);
  const closing = /\/\/.*$/.test(body) ? "\n}" : "}";
  return `${source.slice(0, start)}${USUAL_IMPORTS} final class Main {${body}${closing}${source.slice(end)}`;
}

/** A file with no class is read as the inside of one, where no import can stand. */
export function withHeadingsBlank(source: string): string {
  const end = hasNoClass(source) ? (HEADINGS.exec(codeOf(source))?.[0].length ?? 0) : 0;
  return source.slice(0, end).replace(/./g, " ") + source.slice(end);
}

export function usesIO(code: string): boolean {
  return /(?<![\w.])IO\s*(\.|::)\s*(print|readln)/.test(code) && !/\b(class|import\b.*\.) *IO\b/.test(code);
}

/** A mark mustn't depend on a pause. */
export function withoutPauses(source: string): string {
  return /\bDuration\b/.test(source)
    ? source
    : replacedInCode(source, /\b(Thread|[A-Z]*SECONDS)\.sleep\((?!\))/g, (call) => `${call}0 * `);
}
