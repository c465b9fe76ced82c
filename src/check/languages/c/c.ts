/** C and C++. */

import { BRACE_SLIPS } from "../braces/brace-slips.ts";
import { TYPED_SLIPS } from "../braces/typed-slips.ts";
import type { Language } from "../language.ts";
import { batchOf } from "./c-batch.ts";
import { build, C_DIALECT, CPP_DIALECT, MAIN } from "./c-build.ts";
import C_EXAMPLES from "./c-examples.txt?raw";
import { C_GRAMMAR, CPP_GRAMMAR } from "./c-grammar.ts";
import { C_COMPLAINTS, C_SLIPS } from "./c-slips.ts";
import CPP_EXAMPLES from "./cpp-examples.txt?raw";
import RECORDER from "./recorder.h?raw";

const SHARED = {
  mainPattern: MAIN,
  slips: { ...C_SLIPS, ...BRACE_SLIPS, ...TYPED_SLIPS },
  complaints: C_COMPLAINTS,
  recorder: {
    prefix: "fizzbuzz_",
    source: RECORDER,
    placeIn: (text: string) => /^[\s\S]*#\s*include.*\n/.exec(text)?.[0].length ?? 0,
    deferred: (name: string) => name,
  },
  batch: { most: 1500, first: 250, programFor: batchOf },
};

export const c: Language = {
  ...SHARED,
  name: "C",
  extensions: [".c"],
  hasArbitraryStatus: true,
  grammar: C_GRAMMAR,
  examples: C_EXAMPLES,
  build: (program, tools) => build(C_DIALECT, program, tools),
};

export const cPlusPlus: Language = {
  ...SHARED,
  name: "C++",
  batch: { most: 350, first: 250, programFor: batchOf },

  extensions: [".cpp", ".cc", ".cxx"],
  grammar: CPP_GRAMMAR,
  examples: CPP_EXAMPLES,
  build: (program, tools) => build(CPP_DIALECT, program, tools),
};
