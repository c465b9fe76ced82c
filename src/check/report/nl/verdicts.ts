/** The verdict, and how a run differs from the task. */

import { modulo } from "../../../base/numbers.ts";
import type { Ruling } from "../../../rules/explain.ts";
import { rulingsOn } from "../../../rules/explain.ts";
import type { TestName } from "../../../rules/number-tests.ts";
import { digitSum } from "../../../rules/number-tests.ts";
import { MAX_DISK_MB, MAX_MEMORY_MB, MAX_OUTPUT_MIB, MAX_PROCESSES } from "../../run/run.ts";
import type { Style } from "../../tasks/exercise.ts";
import type { en } from "../en/en.ts";
import { byCount, counted, figure } from "./phrases.ts";

const NOUNS = { answer: ["antwoord", "antwoorden"], symbol: ["symbool", "symbolen"] } as const;
const some = (count: number, noun: Style["noun"]): string => counted(count, NOUNS[noun][0], NOUNS[noun][1]);
const EXCEPTION = "het moest een IllegalArgumentException gooien (of, buiten Java, een eigen fout)";

const FACTS: Record<TestName, (number: bigint, value: bigint, hits: number) => string> = {
  multipleOf: (number, divisor, hits) =>
    hits
      ? `${number} = ${number / divisor} × ${divisor}`
      : `${number} ÷ ${divisor} heeft rest ${modulo(number, divisor)}`,
  contains: (number, digit, hits) =>
    hits ? `${number} bevat ${hits} keer het cijfer ${digit}` : `${number} bevat geen ${digit}`,
  endsWith: (number, digit, hits) => `${number} eindigt ${hits ? "" : "niet "}op ${digit}`,
  digitSum: (number, sum, hits) =>
    `de cijfersom van ${number} is ${digitSum(String(number))}${hits ? "" : ` en niet ${sum}`}`,
  prime: (number, _, hits) => `${number} is ${hits ? "een" : "geen"} priemgetal`,
  odd: (number, _, hits) => `${number} is ${hits ? "oneven" : "even"}`,
  square: (number, _, hits) => `${number} is ${hits ? "een" : "geen"} kwadraat`,
};

function reasonFor(number: bigint, { rule, tests, fits, times, saidInstead }: Ruling): string {
  const facts = tests.map(({ name, value, hits }) => FACTS[name](number, value, hits)).join(" en ");
  if (!fits) return `${facts}, dus geen ${rule.word}`;
  if (times === 0) return `${facts}, maar je zegt alleen ${saidInstead}`;
  return `${facts}, dus ${times > 1 ? `${times} keer ` : ""}${rule.word}${rule.only ? " en niets anders" : ""}`;
}

export const verdict: typeof en.verdict = {
  everyAnswerRight: "elk antwoord is juist.",
  allPass: (tests) => `alle ${tests} tests slagen.`,
  someFail: (failed, tests, firstTest, fault) =>
    `${failed} van de ${tests} tests ${byCount(failed, "mislukt", "mislukken")}. Met ${firstTest}: ${fault}.`,
  reasons: (number, ruleSet) => rulingsOn(number, ruleSet).map((ruling) => reasonFor(number, ruling)),
  alreadyRight: (parts) => `Al juist: ${parts.join("; ")}.`,
  criteria: {
    runs: "het programma werkt",
    range: "waar het begint en stopt",
    answers: "welk antwoord elk getal krijgt",
    format: "de hoofdletters en de opmaak",
    validation: "hoe het de grens vraagt",
    symbols: "de symbolen",
    counts: "de drie aantallen",
    exception: "de exceptie",
    required: "het gebruikt wat de opdracht vraagt",
    cases: "de speciale gevallen van de opdracht",
  },
  goals: { first: "waar het begint", last: "waar het stopt", word: (word) => `wanneer het ${word} zegt` },
  partMarks: "Deelpunten:",
  partMark: (points, outOf, criterion) => `${figure(points)} op ${figure(outOf)}: ${criterion}`,
  noMarkYet: "Dit heeft nog geen score: een leerkracht moet ernaar kijken.",
  zeroIsNoMark: "Deze 0 is geen score: een leerkracht moet dit werk bekijken, en er punten op geven.",
  mark: (points, outOf) => `Score: ${figure(points)} op ${figure(outOf)}`,
  teachersMark: (points, outOf) => `Score: ${figure(points)} op ${figure(outOf)}, van je leerkracht`,
  teachersComment: (comment) => `Je leerkracht zegt: ${comment}`,
};

export const faults: typeof en.faults = {
  contrast: (expected, got) => `${expected} verwacht, ${got} gekregen`,
  goesPastEnd: (noun, last, got) =>
    `de ${NOUNS[noun][1]} moeten stoppen bij ${last}, maar daarna kwam nog ${got}`,
  noAnswers: (noun, expected, got) => `als eerste ${NOUNS[noun][0]} ${expected} verwacht, ${got} gekregen`,
  firstDifference: (number, contrast) => `het eerste verschil zit bij ${number}: ${contrast}`,
  someWrong: ({ noun, wrong, wanted, number }, contrast) =>
    `${wrong} van de ${some(wanted, noun)} ${byCount(wrong, "is fout,", "zijn fout, het eerste")} bij ${number}: ${contrast}`,
  otherAmount: ({ noun, given = 0, wanted, number }, contrast) =>
    `het geeft ${some(given, noun)}, en de opdracht wil er ${wanted}. Het eerste verschil zit bij ${number}: ${contrast}`,
  otherAmountAmong: ({ noun, given = 0, wanted, number }, lines, contrast) =>
    `het geeft ${some(given, noun)} in ${counted(lines, "regel", "regels")} uitvoer, en de opdracht wil er ${wanted}. Het eerste verschil zit bij ${number}: ${contrast}`,
  separator: (got, wanted) => `het print ${got} na een antwoord, waar de opdracht ${wanted} wil`,
  stray: (got) => `op het einde niets meer verwacht, ${got} gekregen`,
  countsTwice: "het telt twee keer, en de opdracht wil dat maar één keer",
  notUtf8: (line) => `in de uitvoer staat een onleesbaar teken, want het is geen UTF-8 (${line})`,
  tooMuch: (kibibytes) => `het printte meer dan ${kibibytes} KiB, veel meer dan de opdracht vraagt`,
  notRun: "niet uitgevoerd, omdat de eerste test gestopt moest worden",
  strict: (expected, got) =>
    `de tekst moet letterlijk kloppen: de regel ${expected} verwacht, ${got} gekregen`,
  caseOther: (prints, got) => `het moet "${prints}" printen, maar het printte "${got}"`,
  caseSilent: (prints) => `het moet "${prints}" printen, maar het printte niets`,
  caseAlways: (prints) =>
    `het print "${prints}" ook bij goede invoer, dus dat is geen antwoord op deze invoer`,
  silent: "het print niets",
  noOpening: "het print niets voor het zijn getal leest, en de opdracht wil een uitleg en een vraag",
  sameOutput: "de uitvoer is dezelfde bij elke invoer",
  sameAnswers: "de antwoorden zijn dezelfde bij elke invoer",
  oneAnswer: "het geeft geen verschillende antwoorden voor verschillende getallen",
  unmet: (demands) => `de antwoorden zijn juist, maar het berekent ze niet met ${demands}`,
  typedOut: "de antwoorden zijn uitgetypt, en niet berekend met de spelregels",
  notText: "de functie geeft een getal terug, waar de opdracht tekst wil",
  returnsNothing: "de functie geeft niets terug",
  oddValue: (got) => `de functie geeft "${got}" terug, en dat is niet precies een antwoord`,
  notAList: (got) => `de functie moet een lijst van antwoorden teruggeven, maar ze geeft ${got} terug`,
  notOneAnswer: (got) => `de functie moet één antwoord teruggeven, maar ze geeft ${got} terug`,
  row: (noun, row, length) => `rij ${row} heeft ${some(length, noun)}, maar het moeten er tien per rij zijn`,
  runsOn: "de symbolen beginnen op de laatste rij van de woorden: sluit die rij eerst af",
  otherLimit: (limit, given) =>
    `het moet tellen tot ${limit}, de eerste grens die mag, maar het gaf ${some(given, "answer")}`,
  counts: ([bizzes, buzzes, both], got) =>
    `${bizzes} keer Bizz, ${buzzes} keer Buzz en ${both} keer BizzBuzz verwacht, ${got || "geen aantallen"} gekregen`,
  repeatsCounts: "de drie aantallen worden steeds opnieuw geprint, en niet één keer op het einde",
  playsOn: "het speelde verder, waar het een exceptie moest gooien",
  neverPlays: "het speelt ook niet bij een goed getal",
  noException: `${EXCEPTION}, maar dat deed het niet`,
  otherEnding: (ending) => `${EXCEPTION}, maar ${ending}`,
};

export const endings: typeof en.endings = {
  stopped: {
    time: "het liep nog toen de tijd om was, en is gestopt",
    output: `het printte meer dan ${MAX_OUTPUT_MIB} MiB, en is gestopt`,
    memory: `het gebruikte meer dan ${MAX_MEMORY_MB} MB geheugen, en is gestopt`,
    disk: `het schreef meer dan ${MAX_DISK_MB} MB aan bestanden, en is gestopt`,
    processes: `het startte meer dan ${MAX_PROCESSES} processen, en is gestopt`,
  },
  status: (status) => `het eindigde met status ${status}`,
  signal: (signal) => `het eindigde met ${signal}`,
  badMemory: "het eindigde met een geheugenfout (SIGSEGV)",
  badArithmetic: "het eindigde met een rekenfout, zoals delen door nul (SIGFPE)",
  outOfInput: "het vraagt invoer die de opdracht niet geeft",
  noMoreInput: "het wil meer invoer lezen, en krijgt er geen",
  tooLong: (bytes, most) =>
    `de code is ${figure(bytes)} bytes lang, en de opdracht laat er ${figure(most)} toe: maak ze korter`,
  unchanged: "dit is nog de startcode van de opdracht: er is niets aan veranderd",
  noMain: "het heeft geen main om mee te beginnen",
  noFunction: (name, inputs) =>
    `het heeft geen functie ${name} ${["zonder parameter", "die een getal aanneemt"][inputs] ?? `die ${inputs} waarden aanneemt`}`,
  crashed: "het liep vast",
  doesNotCompile: "het compileert niet",
  doesNotCompileWith: (toolchain) => `het compileert niet met ${toolchain}`,
  writtenFor: (where) => `het is geschreven voor ${where}`,
  doesNotRunWith: (where, toolchain) =>
    `het is geschreven voor ${where}, en werkt ${toolchain ? `niet met ${toolchain}` : "hier niet"}`,
  elsewhere: { "python-2": "Python 2", windows: "Windows", browser: "een browser" },
  needsVersion: (version, toolchain) => `het heeft ${version} of later nodig, en dit is ${toolchain}`,
  needs: (thing) => `het heeft iets nodig: ${thing}`,
  lacks: (thing, toolchain) =>
    `het heeft ${thing} nodig, en dat is er hier niet${toolchain ? ` (dit is ${toolchain})` : ""}`,
  needed: {
    package: "een pakket",
    library: "een bibliotheek",
    console: "een console",
    window: "een venster",
    notebook: "een notebook",
    threads: "threads of andere processen",
    time: "meer tijd. Het printte nog juiste antwoorden toen de tijd om was, dus misschien pauzeert het ertussen",
    "compiler-room": "meer tijd of geheugen om te compileren",
    "later-version": "een nieuwere compiler",
    "more-node": "meer van Node dan deze pagina heeft",
    "more-python": "een deel van Python dat deze pagina niet uitvoert",
  },
};

export const notes: typeof en.notes = {
  optional: (test, fault, reason) => `Met ${test}: ${fault}. ${reason} Dit kost je geen punten.`,
  whyOptional: {
    zero: "0 is een veelvoud van elk getal, al rekent niet iedereen het bij de natuurlijke getallen.",
    huge: "De opdracht noemt geen grootste getal, dus denk ook aan getallen boven 2^31.",
  },
  farewell: (words) =>
    `Je programma eindigt met de boodschap "${words}", en die gaat als foutmelding naar buiten. Print ze, als je afscheid wilt nemen.`,
  accident: "Een test levert geen punten op als hij toevallig slaagt, of omdat er geen woord voor nodig is.",
  enter:
    "Na de antwoorden wacht je programma op Enter of op een ander antwoord. Dat hoeft niet voor de opdracht.",
  colours: "Je programma print kleuren, of andere codes voor de terminal. De controle heeft die genegeerd.",
  unlikeModel:
    "De tekst of de spaties zijn niet precies die van de modeloplossing. Dat mag, tenzij de tekst letterlijk moet kloppen.",
  supplied: (name) =>
    `Je programma gebruikt ${name} zonder import. Sites zoals LeetCode zorgen daarvoor, en de controle ook. Overal elders heb je een import nodig.`,
  typedOut:
    "Schrijf de spelregels als voorwaarden in een lus, en laat het programma de antwoorden berekenen.",
};

export const labels: typeof en.labels = {
  yourOutput: "Jouw uitvoer",
  expected: "Verwacht",
  why: (reasons) => `Waarom: ${reasons}.`,
  printed: "Het printte:",
  likelyCause: (cause) => `Waarschijnlijke oorzaak: ${cause}`,
  try: (hint) => `Tip: ${hint.charAt(0).toLowerCase()}${hint.slice(1)}`,
  likeThis: (line) => `Zo:  ${line}`,
  languageSaid: (language, message) => `${language} zei: ${message}`,
  moreCanWait: (count) =>
    `Nog ${counted(count, "ding kan", "dingen kunnen")} wachten. Verbeter eerst dit, en controleer opnieuw.`,
  soFar: (sentence) => `Tot nu toe: ${sentence}`,
  nextStep: (goal) => `Volgende stap: ${goal}`,
  idea: (idea) => `Het idee: ${idea}`,
  example: "Hetzelfde idee, bij een ander probleem:",
  note: (note) => `Opmerking: ${note}`,
  checked: (file) => `Gecontroleerd: ${file}`,
};
