/** The slips that any language has. */
import type { SomeMistakeWords } from "../mistake-words.ts";

export const slips = {
  "shell-session": {
    title: "A copy of the shell",
    say: ({ language }) => [
      `this is a copy of ${language}'s shell, with its ${language === "Python" ? ">>>" : ">"} signs. Those aren't part of your program.`,
      "Open a new file, and put only your own lines in it, without the signs in front of them.",
    ],
  },
  "pasted-marks": {
    title: "Marks that aren't code",
    say: ({ form }) =>
      form === "merge"
        ? [
            "Git put this line here, to show two versions of your program that it couldn't join.",
            "Keep one version. Delete the other, and the lines that begin with <<<<<<<, ======= and >>>>>>>.",
          ]
        : [
            "this line came along when the program was copied, and isn't code.",
            "Delete each line that begins with ```.",
          ],
  },
  "curly-quotes": {
    title: "Curly quotes",
    say: ({ language, wanted }) => [
      `these quotes are curly, as a word processor makes them. ${language} knows only straight ones.`,
      `Delete each one, and type ${wanted} in its place.`,
    ],
  },
  "invisible-spaces": {
    title: "Invisible characters",
    say: ({ language }) => [
      `there is an invisible character here that isn't a real space. It often comes from copying a web page, and ${language} can't read it.`,
      "Delete the spaces on this line and type them again. Other lines may need the same.",
    ],
  },
  "other-language": {
    title: "A word from another language",
    say: ({ got, wanted, language }) => [
      `you can't write ${got} here in ${language}.`,
      !wanted
        ? "Take it out."
        : wanted.includes("$")
          ? `Write it in ${language}'s own way.`
          : `In ${language}, write ${wanted} there.`,
    ],
  },
  "capital-keyword": {
    title: "A capital in one of the language's words",
    say: ({ got, wanted, language }) => [
      `to ${language}, ${got} and ${wanted} are different words.`,
      `Write ${wanted} in small letters.`,
    ],
  },
  "print-needs-brackets": {
    title: "Print without its brackets",
    say: ({ got }) => [`round brackets must hold whatever ${got} prints.`, `Write it as ${got}(…).`],
  },
  "else-with-test": {
    title: "A test after else",
    say: ({ elseIf }) => [
      'the word else means "in every other case", so it can\'t have a test of its own.',
      `Take the test away. If you do need it, write ${elseIf} in place of else.`,
    ],
  },
  "elif-without-test": {
    title: "No test after elif",
    say: ({ elseIf }) => [`every ${elseIf} needs a test after it.`, "For every other case, write just else."],
  },
  "elif-after-else": {
    title: "A test below the else",
    say: ({ elseIf, otherLine }) => [
      `an else takes every case that is left, so it must come last. No ${elseIf} can follow it.`,
      `Move this ${elseIf}, and the lines that belong to it, above the else on line ${otherLine}.`,
    ],
  },
  "in-words": {
    title: "A test in plain words",
    say: ({ language }) => [
      `${language} has no words for "is a multiple of". It has %, which gives what is left over after dividing.`,
      "A multiple leaves nothing over, so ask whether that remainder is 0.",
    ],
  },
  "missing-operand": {
    title: "No number after %",
    say: () => [
      "% needs a number after it, to divide by, and here it has none.",
      "Write the number whose multiples you want, after one %.",
    ],
  },
  "single-equals": {
    title: "= in place of ==",
    say: () => [
      "one = stores a value. It doesn't ask a question.",
      "To ask whether two things are equal, write ==.",
    ],
  },
  "double-equals": {
    title: "== in place of =",
    say: () => [
      "== only asks whether two things are equal, so this line stores nothing.",
      "To store a value, write one =.",
    ],
  },
  "letter-for-digit": {
    title: "A letter in place of a digit",
    say: ({ got }) => [`this is the letter ${got}, and not the digit 0.`, "Type a zero in its place."],
  },
  "joining-tests": {
    title: "Two tests that aren't joined",
    say: ({ and }) => [
      "one if can hold two tests, but they must be joined in the right way.",
      `Put just ${and} between them.`,
    ],
  },
  "half-a-test": {
    title: "One half of a test has no number",
    say: ({ and }) => [
      `each side of ${and} is a test of its own, and this side doesn't say which number to divide.`,
      "Write the whole test twice, once for each number.",
    ],
  },
  "square-call": {
    title: "Square brackets after print",
    say: () => [
      "only round brackets make a call, so this one never happens.",
      "Write ( and ) in place of these brackets.",
    ],
  },
  "library-spelling": {
    title: "A part of a name is missing",
    say: ({ got, wanted, language }) => [
      `${language} can't make sense of ${got}, as a part of it is missing.`,
      `Write ${wanted} there.`,
    ],
  },
  "call-needs-brackets": {
    title: "A call without its brackets",
    say: ({ got }) => [`with no brackets after it, ${got} is only named, and never runs.`, `Write ${got}().`],
  },
  "slash-n": {
    title: "/n in place of \\n",
    say: () => [
      "a new line is written with a backslash. With the other slash, /n is just printed.",
      "Write \\n.",
    ],
  },
  "missing-quote": {
    title: "A missing quote",
    say: () => [
      "text needs the same quote mark at its start and at its end, and this text has only one.",
      "Put a matching quote at its other end.",
    ],
  },
  "unclosed-bracket": {
    title: "A bracket that is never closed",
    say: ({ got, wanted }) => [
      `a ${got} opens on this line, and no ${wanted} closes it.`,
      `Count the brackets on this line, and add the missing ${wanted}.`,
    ],
  },
  "unopened-bracket": {
    title: "A bracket that was never opened",
    say: ({ got, form }) =>
      form === "test"
        ? [
            "one pair of brackets must go round the whole test, and the ( that opens it is missing.",
            "Put one more ( here.",
          ]
        : [
            `this ${got} closes a bracket that was never opened.`,
            "Count the brackets on this line: each one needs a partner.",
          ],
  },
  "missing-keyword": {
    title: "A word is left out",
    say: ({ form, wanted }) => [
      form === "loop"
        ? `a for loop needs the word ${wanted}, and this line has none.`
        : form === "object"
          ? `making an object needs the word ${wanted}, and this line has none.`
          : `a new function needs the word ${wanted}, and this line has none.`,
      `Put ${wanted} here.`,
    ],
  },
  "no-function": {
    title: "The function isn't there",
    say: ({ got, function: name }) => [
      got
        ? `your function is called ${got}, and the checker looks for one called ${name}.`
        : `nothing in the file is a function called ${name} that takes what the task gives it.`,
      `Name your function ${name}${got ? "" : ", and give it the task's parameters"}.`,
    ],
  },
  "never-called": {
    title: "A function that never runs",
    say: ({ wanted }) => [
      "this makes a function, and nothing runs it.",
      wanted
        ? `A function runs only when it is called. Add this line at the very end, with no indent: ${wanted}`
        : "A function runs only when it is called. Call it by its name, with brackets after it for what it needs.",
    ],
  },
  "needs-parameter": {
    title: "A function with no parameter",
    say: ({ got, function: name }) => [
      `the task gives ${name} a number, and it has no parameter to take it. So ${got} stands for nothing.`,
      `Put ${got} between its brackets.`,
    ],
  },
  "missing-argument": {
    title: "A call that gives no number",
    say: ({ got, other }) => [
      `your ${got} needs a value for ${other}, and this call gives it none.`,
      "Put the number between the call's brackets.",
    ],
  },
  "never-thrown": {
    title: "An error that isn't thrown",
    say: ({ wanted }) => [
      "this line makes an error, and does nothing with it, so the program goes on.",
      `Put ${wanted} in front of it.`,
    ],
  },
  "function-printed": {
    title: "Prints a function, not its answer",
    say: ({ got }) => [
      `with no brackets after it, ${got} is only named, and never runs.`,
      "Call it, with brackets round whatever it needs.",
    ],
  },
  "return-outside-function": {
    title: "return outside a function",
    say: () => [
      "a return hands an answer back from a function, and this line isn't in one.",
      "To show an answer, print it.",
    ],
  },
  "declared-twice": {
    title: "A variable is made twice",
    say: ({ got }) => [
      `your program has made a variable called ${got} already, and this line makes it again.`,
      "To change its value, write just its name, with nothing in front.",
    ],
  },
  "word-without-quotes": {
    title: "A word without quotes",
    say: ({ got, language }) => [
      `without quotes, ${language} takes ${got} for the name of a variable, and there is none.`,
      `To use the word itself, put quotes round it: "${got}".`,
    ],
  },
  "missing-import": {
    title: "A missing import",
    say: ({ got, wanted, language }) => [
      `${language} doesn't know ${got} until you say where it comes from.`,
      `Add this line near the top: ${wanted}`,
    ],
  },
  "misspelt-name": {
    title: "A name spelled differently",
    say({ got = "", wanted = "", language, form, otherLine }) {
      const rule =
        got.toLowerCase() === wanted.toLowerCase()
          ? "Capitals matter in a name."
          : "A name must be spelled exactly.";
      return form === "made"
        ? [
            `this line makes ${got}, but line ${otherLine} and others ask for ${wanted}. ${rule}`,
            `Write ${wanted} here.`,
          ]
        : [`${language} knows nothing called ${got}. ${rule}`, `Write ${wanted}.`];
    },
  },
  "no-starting-value": {
    title: "A variable with no starting value",
    say: ({ got }) => [
      `your program uses ${got} before it has been given a value.`,
      `Give ${got} a starting value with =, before the line that first uses it.`,
    ],
  },
  "space-in-name": {
    title: "A space in a name",
    say: ({ got, wanted }) => [
      `a name can't have a space in it, and ${got} has one.`,
      `Write ${wanted}, wherever you use it.`,
    ],
  },
  "unknown-name": {
    title: "A name that stands for nothing",
    say: ({ got, wanted }) => [
      `nothing that this line can see is called ${got}.`,
      `Did you mean your variable ${wanted}? Use that name here.`,
    ],
  },
  "assigns-to-print": {
    title: "= after print",
    say: () => [
      "with = after it, print doesn't print. The = stores something under that name instead.",
      "Take out the =.",
    ],
  },
  "conversion-thrown-away": {
    title: "A conversion that isn't kept",
    say: ({ got, other }) => [
      `here ${other}(${got}) works out the number, but nothing keeps it. So ${got} is still text.`,
      `Store the result: begin the line with ${got} =.`,
    ],
  },
  "input-is-text": {
    title: "Input used as a number",
    say: ({ wanted, form }) => [
      `what is typed in arrives as text, even when it looks like a number. Sums go wrong with text.`,
      `Turn ${form ? "each piece" : "it"} into a number, by putting ${wanted}(…) round it.`,
    ],
  },
  "asks-for-input": {
    title: "Asks for more input",
    say: () => [
      "the program asks for something that the task doesn't give it.",
      "Read only what the task names, in the way that it names. Write any other number straight into your program.",
    ],
  },
  "decimal-counter": {
    title: "Counts in decimals",
    say: ({ got }) => [
      `with ${got}, the number has a decimal point, as in 1.0. The game uses whole numbers.`,
      "Make it a whole number.",
    ],
  },
  "quoted-number": {
    title: "A number in quotes",
    say: ({ got, wanted }) => [
      `in quotes, ${got} is text, and not the number ${wanted}.`,
      "Take the quotes away.",
    ],
  },
  "number-as-text": {
    title: "A number used as text",
    say: ({ got, wanted, language }) => [
      `your variable ${got} holds a number, and ${language} needs text here.`,
      `Turn it into text first: ${wanted}.`,
    ],
  },
  "starts-as-nothing": {
    title: "Text that starts as null or None",
    say: ({ got, other }) => [
      `your ${other} starts as ${got}, which isn't empty text. So adding a word to it goes wrong.`,
      `Start it as "", and look for "" wherever you now look for ${got}.`,
    ],
  },
  "append-stored": {
    title: "The result of append is stored",
    say: () => [
      "adding to a list changes the list itself, and doesn't hand the list back. So this = puts something else in its place.",
      "Take out the = and the name before it.",
    ],
  },
  "not-appended": {
    title: "An answer that isn't added to the list",
    say: ({ got, wanted, form }) => [
      form
        ? `the list ${got} starts empty, so this isn't its next place.`
        : `with +=, the answer doesn't go into ${got} as one item.`,
      `Add each answer with ${wanted}(…).`,
    ],
  },
  "to-standard-error": {
    title: "Prints to standard error",
    say: ({ got, wanted }) => [
      `what you print with ${got} goes to standard error. That is meant for error messages, so the checker looks for no answers there.`,
      `Use ${wanted}.`,
    ],
  },
} satisfies SomeMistakeWords;
