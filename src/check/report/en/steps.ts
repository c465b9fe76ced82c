/** Each step of the ladder: a few words for the list, what to do, and the idea behind it. No idea holds a line of the solution. */
import type { Lesson } from "../lesson.ts";

const IN_A_CHAIN = "A chain of tests can have more than two branches, and only the first that fits is taken.";
const WITH_ELSE = "An if asks a question, and its else is for when the answer is no.";
const REMAINDER = "A number is a multiple when dividing leaves nothing over, and % gives what is left over.";

export const steps = {
  function: (name: string, inputs: number): Lesson => ({
    title: "Make the function",
    goal:
      inputs === 0
        ? `Write a function called ${name}.`
        : `Write a function called ${name}, with a parameter for ${inputs === 1 ? "the number" : `each of its ${inputs} inputs`}.`,
    idea: "A function is a piece of program with a name. Its parameters stand for the values that it is given.",
  }),
  return: {
    title: "Return something",
    goal: "Make your function return anything at all.",
    idea: "A return hands a value back to whoever called the function.",
  },
  print: {
    title: "Print something",
    goal: "Make your program print anything at all.",
    idea: "Printing shows something on the screen. Text goes in quotes.",
  },
  introduce: {
    title: "Explain the game",
    goal: "Print a few lines that say what your program will do.",
    idea: "Printing shows something on the screen. Text goes in quotes. Print these lines first, before you read anything.",
  },
  ends: {
    title: "Run without an error",
    goal: "Let your program run to its end, with no error.",
    idea: "An error stops a program on the spot, and a loop that never ends keeps it from finishing. Look at the last thing that it did.",
  },
  each: {
    title: "One answer for each number",
    goal: "Give every number just one answer. A number that gets no word is its own answer.",
    idea: "An if asks a question, and its else is for when the answer is no. With elif or else if between them, just one branch runs for each number.",
  },
  parameter: (isReturned: boolean): Lesson => ({
    title: "Use the number",
    goal: `Make your function ${isReturned ? "return" : "print"} the number that it is given.`,
    idea: "Inside the function, the parameter's name stands for that number.",
  }),
  read: (inputs: number, isForNow: boolean): Lesson => ({
    title: "Read the input",
    goal: `Read ${inputs > 1 ? `all ${inputs} inputs` : "the number"}, and print it${isForNow ? " for now" : ""}.`,
    idea: "Input arrives as text. Turn it into a number, and keep it in a variable so that you can use it later.",
  }),
  keepReading: {
    title: "Keep reading",
    goal: "Let a loop read one number after another, and print each.",
    idea: "A while loop goes round for as long as its test is true. Read again inside it.",
  },
  /** An end is missing where the input gives it. */
  count: (from: bigint | undefined, to: bigint | undefined, isReturned: boolean): Lesson => ({
    title: "Count",
    goal: `Let a loop do the counting, and ${isReturned ? "return a list of the numbers" : "print its number each time round"}, from ${from ?? "the first number"} to ${to ?? "the last that the input asks for"}.`,
    idea: "A loop does the same lines again and again. Its variable holds a new number each time, so use the variable's name, and not a number of your own.",
  }),
  word: (word: string, rule: string, isFirst: boolean, isForMultiples: boolean): Lesson => ({
    title: `Say ${word}`,
    goal: `${rule} The word takes the number's place.`,
    idea: `${isFirst ? WITH_ELSE : IN_A_CHAIN} ${isForMultiples ? REMAINDER : "Work out a test that is true for just those numbers."}`,
  }),
  together: (number: bigint, answer: string): Lesson => ({
    title: "Say the words together",
    goal: `Where more than one rule fits, say their words together: ${number} is ${answer}.`,
    idea: "A chain stops at the first test that fits. So the test that asks for the most must come first.",
  }),
  rows: (length: number): Lesson => ({
    title: "Ten to a row",
    goal: `Print ${length} answers to a row, with a space after each.`,
    idea: "Print each answer without ending the line. Then end the line when the row is full.",
  }),
  separator: (gap: string): Lesson => ({
    title: "Set it out",
    goal: `Put ${gap} between the answers.`,
    idea: "You can choose what a print ends with.",
  }),
  symbols: {
    title: "Count again in symbols",
    goal: "End the last row, and print a blank line. Then count again, with the task's symbols in place of the answers.",
    idea: "A second loop can come after the first, with the same tests and other things to print. A print with nothing in it ends a line.",
  },
  validation: (lowest: number, highest: number): Lesson => ({
    title: "Ask again",
    goal: `Keep asking for the limit until it is from ${lowest} to ${highest}.`,
    idea: "A while loop goes round for as long as its test is true. Let the test be true for a bad number, and ask again inside the loop.",
  }),
  counts: {
    title: "Count the words",
    goal: "At the end, print how many times each kind of word came.",
    idea: "Start a variable at 0 before the loop, add 1 to it in the right branch, and print it after the loop.",
  },
  exception: {
    title: "Refuse a bad number",
    goal: "Throw an exception if the number is zero or negative.",
    idea: "Throwing an exception stops a program on purpose. Test the number straight after you read it.",
  },
  cases: {
    title: "Meet the special cases",
    goal: "For each special case in the task, print the words that it gives.",
    idea: "Look at the input before the game begins. If it is a special case, print its words, and play only if it isn't.",
  },
  required: (things: string): Lesson => ({
    title: `Use ${things}`,
    goal: `Work out the answers with ${things}.`,
    idea: "The task says how the answers must be worked out, as well as what they are.",
  }),
  pass: {
    title: "Pass every test",
    goal: "Mend what is left, so that every test passes.",
    idea: "Put your output beside the expected one, and find the first place where they differ.",
  },

  sampleWith: (test: string) => `With ${test}:`,
  sampleFor: (number: bigint, answer: string) => `For ${number}: ${answer}`,

  /** What works so far. */
  soFar: {
    start: "you are at the start.",
    function: "your function is there.",
    prints: "your program prints something.",
    returns: "your program returns something.",
    reads: "your program uses its input.",
    loops: "your loop goes round, but what it gives isn't the whole count yet.",
    counts: "your program counts.",
    says: (word: string) => `your program says ${word} in the right places.`,
    words: "the words are right.",
  },

  /** The examples in each programming language are written in English. Another locale gives its own words for them here. */
  exampleWords: {} as Readonly<Record<string, string>>,
};
