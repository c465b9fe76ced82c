export const obstacles = {
  noWork: "no work was found under this name",
  noSource: (kinds: string, files: string) =>
    `it holds no source file (${kinds})${files && `, only ${files}`}`,
  noSuchFile: (wanted: string, files: string) => `it has no ${wanted}, only ${files}`,
  onlyChallenges: (files: string) =>
    `it holds only work for a challenge (${files}), and none for the task itself`,
  tooManyPrograms: (count: number, most: number) => `it holds ${count} programs, and only ${most} are tried`,
  tooManySources: (most: number) => `it holds over ${most} source files, and only that many are read`,
  tooManyZips: (file: string, most: number, megabytes: number, depth: number) =>
    `${file} couldn't be opened: the limit is ${most} zips of ${megabytes} MB, ${depth} deep`,
  tooLarge: (file: string, each: number, all: number) =>
    `${file} couldn't be read (the limit is ${each} MB a file, and ${all} MB in all)`,
  richText: (file: string) =>
    `${file} couldn't be read (it was saved as rich text: save it again as plain text, from a code editor)`,
  unreadable: (file: string, error: string) => `${file} couldn't be read (${error})`,
  unopened: (file: string, error: string) => `${file} couldn't be opened: ${error}`,
  otherLanguage: (file: string, language: string, usable: string) =>
    `${file} is ${language}, and this task can be checked here only in ${usable}`,
  commandOnly: (file: string, language: string) =>
    `${file} is ${language}, and this task can be checked only by the fizzbuzz command`,
  pasted: {
    compilerError:
      "that is an error from your compiler, so your program hasn't run. Fix the line that it names. Then copy what it prints when it runs, and paste that here",
    source:
      "that is your program itself, which this page can't run. Run it where you wrote it. Then copy what it prints when it runs, and paste that here",
  },
  nothingPasses: (obstacle: string) => `${obstacle}, and nothing that was tried passes`,
  unchecked: (error: string) => `it couldn't be checked (${error})`,
};
