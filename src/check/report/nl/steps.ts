/** Each step of the ladder. */
import type { en } from "../en/en.ts";
import { byCount } from "./phrases.ts";

const IN_A_CHAIN =
  "Een reeks voorwaarden kan meer dan twee takken hebben, en alleen de eerste die past wordt uitgevoerd.";
const WITH_ELSE = "Een if stelt een vraag, en de else is voor als het antwoord nee is.";
const REMAINDER = "Een getal is een veelvoud als er bij het delen niets overblijft, en % geeft die rest.";

export const steps: typeof en.steps = {
  function: (name, inputs) => ({
    title: "Maak de functie",
    goal:
      inputs === 0
        ? `Schrijf een functie met de naam ${name}.`
        : `Schrijf een functie met de naam ${name}, met een parameter voor ${byCount(inputs, "het getal", `elk van haar ${inputs} waarden`)}.`,
    idea: "Een functie is een stuk programma met een naam. Haar parameters staan voor de waarden die ze krijgt.",
  }),
  return: {
    title: "Geef iets terug",
    goal: "Laat je functie om het even wat teruggeven.",
    idea: "Met return geef je een waarde terug aan wie de functie aanroept.",
  },
  print: {
    title: "Print iets",
    goal: "Laat je programma om het even wat printen.",
    idea: "Printen toont iets op het scherm. Tekst staat tussen aanhalingstekens.",
  },
  introduce: {
    title: "Leg het spel uit",
    goal: "Print een paar regels die zeggen wat je programma gaat doen.",
    idea: "Printen toont iets op het scherm. Tekst staat tussen aanhalingstekens. Print deze regels eerst, voor je iets inleest.",
  },
  ends: {
    title: "Geen foutmelding",
    goal: "Laat je programma tot het einde lopen, zonder foutmelding.",
    idea: "Een fout stopt een programma meteen, en met een oneindige lus raakt het nooit klaar. Kijk naar het laatste wat het deed.",
  },
  each: {
    title: "Eén antwoord per getal",
    goal: "Geef elk getal precies één antwoord. Een getal dat geen woord krijgt, is zelf het antwoord.",
    idea: `${WITH_ELSE} Met elif of else if ertussen wordt voor elk getal maar één tak uitgevoerd.`,
  },
  parameter: (isReturned) => ({
    title: "Gebruik het getal",
    goal: `Laat je functie het getal dat ze krijgt ${isReturned ? "teruggeven" : "printen"}.`,
    idea: "In de functie staat de naam van de parameter voor dat getal.",
  }),
  read: (inputs, isForNow) => ({
    title: "Lees de invoer",
    goal: `${inputs > 1 ? `Lees alle ${inputs} de waarden, en print ze` : "Lees het getal, en print het"}${isForNow ? " voorlopig gewoon" : ""}.`,
    idea: "Invoer komt binnen als tekst. Maak er een getal van, en bewaar dat in een variabele voor later.",
  }),
  keepReading: {
    title: "Blijf lezen",
    goal: "Laat een lus het ene getal na het andere lezen en printen.",
    idea: "Een while-lus herhaalt zolang de voorwaarde waar is. Lees in de lus opnieuw.",
  },
  count: (from, to, isReturned) => ({
    title: "Tel",
    goal: `Laat een lus tellen van ${from ?? "het eerste getal"} tot en met ${to ?? "het laatste dat de invoer vraagt"}, en ${isReturned ? "geef een lijst van de getallen terug" : "print bij elke herhaling het getal"}.`,
    idea: "Een lus voert dezelfde regels steeds opnieuw uit. Haar variabele bevat telkens een nieuw getal. Gebruik dus de naam van die variabele, en geen vast getal.",
  }),
  word: (word, rule, isFirst, isForMultiples) => ({
    title: `Zeg ${word}`,
    goal: `${rule} Het woord komt in de plaats van het getal.`,
    idea: `${isFirst ? WITH_ELSE : IN_A_CHAIN} ${isForMultiples ? REMAINDER : "Bedenk een voorwaarde die alleen voor die getallen waar is."}`,
  }),
  together: (number, answer) => ({
    title: "Zeg de woorden samen",
    goal: `Past er meer dan één spelregel, zeg hun woorden dan samen: ${number} is ${answer}.`,
    idea: "Een reeks stopt bij de eerste voorwaarde die past. De voorwaarde die het meeste vraagt, moet dus eerst komen.",
  }),
  rows: (length) => ({
    title: "Tien per rij",
    goal: `Print ${length} antwoorden per rij, met een spatie na elk.`,
    idea: "Print elk antwoord zonder de regel af te sluiten. Begin pas een nieuwe regel als de rij vol is.",
  }),
  separator: (gap) => ({
    title: "Verzorg de opmaak",
    goal: `Zet ${gap} tussen de antwoorden.`,
    idea: "Je kunt kiezen waarmee een print eindigt.",
  }),
  symbols: {
    title: "Tel opnieuw met symbolen",
    goal: "Sluit de laatste rij af, en print een lege regel. Tel dan opnieuw, met de symbolen van de opdracht in plaats van de antwoorden.",
    idea: "Na de eerste lus kan een tweede komen, met dezelfde voorwaarden en iets anders om te printen. Een lege print sluit een regel af.",
  },
  validation: (lowest, highest) => ({
    title: "Vraag opnieuw",
    goal: `Blijf de grens vragen tot ze van ${lowest} tot en met ${highest} is.`,
    idea: "Een while-lus herhaalt zolang de voorwaarde waar is. Laat de voorwaarde waar zijn voor een fout getal, en vraag in de lus opnieuw.",
  }),
  counts: {
    title: "Tel de woorden",
    goal: "Print op het einde hoe vaak elk woord voorkwam.",
    idea: "Zet een variabele vóór de lus op 0, tel er in de juiste tak 1 bij op, en print ze na de lus.",
  },
  exception: {
    title: "Weiger een fout getal",
    goal: "Gooi een exceptie als het getal nul of negatief is.",
    idea: "Met een exceptie stop je een programma met opzet. Controleer het getal meteen nadat je het leest.",
  },
  cases: {
    title: "De speciale gevallen",
    goal: "Print voor elk speciaal geval uit de opdracht de tekst die erbij staat.",
    idea: "Bekijk de invoer voor het spel begint. Print bij een speciaal geval de tekst ervan, en speel alleen in de andere gevallen.",
  },
  required: (things) => ({
    title: `Gebruik ${things}`,
    goal: `Bereken de antwoorden met ${things}.`,
    idea: "De opdracht zegt welke antwoorden er moeten komen, en ook hoe je ze moet berekenen.",
  }),
  pass: {
    title: "Slaag voor elke test",
    goal: "Verbeter wat nog overblijft, zodat elke test slaagt.",
    idea: "Leg je uitvoer naast de verwachte uitvoer, en zoek de eerste plaats waar ze verschillen.",
  },

  sampleWith: (test) => `Met ${test}:`,
  sampleFor: (number, answer) => `Voor ${number}: ${answer}`,

  soFar: {
    start: "je staat aan het begin.",
    function: "je functie is er.",
    prints: "je programma print iets.",
    returns: "je programma geeft iets terug.",
    reads: "je programma gebruikt zijn invoer.",
    loops: "je lus herhaalt, maar geeft nog niet alle getallen.",
    counts: "je programma telt.",
    says: (word) => `je programma zegt ${word} op de juiste plaatsen.`,
    words: "de woorden kloppen.",
  },

  exampleWords: {
    "The days of a week, 1 to 7.": "De dagen van een week, 1 tot en met 7.",
    "A range stops just before its end.": "Een range stopt net voor zijn einde.",
    "Its last digit, and then the rest.": "Het laatste cijfer, en dan de rest.",
    "there is no such month": "die maand bestaat niet",
    "How old are you?": "Hoe oud ben je?",
    "it has a nine": "er zit een negen in",
    "Good morning": "Goedemorgen",
    "Hot days": "Warme dagen",
    "teams of": "ploegen van",
    ", with <": ", met <",
    Month: "Maand",
    age: "leeftijd",
    amount: "aantal",
    clouds: "wolken",
    cold: "koud",
    day: "dag",
    degrees: "graden",
    digit: "cijfer",
    euros: "euro",
    height: "hoogte",
    hot: "warm",
    hotDays: "warmeDagen",
    hot_days: "warme_dagen",
    month: "maand",
    most: "hoogste",
    price: "prijs",
    prices: "prijzen",
    prices_up_to: "prijzen_tot",
    pupils: "leerlingen",
    rain: "regen",
    snow: "sneeuw",
    twice: "dubbel",
    width: "breedte",
    year: "jaar",
  },
};
