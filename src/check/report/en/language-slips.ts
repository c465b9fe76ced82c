/** The slips that only some programming languages have. */
import type { SomeMistakeWords } from "../mistake-words.ts";

export const languageSlips = {
  "missing-colon": {
    title: "A missing colon",
    say: ({ got }) => [
      `a line that begins with ${got} must end in a colon (:), and this one has none.`,
      "Add the colon.",
    ],
  },
  "range-comma": {
    title: "No comma in a range",
    say: () => ["a comma must stand between the two numbers of a range.", "Put a comma here."],
  },
  "dot-for-comma": {
    title: "A dot in place of a comma",
    say: () => [
      "a dot asks for a part of the text in front of it.",
      "To give two things, put a comma between them.",
    ],
  },
  indentation: {
    title: "A line that doesn't line up",
    say({ form, otherLine }) {
      if (form === "tabs")
        return [
          "some lines are indented with tabs and some with spaces. They look alike, but Python can't compare them.",
          "Indent every line with spaces.",
        ];
      if (form === "under")
        return [
          `line ${otherLine} ends in a colon, so what belongs to it must be indented under it.`,
          `Move this line to the right, so that it starts further in than line ${otherLine}.`,
        ];
      return [
        "Python goes by indentation to see which lines belong together, and this one starts in the wrong place.",
        otherLine ? `Line it up exactly with line ${otherLine}.` : "Take out the spaces in front of it.",
      ];
    },
  },
  "else-under-loop": {
    title: "else lines up with the loop",
    say: ({ got, otherLine }) => [
      `this else lines up with ${got}, so it belongs to the loop. It runs just once, when the loop has finished.`,
      `Indent it, and the lines under it, to line up with the if on line ${otherLine}.`,
    ],
  },
  "main-guard": {
    title: "__main__ spelled differently",
    say: () => [
      "this test has to be spelled exactly, or the lines under it never run.",
      "Both name and main have two underscores on each side.",
    ],
  },
  "needs-global": {
    title: "A function changes a variable from outside",
    say: ({ got, other }) => [
      `as ${other} changes ${got} here, Python takes ${got} for a new variable inside ${other}, which has no value yet.`,
      `To use the one from outside, begin ${other} with the line global ${got}.`,
    ],
  },
  "called-too-soon": {
    title: "A function is used above its def",
    say: ({ got, otherLine }) => [
      `Python reads from the top, and doesn't learn what ${got} is until line ${otherLine}.`,
      "Move this part below the function.",
    ],
  },
  "print-for-input": {
    title: "print in place of input",
    say: () => [
      "a print only shows your question. It doesn't wait for an answer.",
      "To ask, and get what is typed, use input.",
    ],
  },
  "conversion-inside": {
    title: "int is inside input",
    say: () => [
      "the inner brackets are done first, so int never gets what is typed.",
      "Let int and input change places.",
    ],
  },
  "inputs-on-one-line": {
    title: "Reads one line as several",
    say: ({ got }) => [
      `each input() reads a whole line, and this task gives everything on one line: ${got}.`,
      "Read that line once, and cut it into pieces with .split().",
    ],
  },
  "no-range": {
    title: "A loop without range",
    say: ({ got, form }) => [
      form
        ? `without range, ${got} is just those two numbers, so the loop goes round only twice.`
        : `a for loop can't count through ${got}.`,
      "To count from one number up to another, use range(…).",
    ],
  },
  "stray-semicolon": {
    title: "A semicolon that ends an if or a loop",
    say: ({ got }) => [
      `this semicolon ends the ${got} right here, so the lines after it aren't part of it.`,
      "Take the semicolon out.",
    ],
  },
  "test-needs-brackets": {
    title: "A test without its brackets",
    say: ({ language }) => [
      `in ${language}, the whole test goes inside one pair of round brackets.`,
      "Put ( before the test, and ) after it.",
    ],
  },
  "commas-in-for": {
    title: "Commas between a for loop's parts",
    say: () => [
      "a for loop has three parts, and semicolons (;) must stand between them.",
      "Put a semicolon here.",
    ],
  },
  "semicolon-after-step": {
    title: "A third semicolon in a for loop",
    say: () => [
      "semicolons stand between the three parts of a for loop, and none comes after the last.",
      "Take this one out.",
    ],
  },
  "for-parts-swapped": {
    title: "A for loop's parts in the wrong order",
    say: () => [
      "the three parts of a for loop are the start, then the test, then the step.",
      "Let the last two change places.",
    ],
  },
  "loop-test-stores": {
    title: "= in a loop's test",
    say: () => [
      "the middle part of a for loop must be a test, and one = stores a value.",
      "Write a test that is true for every number that you want.",
    ],
  },
  "missing-semicolon": {
    title: "A missing semicolon",
    say: ({ language }) => [
      `in ${language}, a statement must end in a semicolon (;), and this one has none.`,
      "Add the semicolon.",
    ],
  },
  "unclosed-brace": {
    title: "A brace that is never closed",
    say: () => [
      "this { opens a block, and no } closes it.",
      "Add a } after the last line that belongs in this block.",
    ],
  },
  "unopened-brace": {
    title: "A brace that was never opened",
    say: ({ form }) =>
      form === "opening"
        ? [
            "the block under this line is closed with a }, but no { opens it.",
            "Put a { at the end of this line.",
          ]
        : ["this } has no { to close.", "Take it out, or find the { that is missing above it."],
  },
  "needs-braces": {
    title: "Several lines, and no braces round them",
    say: ({ language }) => [
      `${language} doesn't go by indentation. With no braces, only the first statement under this line belongs to it.`,
      "Put { and } round all the lines that belong together.",
    ],
  },
  "made-in-branch": {
    title: "A variable that lives only in its branch",
    say: ({ got }) => [
      `this makes a new ${got}, which is gone at the next }. So the lines after your tests can't see it.`,
      `Make ${got} once, above your tests. In the branches, write just its name, with nothing in front.`,
    ],
  },
  "single-quotes": {
    title: "Single quotes round a word",
    say: ({ language }) => [
      `in ${language}, single quotes hold just one character.`,
      'Put double quotes (") round a word.',
    ],
  },
  "wrong-return-type": {
    title: "A function promises another kind of answer",
    say: ({ got, wanted }) => [
      `the word ${got} says what this function returns, but what it really returns is text.`,
      `Write ${wanted} in its place.`,
    ],
  },
  "outside-main": {
    title: "Lines that aren't inside main",
    say: ({ language, wanted }) => [
      `in ${language}, the lines that do something must be inside a function, and a program starts at the one called main.`,
      `Put your lines between the braces of ${wanted} { }${wanted?.includes("static") ? ", inside a class" : ""}.`,
    ],
  },
  "type-in-call": {
    title: "A type in a call",
    say: ({ got }) => [
      `the word ${got} belongs where a function is made. A call gives just the value.`,
      `Take ${got} out here.`,
    ],
  },
  "undeclared-variable": {
    title: "A variable with no type",
    say: ({ got, wanted, language }) => [
      `${language} must be told what kind of thing ${got} holds, the first time that you use it.`,
      `Put ${wanted} in front of it.`,
    ],
  },
  "no-main": {
    title: "Nowhere to start",
    say: () => [
      "a program starts at main, and this one has none that is written in the right way.",
      "It is main in small letters. In Java it begins: public static void main(String[] args)",
    ],
  },
  "in-for-of": {
    title: "for … in, in place of for … of",
    say: () => [
      "with in, the loop goes through the list's places: 0, 1, 2 and so on. It doesn't give what is in them.",
      "Write of in place of in.",
    ],
  },
  "needs-static": {
    title: "A method that isn't static",
    say: ({ got }) => [
      `your main is static, so it can use ${got} only if that is static too.`,
      "Add the word static.",
    ],
  },
  "print-for-printf": {
    title: "print in place of printf",
    say: ({ got }) => [
      `only printf fills in a text that has % in it. ${got} takes just one thing.`,
      "Write printf.",
    ],
  },
  "closed-input": {
    title: "The input is closed too soon",
    say: ({ form }) => [
      form === "try"
        ? "a Scanner that is made in a try's brackets is closed when that block ends, and the keyboard's input with it. So nothing more can be read."
        : "closing a Scanner closes the keyboard's input too, so nothing more can be read.",
      "Make one Scanner for the whole program, and leave it open.",
    ],
  },
  "stream-arrows": {
    title: "Arrows that point the wrong way",
    say: () => [
      "the arrows show which way things go: out with cout <<, and in with cin >>.",
      "Turn them round.",
    ],
  },
  "missing-arrows": {
    title: "No << between two things to print",
    say: () => ["with cout, each thing that you print needs << in front of it.", "Put << here."],
  },
  "cin-commas": {
    title: "Commas in cin",
    say: () => [
      "the reading stops at the comma, so the variables after it are never read.",
      "Write >> in front of each variable.",
    ],
  },
  "misspelt-include": {
    title: "A library spelled differently",
    say: ({ got, wanted }) => [`there is no library called ${got}.`, `Write ${wanted}.`],
  },
  "scanf-address": {
    title: "scanf without &",
    say: () => ["you must tell scanf where to put the number.", "Write & in front of each variable."],
  },
  "printf-number": {
    title: "printf with no format",
    say: () => [
      "to print a number, printf needs two things: a text with %d in it, and then just the number.",
      "Give it both.",
    ],
  },
} satisfies SomeMistakeWords;
