import { fileName } from "../../../base/paths.ts";
import type { Failure } from "../ending.ts";

/** `code` is the line of source at which it was thrown. */
export function javascriptFailure(
  message: string,
  place: {
    isSyntax: boolean;
    code: string;
    file: string | undefined;
    line: string | undefined;
    toolchain: string | undefined;
  },
): Failure {
  const { isSyntax, code, file, line, toolchain } = place;
  return {
    kind: isSyntax ? "syntax-error" : "error",
    message,
    ...(file && line && { file: fileName(file).replaceAll("%20", " "), line: Number(line) }),
    isAccident: /^(Type|Reference|Range|Syntax)Error/.test(message) && !/\bthrow\b|Error\(/.test(code),
    writtenFor: /^ReferenceError: (document|window|confirm|\$) is not defined/.test(message)
      ? "browser"
      : undefined,
    needs: /Cannot find (module|package) '[^./]/.test(message) ? "package" : undefined,
    toolchain,
  };
}
