/** A task as learners read it. What a program must print stays as it is. */

import type { TestName } from "../../../rules/number-tests.ts";
import type { en } from "../en/en.ts";
import { allOf, byCount, oneOf } from "./phrases.ts";

/** Each ends a clause that begins "als het getal". */
const TESTS: Record<TestName, (value: string) => string> = {
  multipleOf: (value) => `een veelvoud van ${value} is`,
  contains: (value) => `het cijfer ${value} bevat`,
  endsWith: (value) => `op ${value} eindigt`,
  digitSum: (value) => `cijfersom ${value} heeft`,
  prime: () => "een priemgetal is",
  odd: () => "oneven is",
  square: () => "een kwadraat is",
};
const FREEDOMS = { capitals: "hoofdletters", layout: "opmaak" };

export const task: typeof en.task = {
  builtIn: {
    classic: `Print de getallen van 1 tot en met 100, elk op een eigen regel. Print Fizz in plaats van een
veelvoud van 3, Buzz in plaats van een veelvoud van 5, en FizzBuzz voor een veelvoud van allebei.
Lees geen invoer.

Het begint zo:

    1
    2
    Fizz
    4
    Buzz`,
    say: `Lees één geheel getal, 0 of meer, zonder eerst een vraag te tonen. Print fizz als het een veelvoud
van 3 is, buzz als het een veelvoud van 5 is, "fizz buzz" met een spatie als het allebei is, en
anders het getal zelf. Je code mag hoogstens 50.000 bytes lang zijn.

Voor 75 print je:

    fizz buzz`,
    lab: `Print "== Fizz Buzz ==" en de vraag "Enter limit [10 - 200]: ". Vraag het opnieuw, in een lus, tot de
invoer een geheel getal van 10 tot en met 200 is. Print een nieuwe regel en "Fizz-Buzz up to 30 ..."
met jouw grens. Tel van 1 tot en met de grens, tien per rij, met een spatie na elk antwoord: fizz
voor een veelvoud van 3, buzz voor een veelvoud van 5, fizzbuzz voor allebei. Sluit een korte
laatste rij af, en print een lege regel. Tel daarna opnieuw in dezelfde vorm, met symbolen: + voor
een veelvoud van 3, * voor een veelvoud van 5, # voor allebei, en anders een punt.

Voor 15 zijn dit de twee roosters:

    1 2 fizz 4 buzz fizz 7 8 fizz buzz
    11 fizz 13 14 fizzbuzz

    . . + . * + . . + *
    . + . . #`,
    bizzbuzz: `Leg in een paar regels uit wat het programma doet, en vraag een positief getal. Is het nul of
negatief, gooi dan een IllegalArgumentException (of de eigen fout van je taal), en vraag niet opnieuw.
Ga anders met een lus van 1 tot en met het getal, en print één antwoord per regel: Bizz voor een
veelvoud van 3, Buzz voor een veelvoud van 5, BizzBuzz voor allebei, of het getal. Print daarna hoe
vaak Bizz, Buzz en BizzBuzz voorkwamen, en neem afscheid. Een BizzBuzz telt niet als Bizz of Buzz.

Voor 25 zijn dit de aantallen:

    The number of Bizzes was 7
    The number of Buzzes was 4
    And the number of BizzBuzzes was 1`,
  },

  test: (name, value) => TESTS[name](value),
  rule: ({ word, only, repeat }, tests) =>
    `Zeg ${word}${only ? ", en niets anders," : ""} als het getal ${oneOf(tests)}${repeat ? ", één keer voor elke treffer" : ""}.`,
  together: "Past er meer dan één van deze spelregels, zeg hun woorden dan in die volgorde.",
  togetherAs: (number, answer) =>
    `Past er meer dan één van deze spelregels, zeg hun woorden dan in die volgorde: ${number} is ${answer}`,
  suffix: (suffix) => `Na de woorden komt één keer "${suffix}".`,
  otherwiseNumber: "Zeg anders het getal.",
  otherwiseNothing: "Zeg anders niets: sla dat getal over.",
  otherwise: (text) => `Zeg anders "${text}".`,

  mustUse: (things) => `Je moet ${things} gebruiken.`,
  languages: (names) => `Schrijf het in ${names}.`,
  file: (name) => `Noem je bestand ${name}.`,
  free: (things) => `Er wordt niet gelet op ${allOf(things.map((thing) => FREEDOMS[thing]))}.`,
  specialCase(given, values, prints) {
    const [without, within] =
      given === "argument" ? ["Zonder argument", "Bij het argument"] : ["Zonder invoer", "Bij de invoer"];
    const input = values === "" ? without : `${within} ${values}`;
    return given === "function"
      ? `${input} print je "${prints}", of geef je dat terug.`
      : `${input} print je "${prints}".`;
  },

  word: (letter) => `een woord ${letter}`,
  number: (letter) => `een geheel getal ${letter}`,
  numberFrom: (letter, least) => `een geheel getal ${letter} (${least} of meer)`,
  oneAnswer: "het antwoord voor N",
  answersTo: (from, to) => `de antwoorden voor de getallen van ${from} tot en met ${to}`,
  answersBefore: (from) => `de antwoorden voor de getallen van ${from} tot N, zonder N zelf`,
  listOf: (answers) => `een lijst van ${answers}`,
  oneALine: (answers) => `${answers}, elk op een eigen regel`,
  separatedBy: (answers, gap) => `${answers}, met ${gap} ertussen`,

  print: (answers) => `Print ${answers}.`,
  readNothing: "Lees geen invoer.",
  read: (input) => `Lees ${input}.`,
  readLines: (inputs) => `Lees ${inputs}, elk op een eigen regel.`,
  readLine: (inputs, count) =>
    byCount(
      count,
      `Lees één regel, met daarop ${inputs}.`,
      `Lees één regel, met daarop ${inputs}, gescheiden door spaties.`,
    ),
  getArguments: (inputs, count) =>
    `Je programma krijgt ${inputs} als ${byCount(count, "argument", "argumenten")} op de commandoregel.`,
  repeatToEnd: "Doe dat voor de ene N na de andere, één per regel, tot de invoer op is.",
  repeatUntil: (last) =>
    `Doe dat voor de ene N na de andere, één per regel, tot je ${last} leest. Dat krijgt geen antwoord.`,
  noParameter: "geen parameter",
  functionPrints: (name, inputs, answers) =>
    `Schrijf een functie ${name}. Ze krijgt ${inputs}, en print ${answers}.`,
  functionReturns: (name, inputs, answers) =>
    `Schrijf een functie ${name}. Ze krijgt ${inputs}, en geeft ${answers} terug.`,
  functionReturnsText: (name, inputs, answers) =>
    `Schrijf een functie ${name}. Ze krijgt ${inputs}, en geeft ${answers} terug, als tekst, ook als het een getal is.`,

  begins: "Het begint zo:",
  letterIs: (letter, value) => `${letter} = ${value}`,
  inputIs: (values) => `de invoer ${values}`,
  beginsWhen: (inputs) => `Met ${inputs} begint het bijvoorbeeld zo:`,
  printWhen: (inputs) => `Met ${inputs} print je bijvoorbeeld:`,
  callBegins: (call) => `${call} begint bijvoorbeeld zo:`,
  callPrints: (call) => `${call} print bijvoorbeeld:`,
  callReturns: (call, value) => `${call} geeft bijvoorbeeld ${value} terug.`,
};
