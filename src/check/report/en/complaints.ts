/** A language's own error messages, in plain words. `got` is the name or the mark that a message is about. */

import type { Complaint } from "../../languages/complaint.ts";
import type { MistakeTerms, Saying } from "../mistake-words.ts";

export const complaints: Record<Complaint, (terms: MistakeTerms) => Saying> = {
  unexpected: ({ language }) => [
    `something on this line isn't written the way that ${language} needs, so the program never ran.`,
    "Read the line from its start, and check its spelling, its brackets and its punctuation against an example.",
  ],
  expected: ({ language, got }) => [
    `${language} was waiting for ${got} here, and found something else.`,
    `See whether ${got} is missing from this line, or from the end of the one above.`,
  ],
  "ends-early": () => [
    "the program ends while a bracket or a block is still open.",
    "Go through it from the top, and find the partner of each ( and each {.",
  ],
  "open-text": () => [
    "some text begins with a quote, and never ends.",
    "Put the same quotes at both ends of it.",
  ],
  "open-bracket": ({ got }) => [
    `a ${got} on this line has no partner.`,
    "Count the brackets on this line: each one that opens must close.",
  ],
  "indent-missing": () => [
    "a line that ends in a colon must have an indented line under it, and here there is none.",
    "Indent the lines that belong to it, by four spaces more than it has.",
  ],
  "indent-odd": () => [
    "this line's indentation doesn't fit the lines above it.",
    "Line it up exactly with the others of its block. Use spaces alone, and no tabs.",
  ],
  "else-alone": () => [
    "this else doesn't come straight after the block of an if.",
    "Check the braces above it, and that no other line or semicolon stands between.",
  ],
  "cannot-store": () => [
    "one = stores a value, and what stands before it here isn't a variable.",
    "To ask whether two things are equal, write ==.",
  ],
  "unknown-name": ({ language, got }) => [
    `${language} knows nothing called ${got} here.`,
    "If it is a variable, give it a value above this line. If it is a word to print, put quotes round it.",
  ],
  "unset-local": ({ got }) => [
    `this function changes ${got}, so it has a ${got} of its own, and that has no value yet.`,
    `Give it one inside the function. To use the ${got} from outside, begin the function with the line global ${got}.`,
  ],
  constant: () => [
    "this line changes a variable that was made as a constant.",
    "Make it as an ordinary variable, without const or final. In JavaScript that is let.",
  ],
  types: () => [
    "this line has one kind of value where another is needed, such as a number in place of text or of a test.",
    "Check what kind of value each part gives, and turn the odd one into the kind that is needed.",
  ],
  "no-return": () => [
    "there is a way through this function that returns nothing.",
    "End it with a return, for when none of its tests fits.",
  ],
  unreachable: () => [
    "this line can never run, as the one before it always leaves.",
    "Look at the return, break or endless loop above it.",
  ],
  arguments: ({ got }) => [
    `this call doesn't give ${got} the values that it takes.`,
    "A call needs one value for each of the function's parameters, in their order. Inside a Python class, the first parameter is self.",
  ],
  "text-and-number": () => [
    "this line mixes text with a number.",
    "Sums need numbers, and int(…) turns text into one. Joining needs text, and str(…) turns a number into that.",
  ],
  "not-a-number": () => [
    "this line tries to make a number of text that isn't one.",
    "Check that it gets just one number, as the task gives it.",
  ],
  "divides-by-zero": () => [
    "nothing can be divided by 0.",
    "In a % b, it is a that is divided by b. Check which way round yours are, and where your count starts.",
  ],
  "no-such-place": () => [
    "the list has no place with that number.",
    "A list's places are counted from 0, so its last is one less than its length.",
  ],
  "no-such-key": ({ got }) => [
    `the dictionary has nothing under ${got}.`,
    "Look things up only by the keys that you put in.",
  ],
  "no-such-part": ({ got }) => [
    `the value before the dot has nothing called ${got}.`,
    "Check the spelling, and that the variable still holds what you think.",
  ],
  "no-value": () => [
    "this line uses something that has no value: None, null or undefined.",
    "Find where it comes from. A function with no return gives that, and so does storing the result of append.",
  ],
  "no-length": () => [
    "this line asks for the length of something that has none, such as a number.",
    "If it is a number, use it by itself.",
  ],
  "not-callable": () => [
    "round brackets call a function, and what stands before them here isn't one.",
    "Check its spelling, and that no variable has taken its name.",
  ],
  "not-a-list": () => [
    "this line goes through something, or picks from it, as if it were a list, and it isn't one.",
    "To count up to a number, use a range or a counter.",
  ],
  "too-deep": () => [
    "a function calls itself again and again, and never stops.",
    "Let it call itself only while the last number hasn't been reached.",
  ],
  "no-file": () => [
    "this line needs a file or a folder that isn't on this computer.",
    "The task needs none, so take the line out.",
  ],
};
