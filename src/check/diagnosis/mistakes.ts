/** Every mistake that the checker can name: what likely happened, and what to try. */
export const MISTAKES = {
  "wrong-case": {
    cause: "the words are right, but their capitals aren't the task's.",
    hint: "Copy each word from the task exactly, capital letters and all.",
  },
  "starts-at-zero": {
    cause: "the count begins at 0, which is a multiple of everything.",
    hint: "Start your loop at 1.",
  },
  "fifteen-last": {
    cause: "15 is a multiple of 3 and of 5, so one of those tests wins before the one for both is reached.",
    hint: "Test for both first. If you have no test for both yet, add one.",
  },
  "stops-short": {
    cause: "the loop ends one number early.",
    hint: "Include the last number: use <= rather than <, or add 1 to the end of your range.",
  },
  "numbers-missing": {
    cause: "only the words are printed.",
    hint: "Add a last else, for the numbers that get no word.",
  },
  "separate-ifs": {
    cause: "the tests are separate ifs, so 15 passes several of them and gets several answers.",
    hint: "Join the tests with else if (elif in Python), with the test for both first.",
  },
  "number-and-word": {
    cause: "the number is printed as well as its word.",
    hint: "Print the number only when no test matched: put it in the last else of one if, else if chain.",
  },
  "words-swapped": {
    cause: "3 and 5 have each other's word.",
    hint: "Swap the two words, or the two divisors.",
  },
  "missing-newline": {
    cause: "a branch prints its answer with nothing after it, so the next answer joins on.",
    hint: "End every answer in the same way: with a newline or, in the lab, a space.",
  },
  division: {
    cause: "a test divides, where it needs the remainder.",
    hint: "Use % rather than /. For a multiple of 3, n % 3 is 0.",
  },
  "or-for-and": {
    cause: "the test for both passes when either divisor fits.",
    hint: 'Join its two halves with "and" (&&) rather than "or" (||).',
  },
  "missing-comparison": {
    cause: "a remainder is used as a test by itself, and is true just when the number isn't a multiple.",
    hint: "Compare every remainder with 0, as in n % 3 == 0 and n % 5 == 0.",
  },
  "prints-none": {
    cause: "the result of a function that returns nothing is printed.",
    hint: "Make the function return an answer in every branch, or call it without printing its result.",
  },
  "joined-word": {
    cause: "the two words have no space between them.",
    hint: 'For a multiple of both, print "fizz buzz" with a space.',
  },
  "if-not-while": {
    cause: "a bad limit is asked for again only once.",
    hint: "Use while rather than if, so that it keeps asking until the limit is valid.",
  },
  "never-validates": {
    cause: "any limit is taken.",
    hint: 'Ask again while the limit is below 10 or above 200. That needs "or": no number is both.',
  },
  "bounds-exclusive": {
    cause: "10 or 200 is refused, though both are allowed.",
    hint: "Refuse a limit only if it is < 10 or > 200.",
  },
  "no-wrap": {
    cause: "the items are all on one long row.",
    hint: "Print a newline after every tenth item: when the number % 10 is 0.",
  },
  "wrap-before-item": {
    cause: "the newline comes before every tenth item, so the first row has nine.",
    hint: "Print the item first, and then see whether the row is full.",
  },
  "symbols-swapped": {
    cause: "+ and * have changed places.",
    hint: "Print + for a multiple of 3, and * for a multiple of 5.",
  },
  "double-count": {
    cause: "each BizzBuzz is counted as a Bizz or a Buzz too.",
    hint: "Add to just one counter for each number, in the branch that prints its word.",
  },
  "no-exception": {
    cause: "nothing is thrown for zero or a negative number.",
    hint: "Throw an IllegalArgumentException, or your language's own error, when the number is <= 0. Let it end the program, or print its name if you catch it.",
  },
  "zero-accepted": {
    cause: "negative numbers are refused, but 0 isn't.",
    hint: "Test with <= 0 rather than < 0: zero isn't positive.",
  },
  "totals-in-loop": {
    cause: "the counts are printed inside the loop.",
    hint: "Move those lines to after the loop. In Python, that means indenting them less.",
  },
  "never-stops": {
    cause: "a loop never reaches its end, or the program waits for something that never comes.",
    hint: "Make sure that each time round, the loop changes what its condition looks at.",
  },
  crashes: {
    cause: "an error ends the program.",
    hint: "Run it yourself with the same input, and start at the line that the error names.",
  },
  "does-not-compile": {
    cause: "something in the source can't be understood, so the program never ran.",
    hint: "Mend the first error and try again. The slip is often on the line before the one named.",
  },
  "asks-for-input": {
    cause: "it waits to be told something that the task has settled, or for a last Enter.",
    hint: 'Read only what the task names, and take out any "press Enter" at the end.',
  },
} as const;

export type MistakeId = keyof typeof MISTAKES;
