/** What to change for each kind of edit, and the idea behind it. */
import type { en } from "../en/en.ts";
import type { HintTerms } from "../mistake-words.ts";
import { allOf } from "./phrases.ts";

const PLACES: Record<string, string> = {
  start: "aan het begin van elke herhaling van de lus",
  end: "aan het einde van elke herhaling van de lus",
  last: "aan het einde van deze functie",
  before: "net voor deze regel",
  after: "net na deze regel, in hetzelfde blok",
};
const BLOCKS: Record<string, string> = {
  loop: "de lus",
  function: "de functie",
  branch: "de tak",
  block: "het blok",
};

const linesIn = ({ isSeveralLines }: HintTerms): string =>
  isSeveralLines ? "deze regel en de regels die erbij horen" : "deze regel";
const blockIn = ({ form, other }: HintTerms): string => `${BLOCKS[form] ?? `de ${form}`} op ${other}`;

function into(terms: HintTerms): string {
  const [lines, block] = [linesIn(terms), blockIn(terms)];
  const why = terms.form === "loop" ? "Alleen wat in een lus staat, gebeurt voor elk getal. " : "";
  if (terms.wanted === "start") return `${why}Verplaats ${lines} naar het begin van ${block}.`;
  return terms.isIndented
    ? `${why}Laat ${lines} inspringen, tot in ${block}.`
    : `${why}Verplaats ${lines} naar binnen de accolades van ${block}, achteraan.`;
}

function outOf(terms: HintTerms): string {
  const [lines, block] = [linesIn(terms), blockIn(terms)];
  const why =
    terms.form === "loop"
      ? "Wat in een lus staat, gebeurt opnieuw voor elk getal."
      : "Wat in een tak staat, gebeurt alleen als die tak gekozen wordt.";
  if (terms.wanted === "before") return `${why} Verplaats ${lines} naar boven ${block}.`;
  return terms.isIndented
    ? `${why} Haal ${lines} uit ${block}: zet het er net na, met minder spaties ervoor.`
    : `${why} Haal ${lines} uit ${block}, en zet het net na de sluitende accolade.`;
}

export const hints: typeof en.hints = {
  byKind: {
    token({ got, wanted, other }) {
      if (got === "") return `Voeg hier ${wanted} toe.`;
      return wanted === ""
        ? `Haal ${got} weg.`
        : `Probeer ${wanted} in plaats van ${got}${other && ` op ${other}`}.`;
    },
    unquote: ({ wanted }) =>
      `Tussen aanhalingstekens is het gewoon ${wanted.length === 1 ? "de letter" : "het woord"} ${wanted}. Haal de aanhalingstekens weg om te krijgen wat in de variabele zit.`,
    swap: ({ got, wanted }) => `Laat ${got} en ${wanted} van plaats wisselen.`,
    negate: ({ got, wanted }) => `Je hebt hier het omgekeerde van ${got} nodig. Zet er ${wanted} voor.`,
    multiple: ({ wanted }) =>
      `De veelvouden van ${wanted} vind je door te vragen of het getal % ${wanted} gelijk is aan 0: % geeft de rest na het delen.`,
    branch: ({ other }) => `Vraag deze voorwaarde vóór die op ${other}, en verplaats ook wat erbij hoort.`,
    before: ({ other }) => `Regels worden van boven naar onder uitgevoerd. Verplaats dit naar vóór ${other}.`,
    after: ({ other }) =>
      `Regels worden van boven naar onder uitgevoerd. Verplaats dit naar na wat op ${other} begint.`,
    into,
    "out-of": outOf,
    else: ({ other, isIndented }) =>
      `Deze regel wordt uitgevoerd, wat de if op ${other} ook vindt. Dat mag alleen als geen enkele voorwaarde past, dus ${isIndented ? "zet er else: boven, en laat hem inspringen" : "zet hem in een else"}.`,
    delete: ({ form }) => (form === "else" ? "Haal dit weg, met zijn else." : "Haal dit weg."),
    step: ({ got, wanted }) =>
      `Een teller gaat alleen verder als een regel er iets bij optelt. Tel 1 op bij ${got}, ${PLACES[wanted]}.`,
    repeat: ({ got, wanted, other }) =>
      `Stel ${got} opnieuw in ${PLACES[wanted]}${wanted === "start" ? "" : `, zoals ${other} doet`}.`,
    jump: ({ got, wanted }) => `Zet ${got} ${PLACES[wanted]}.`,
    print: () => "Een waarde zie je alleen als ze geprint wordt. Print deze.",
    return: () =>
      "Wie een functie aanroept, krijgt alleen wat ze teruggeeft. Geef deze waarde terug met return.",
    unprint: () =>
      "Deze functie print zelf haar antwoorden, en geeft niets terug. Roep ze gewoon aan, zonder print eromheen.",
  },
  ideas: {
    division: "/ deelt. Om te weten of een getal een veelvoud is, heb je de rest nodig, en die geeft %.",
    remainder: "Bij een veelvoud blijft er niets over, dus de rest is 0.",
    "bare-remainder":
      "Een rest op zich telt als waar zodra hij niet 0 is. Een veelvoud is een getal met rest 0.",
    "bare-number":
      "Elke kant van een and of een or is een voorwaarde op zich, en een los getal telt altijd als waar.",
    "equals-list": "Een getal is nooit gelijk aan een hele lijst.",
    "equals-number": "== met één getal is alleen waar voor dat getal, en niet voor zijn veelvouden.",
    "chained-equals": "Eén == vergelijkt twee dingen. Vergelijk elke rest apart met 0.",
    "not-first": "Een ! werkt alleen op de naam vlak erna, nog voor de rest berekend wordt.",
    bits: "Een enkele & of | werkt op de bits in getallen, en verbindt geen twee voorwaarden.",
    "needs-both": 'Bij "of" is één ware helft genoeg. Bij "en" moeten ze allebei waar zijn.',
    "needs-either": 'Bij "en" moeten beide helften tegelijk waar zijn. Bij "of" is één genoeg.',
    "range-start": "Een range begint bij 0 als je niets anders zegt, en stopt net voor zijn laatste getal.",
    "range-end":
      "Een range stopt net voor zijn laatste getal. Dat moet dus één meer zijn dan het laatste dat je wilt.",
    "less-than": "Met < doet het laatste getal niet mee, en met <= wel.",
    capitals: "De woorden moeten precies zijn zoals in de opdracht, ook de hoofdletters.",
    spelling: "De woorden moeten precies zijn zoals in de opdracht, letter voor letter.",
    "separate-ifs":
      "Elke if wordt apart gevraagd, dus één getal kan twee antwoorden krijgen. In een reeks wordt alleen de eerste tak die past uitgevoerd.",
    "joined-ifs":
      "In een reeks wordt alleen de eerste tak die past uitgevoerd. Een voorwaarde die altijd gevraagd moet worden, heeft een eigen if nodig.",
    "first-fit":
      "De eerste voorwaarde die past wint, dus de voorwaarde die het meeste vraagt, moet eerst komen.",
    "asks-once":
      "Een if vraagt maar één keer. Een while-lus vraagt steeds opnieuw, tot de voorwaarde niet meer waar is.",
    "asks-again":
      "Een while-lus herhaalt zolang haar voorwaarde waar is. Gebruik een if om maar één keer te vragen.",
    adds: "+= voegt iets toe aan wat er al is, en = begint opnieuw.",
    replaces: "= gooit weg wat er was, en += voegt er iets aan toe.",
    "keeps-value":
      "Een variabele houdt haar waarde van de ene herhaling naar de volgende, tot een regel ze opnieuw instelt.",
    "falls-through": "Zonder break loopt een case door in de volgende.",
    "left-over":
      "Dit print iets wat de opdracht niet vraagt. Misschien had een vorige stap het nodig, maar nu niet meer.",
    "second-count": "Je programma telt twee keer, en de opdracht wil dat maar één keer.",
    "number-too": "Een woord komt in de plaats van zijn getal, dus print alleen het woord.",
    "other-count": "Deze regel print een ander aantal dan zijn tekst noemt.",
    "own-number": "Een voorwaarde moet gaan over het getal dat aan de beurt is.",
    "line-end": "Waarmee een print eindigt, bepaalt wat er tussen de antwoorden staat.",
  },
  multiples: (word, divisor) => `${word} hoort bij de veelvouden van ${divisor}.`,
  commonMultiples: (word, divisors, least) =>
    `${word} hoort bij de getallen die deelbaar zijn door ${allOf(divisors)}, en het eerste daarvan is ${least}.`,
  begins: (number) => `Het tellen moet beginnen bij ${number ?? "het eerste getal dat je krijgt"}.`,
  ends: (number) => `Het tellen moet eindigen bij ${number ?? "het getal dat je krijgt"}.`,
  goesWrongHere: "hier loopt je programma fout.",
  needsChangeToo: "ook dit moet veranderen.",
  againOnLine: "Op deze regel moet dat meer dan één keer.",
  againOn: (lines) => `Doe hetzelfde op ${lines}.`,
  againElsewhere: "Doe hetzelfde op de andere regels waar het nodig is.",
};
