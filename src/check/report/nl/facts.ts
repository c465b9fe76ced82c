/** What a recording shows, and a number's path. A test in the source is a "voorwaarde", and one of the checker's a "test". */

import type { Pattern } from "../../explain/facts/pattern.ts";
import type { en } from "../en/en.ts";
import { allOf, counted, figure, oneOf } from "./phrases.ts";

const when = (values: string): string => values && ` (met ${values})`;
const truth = (isTrue: boolean): string => (isTrue ? "waar" : "niet waar");

function truthFor(pattern: Pattern): string {
  switch (pattern.kind) {
    case "all":
      return "waar voor elk getal";
    case "none":
      return "nooit waar";
    case "multiples":
      return `waar voor de veelvouden van ${pattern.of}`;
    case "others":
      return `alleen waar voor de getallen die geen veelvoud van ${pattern.of} zijn`;
    case "until":
      return `waar voor de juiste getallen tot en met ${pattern.last}, en daarna nooit meer`;
    case "some": {
      const numbers = pattern.numbers.map(String);
      return numbers.length > 4
        ? `waar voor ${numbers.slice(0, 4).join(", ")} en andere`
        : `alleen waar voor ${allOf(numbers)}`;
    }
  }
}

export const facts: typeof en.facts = {
  valuesWere: (values) => allOf(values.map(([name, value]) => `${name} = ${value}`)),
  withTest: (test, fact) => `met ${test}: ${fact}`,
  earlier: (fact) => `eerder: ${fact}`,
  thisTime: (fact) => `deze keer: ${fact}`,
  afterRightAnswers: (fact) => `elk antwoord is juist. Daarna: ${fact}`,

  wantedAlone: (answer) => `het antwoord moet ${answer} zijn`,
  wanted: (place, answer) => `het ${figure(place)}e antwoord moet ${answer} zijn`,
  unwanted: (place) => `er mag geen ${figure(place)}e antwoord zijn`,
  unsaid: (answer) => `het antwoord ${answer} kwam geen enkele keer`,

  asked: (line, test, values, isTrue) => `${line} vroeg ${test}${when(values)}, en dat was ${truth(isTrue)}`,
  lookedAt: (line, code, values) => `${line} keek naar ${code}${when(values)}`,
  printed: (line, text) => `${line} printte ${text || "witruimte"}`,
  returned: (line, value) => `${line} gaf ${value} terug`,
  stored: (line, value) => `${line} bewaarde ${value}`,
  set: (line, values) => `${line} zette ${allOf(values.map(([name, value]) => `${name} op ${value}`))}`,
  ran: (line, code, values) => `${line} voerde ${code} uit${when(values)}`,
  skipped: (line, test) => `daardoor werd ${test} op ${line} niet gevraagd`,
  always: (line, test, times, isTrue) =>
    `in totaal werd ${test} ${figure(times)} keer gevraagd op ${line}, en dat was ${isTrue ? "altijd" : "nooit"} waar`,
  neverReached: (line, code) => `het programma kwam nooit bij ${code} op ${line}`,
  ranOnce: (line, code) => `in totaal werd ${code} op ${line} maar één keer uitgevoerd`,

  silentTurn: (line, values) => `één herhaling van de lus op ${line}${when(values)} printte niets`,
  inOneTurn: (line, values, deeds) =>
    `in één herhaling van de lus op ${line}${when(values)} gebeurde dit: ${allOf(deeds)}`,
  noTurns: (line, test) =>
    `de lus op ${line} werd geen enkele keer uitgevoerd${test && `, want ${test} was vanaf het begin niet waar`}`,
  oneTurn: (line, values) => `de lus op ${line} werd één keer uitgevoerd${when(values)}`,
  turns: (line, turns) => `de lus op ${line} werd ${figure(turns)} keer uitgevoerd`,
  firstAndLastTurn: (first, last) =>
    `De eerste herhaling begon met ${first || "niets"}, en de laatste met ${last}`,
  stillTurning: (line, turns) =>
    `de lus op ${line} was al ${figure(turns)} keer uitgevoerd toen de controle ophield met kijken`,
  stuck: (turns, values) => `In elk van de laatste ${figure(turns)} herhalingen gold ${values}`,
  byThen: (values) => `Op dat moment gold ${values}`,

  exited: (line, status) =>
    `${line} stopte het programma met status ${status}, en dat zegt de computer dat het mislukt is`,
  failed: (line, code, values) => `${line} stopte met een fout in ${code}${when(values)}`,
  waitedForArguments: (line) =>
    `${line} wachtte tot er iets getypt werd, maar de opdracht geeft de getallen als argumenten`,
  waited: (line) => `${line} wachtte tot er iets getypt werd, maar in deze opdracht wordt niets getypt`,
  gotNoMore: (line) => `${line} wilde meer invoer lezen, en kreeg er geen`,

  picks(line, test, pattern, among) {
    const scope = {
      all: "dat was",
      rest: "bij de getallen die zo ver kwamen, was dat",
      tests: "bij de geteste getallen was dat",
    };
    return `${line} vraagt ${test}, en ${scope[among]} ${truthFor(pattern)}`;
  },
  isFor: (answer, numbers) => `${answer} hoort bij ${numbers.join(", ")} enzovoort`,
  loops: (lines) =>
    `de lussen op ${allOf(lines)} printten elk een deel van de antwoorden, de ene lus na de andere`,
};

export const trace: typeof en.trace = {
  heading: (number) => `Voor ${number} deed je programma dit:`,
  expected: (answer) => `Verwacht: ${answer}`,
  valuesAre: (values) => values.map(([name, value]) => `${name} is ${value}`).join(", "),
  truth,
  set: (name, value) => `zette ${name} op ${value}`,
  stored: (value) => `bewaarde ${value}`,
  printed: (text) => `printte ${text || "alleen witruimte"}`,
  returned: (text) => `gaf ${text || "een lege tekst"} terug`,
  omitted: (count) => `… nog ${counted(count, "stap", "stappen")} …`,
  neverAsked: (tests, reason) => `Het kwam niet bij ${oneOf(tests)}, omdat ${reason} waar was.`,
  goesOn: (number) => `Het bleef maar doorgaan met ${number}, dus dit is alleen het begin.`,
  none: (number, reason) => `De weg van ${number} is niet te volgen: ${reason}.`,
  whyNone: {
    language: "dat kan alleen bij een bronbestand in Python, JavaScript, Java, C of C++",
    outside: "de opdracht vraagt nooit naar dat getal. Kies een ander",
    unbuilt: "je programma start nog niet",
    "too-large": "je programma is te groot om te volgen",
    differs: "je programma deed iets anders toen het gevolgd werd",
    unreached: "je programma kwam nooit bij dat getal",
    unclear: "de controle ziet niet welke stappen van je programma bij dat getal horen",
  },
};
