/** The learner's screen in the handout. */

import { grouped } from "../../../base/text.ts";

export const screen = {
  writeTab: "Write a program",
  classTab: "Check a class",
  setTab: "Set an assignment",
  helpLanguage: "Language of the help",
  exercise: "Exercise",
  openAssignment: "Open an assignment",
  close: "Close",

  whoIsWorking: "Who is working?",
  yourName: "Your name",
  namePlaceholder: "First and last name",
  start: "Start",
  typeName: "Type your name.",
  nameTaken: (name: string) =>
    `${name} has work here already. If that is you, press your name below. If not, add more of your name.`,
  nameInUse: (name: string) => `${name} has work here already. Add more of your name.`,
  claimUnnamed: "The work that was saved here with no name is mine",
  whereKept:
    "Your work is kept on this computer under your name, and your name goes on the file that you hand in.",
  carryOn: "Or carry on as",
  finishOrNot: "Finish, or not you?",
  finishAs: (name: string) => `Finish as ${name}`,
  whyRemove: (exercises: string) =>
    `You have work here for ${exercises}. On a shared computer, download it and then remove it, so that nobody else can read it.`,
  nothingWritten: "You have written nothing yet.",
  downloadWork: "Download my work",
  removeWork: "I have the file: remove my work",
  leaveAndKeep: "Leave, and keep my work here",
  leave: "Leave",
  mendName: "My name is spelled wrong",
  rename: "Change my name",
  renameFailed: "This browser has no room to change it. Your work is still under the old name.",

  theTask: "The task",
  yourTask: "Your task",
  steps: "Steps",
  done: "done",
  step: (place: number) => `step ${place}`,
  wouldShow: "It would show:",
  onAnotherProblem: "Here it is on another problem:",
  showHow: "Show me how",
  showExample: "Show me an example",
  helpWithStep: "Help with this step",

  yourWork: "Your work",
  yourProgram: "Your program",
  itsOutput: "Its output",
  language: "Language",
  anotherLanguage: "Another language",
  placeholder: (example: string) => `Write your program here. Try: ${example}("Hello")`,
  keys: "Tab indents. Esc, then Tab, leaves the editor. Ctrl+Enter checks.",
  lookHere: "◀ look here",
  run: "Run",
  check: "Check",
  stop: "Stop",
  openFile: "Open a file",
  download: "Download",
  undo: "Undo",
  callWith: "Number to call it with",
  argument: "Argument",
  pythonStarting: "Python is starting…",
  running: "Running…",
  looking: "Looking…",
  cannotSave: "This browser can't save: download your work before you leave.",
  lastSaved: (time: string | undefined) =>
    `Last saved to a file: ${time ?? "never"}. This browser may clear what it keeps.`,
  unreadable: (cause: string) =>
    `The work that this browser saved can't be read (${cause}). It has been kept, and nothing is saved over it.`,
  downloadIt: "Download it",
  discardIt: "Discard it",
  replacedByFile: (file: string) => `${file} has taken the place of your program.`,
  replacedByMove: "What you moved has taken the place of your program.",
  writeFirst: "Write a program first.",
  pasteFirst: "Paste the output first.",
  nothingToSave: "There is nothing to save yet: write a program first.",
  notRunnable: (file: string) =>
    `${file} isn't Python (.py) or JavaScript (.js). For another language, run it yourself and paste its output.`,
  onlyIn: (languages: string) => `This task can be written only in ${languages}.`,
  tooLarge: (file: string, kilobytes: number) =>
    `${file} is too large for the editor: the limit is ${kilobytes} kB.`,

  pasteWith: (test: string) =>
    `For Java, C or any other language, run your program yourself with ${test}. Copy all that it prints, and paste it here.`,
  printed: "What your program printed",
  printedWith: (test: string) => `What it printed with ${test}`,
  runNext: (test: string) => `Now run it with ${test}, and paste that too.`,

  output: "Output",
  inputLabel: "Input for your program",
  inputPlaceholder: "Type here, and press Enter",
  noMoreInput: "No more input",
  printedNothing: "It finished, and printed nothing.",
  finished: "Finished.",
  askedPastEnd: "It asked for more input after the end.",
  stoppedWithError: (line: number | undefined) =>
    `It stopped with an error${line ? ` at line ${line}` : ""}.`,
  printedTooMuch: (characters: number) =>
    `It printed more than ${grouped(characters)} characters, and was stopped.`,
  endless: "Is there a loop that never ends?",
  returns: (call: string, value: string) => `${call} returns ${value}`,
  explain: "Explain it",
  notTested: "The task's tests never give your program this, so it costs you no marks.",

  result: "Result",
  passes: "✓ It passes!",
  rightSoFar: "✓ Right so far",
  onYourWay: "On your way",
  notYet: "✗ Not yet",
  cannotCheck: "? It can't be checked here",
  outOfDate: "Out of date",
  changedSince: "You have changed it since. Press Check again.",
  passedAloud: (summary: string) => `Passed: ${summary}`,
  failedAloud: (summary: string) => `Not yet: ${summary}`,
  more: (count: number) => `${count} more`,
  moveTo: (language: string) => `Move it to ${language}`,
  goToLine: (line: number) => `Go to line ${line}`,
  handIn: "Download it to hand in",
  runAndCheck: "Run shows what your program prints. Check tests it, and fills in this square.",

  test: "Test",
  withTest: (test: string) => `With ${test}`,
  numbersShown: "Numbers shown",
  numbers: (from: string, to: string) => `${from} to ${to}`,
  states: { right: "right", wrong: "wrong", missing: "missing", extra: "extra" },
  pickNumber: "Pick a number to see what your program said",
  pickForPath: "Pick a number to see its path.",
  said: (number: bigint, said: string) => `For ${number}, your program said ${said}.`,
  saidOften: (number: bigint, said: string, times: number) =>
    `For ${number}, your program said ${said} again and again, at least ${times} times in all.`,
  expected: (answer: string) => `Expected: ${answer}.`,
  notAsked: "The task doesn't ask for this number.",

  following: (number: string) => `Following ${number}`,
  forNumber: (number: string) => `For ${number}:`,
  back: "Back",
  stepSlider: "Step",
  stepOf: (step: number, steps: number) => `${step} of ${steps}`,
  stepThrough: "Step through",
  nextStep: "Next step",
  neverAsked: "never asked",
  lineAsks(line: number, test: string, values: string, truth: string): string {
    if (!truth) return `Line ${line} asks ${test}${values && `, when ${values}`}.`;
    return values
      ? `Line ${line} asks ${test}. As ${values}, that is ${truth}.`
      : `Line ${line} asks ${test}: that is ${truth}.`;
  },
  lineDid: (line: number, deed: string) => `Line ${line} ${deed}.`,
  lineRuns: (line: number, code: string) => `Line ${line} runs ${code}.`,
  stepsLeftOut: (count: number) => `The next ${count} steps are left out.`,

  goFurther: "Go further",
  challenge: (place: number) => `Challenge ${place}`,
  nextChallenge: (title: string) => `Go further: ${title}`,
  backToTask: "Back to the task",
  aboutChallenges:
    "Each challenge begins from a copy of your program. What you hand in for the task stays as it is.",
  allChallengesDone: "You have done every challenge.",
  challenges: {
    "count-to": "Count to a number that is typed",
    divisors: "Use other divisors",
    word: "Add another word",
    function: "Make it a function",
  },
};
