/** English. A sentence that may follow a heading or a colon begins with a small letter. */

import { complaints } from "./complaints.ts";
import { facts, trace } from "./facts.ts";
import { hints } from "./hints.ts";
import { mistakes } from "./mistakes.ts";
import { obstacles } from "./obstacles.ts";
import { phrases } from "./phrases.ts";
import { screen } from "./screen.ts";
import { steps } from "./steps.ts";
import { task } from "./task.ts";
import { endings, faults, labels, notes, verdict } from "./verdicts.ts";

export const en = {
  tag: "en",
  name: "English",
  phrases,
  task,
  verdict,
  faults,
  endings,
  obstacles,
  notes,
  steps,
  mistakes,
  complaints,
  facts,
  hints,
  trace,
  labels,
  screen,
};
