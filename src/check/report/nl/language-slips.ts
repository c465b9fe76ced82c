/** The slips that only some programming languages have. */

import type { SomeMistakeWords } from "../mistake-words.ts";

export const languageSlips = {
  "missing-colon": {
    title: "Een dubbele punt ontbreekt",
    say: ({ got }) => [
      `een regel die met ${got} begint, moet eindigen op een dubbele punt (:), en die ontbreekt hier.`,
      "Voeg de dubbele punt toe.",
    ],
  },
  "range-comma": {
    title: "Geen komma in een range",
    say: () => ["tussen de twee getallen van een range moet een komma staan.", "Zet hier een komma."],
  },
  "dot-for-comma": {
    title: "Een punt in plaats van een komma",
    say: () => [
      "een punt vraagt naar een onderdeel van de tekst ervoor.",
      "Zet een komma tussen twee dingen die je wilt meegeven.",
    ],
  },
  indentation: {
    title: "Een regel springt verkeerd in",
    say({ form, otherLine }) {
      if (form === "tabs")
        return [
          "sommige regels springen in met tabs en andere met spaties. Dat lijkt hetzelfde, maar Python kan ze niet vergelijken.",
          "Laat elke regel inspringen met spaties.",
        ];
      if (form === "under")
        return [
          `regel ${otherLine} eindigt op een dubbele punt, dus wat erbij hoort moet eronder inspringen.`,
          `Schuif deze regel naar rechts, zodat hij verder inspringt dan regel ${otherLine}.`,
        ];
      return [
        "Python ziet aan het inspringen welke regels bij elkaar horen, en deze begint op de verkeerde plaats.",
        otherLine ? `Zet hem precies onder regel ${otherLine}.` : "Haal de spaties ervoor weg.",
      ];
    },
  },
  "else-under-loop": {
    title: "else staat onder de lus",
    say: ({ got, otherLine }) => [
      `deze else staat recht onder ${got}, dus hij hoort bij de lus. Hij wordt maar één keer uitgevoerd, als de lus klaar is.`,
      `Laat hem inspringen, met de regels eronder, tot hij recht onder de if op regel ${otherLine} staat.`,
    ],
  },
  "main-guard": {
    title: "__main__ is anders gespeld",
    say: () => [
      "deze voorwaarde moet precies juist gespeld zijn, anders worden de regels eronder nooit uitgevoerd.",
      "Zowel name als main heeft aan elke kant twee liggende streepjes.",
    ],
  },
  "needs-global": {
    title: "Een functie verandert een variabele van buiten",
    say: ({ got, other }) => [
      `omdat ${other} hier ${got} verandert, ziet Python ${got} als een nieuwe variabele in ${other}, die nog geen waarde heeft.`,
      `Begin ${other} met de regel global ${got} om die van buiten te gebruiken.`,
    ],
  },
  "called-too-soon": {
    title: "Een functie wordt boven haar def gebruikt",
    say: ({ got, otherLine }) => [
      `Python leest van boven naar onder, en leert pas op regel ${otherLine} wat ${got} is.`,
      "Verplaats dit deel naar onder de functie.",
    ],
  },
  "print-for-input": {
    title: "print in plaats van input",
    say: () => [
      "een print toont alleen je vraag. Hij wacht niet op een antwoord.",
      "Gebruik input om iets te vragen en het antwoord te krijgen.",
    ],
  },
  "conversion-inside": {
    title: "int staat binnen input",
    say: () => [
      "de binnenste haakjes komen eerst, dus int krijgt nooit wat er getypt wordt.",
      "Laat int en input van plaats wisselen.",
    ],
  },
  "inputs-on-one-line": {
    title: "Leest één regel als meerdere",
    say: ({ got }) => [
      `elke input() leest een hele regel, en deze opdracht geeft alles op één regel: ${got}.`,
      "Lees die regel één keer, en knip hem in stukken met .split().",
    ],
  },
  "no-range": {
    title: "Een lus zonder range",
    say: ({ got, form }) => [
      form
        ? `zonder range is ${got} alleen die twee getallen, dus de lus herhaalt maar twee keer.`
        : `een for-lus kan ${got} niet overlopen.`,
      "Gebruik range(…) om van het ene getal naar het andere te tellen.",
    ],
  },
  "stray-semicolon": {
    title: "Een puntkomma sluit een if of een lus af",
    say: ({ got }) => [
      `deze puntkomma sluit de ${got} hier al af, dus de regels erna horen er niet bij.`,
      "Haal de puntkomma weg.",
    ],
  },
  "test-needs-brackets": {
    title: "Een voorwaarde zonder haakjes",
    say: ({ language }) => [
      `in ${language} staat de hele voorwaarde tussen één paar ronde haakjes.`,
      "Zet ( voor de voorwaarde, en ) erna.",
    ],
  },
  "commas-in-for": {
    title: "Komma's tussen de delen van een for-lus",
    say: () => [
      "een for-lus heeft drie delen, en daartussen moeten puntkomma's (;) staan.",
      "Zet hier een puntkomma.",
    ],
  },
  "semicolon-after-step": {
    title: "Een derde puntkomma in een for-lus",
    say: () => [
      "de puntkomma's staan tussen de drie delen van een for-lus, en na het laatste komt er geen.",
      "Haal deze weg.",
    ],
  },
  "for-parts-swapped": {
    title: "De delen van een for-lus staan verkeerd",
    say: () => [
      "de drie delen van een for-lus zijn het begin, dan de voorwaarde, en dan de stap.",
      "Laat de laatste twee van plaats wisselen.",
    ],
  },
  "loop-test-stores": {
    title: "= in de voorwaarde van een lus",
    say: () => [
      "het middelste deel van een for-lus moet een voorwaarde zijn, en één = bewaart een waarde.",
      "Schrijf een voorwaarde die waar is voor elk getal dat je wilt.",
    ],
  },
  "missing-semicolon": {
    title: "Een puntkomma ontbreekt",
    say: ({ language }) => [
      `in ${language} moet een instructie eindigen op een puntkomma (;), en die ontbreekt hier.`,
      "Voeg de puntkomma toe.",
    ],
  },
  "unclosed-brace": {
    title: "Een accolade die nooit sluit",
    say: () => [
      "deze { opent een blok, en geen } sluit het.",
      "Zet een } na de laatste regel die in dit blok hoort.",
    ],
  },
  "unopened-brace": {
    title: "Een accolade die nooit geopend is",
    say: ({ form }) =>
      form === "opening"
        ? [
            "het blok onder deze regel sluit met een }, maar geen { opent het.",
            "Zet een { aan het einde van deze regel.",
          ]
        : ["deze } heeft geen { om te sluiten.", "Haal ze weg, of zoek de { die erboven ontbreekt."],
  },
  "needs-braces": {
    title: "Meerdere regels zonder accolades",
    say: ({ language }) => [
      `${language} let niet op het inspringen. Zonder accolades hoort alleen de eerste instructie onder deze regel erbij.`,
      "Zet { en } rond alle regels die bij elkaar horen.",
    ],
  },
  "made-in-branch": {
    title: "Een variabele die alleen in haar tak bestaat",
    say: ({ got }) => [
      `dit maakt een nieuwe ${got}, die bij de volgende } verdwijnt. De regels na je voorwaarden kunnen ze dus niet zien.`,
      `Maak ${got} één keer, boven je voorwaarden. Schrijf in de takken alleen de naam, zonder iets ervoor.`,
    ],
  },
  "single-quotes": {
    title: "Enkele aanhalingstekens rond een woord",
    say: ({ language }) => [
      `in ${language} staat tussen enkele aanhalingstekens maar één teken.`,
      'Zet een woord tussen dubbele aanhalingstekens (").',
    ],
  },
  "wrong-return-type": {
    title: "Een functie belooft een ander soort antwoord",
    say: ({ got, wanted }) => [
      `het woord ${got} zegt wat deze functie teruggeeft, maar in werkelijkheid geeft ze tekst terug.`,
      `Schrijf er ${wanted} voor in de plaats.`,
    ],
  },
  "outside-main": {
    title: "Regels die niet in main staan",
    say: ({ language, wanted }) => [
      `in ${language} moeten de regels die iets doen in een functie staan, en een programma begint bij de functie main.`,
      `Zet je regels tussen de accolades van ${wanted} { }${wanted?.includes("static") ? ", in een klasse" : ""}.`,
    ],
  },
  "type-in-call": {
    title: "Een type in een aanroep",
    say: ({ got }) => [
      `het woord ${got} hoort waar je een functie maakt. Een aanroep geeft alleen de waarde.`,
      `Haal ${got} hier weg.`,
    ],
  },
  "undeclared-variable": {
    title: "Een variabele zonder type",
    say: ({ got, wanted, language }) => [
      `de eerste keer dat je ${got} gebruikt, moet ${language} weten wat voor iets erin zit.`,
      `Zet er ${wanted} voor.`,
    ],
  },
  "no-main": {
    title: "Nergens om te beginnen",
    say: () => [
      "een programma begint bij main, en dit programma heeft er geen die juist geschreven is.",
      "Het is main, met kleine letters. In Java begint ze zo: public static void main(String[] args)",
    ],
  },
  "in-for-of": {
    title: "for … in, in plaats van for … of",
    say: () => [
      "met in overloopt de lus de plaatsen van de lijst: 0, 1, 2 enzovoort. Ze geeft niet wat erin zit.",
      "Schrijf of in plaats van in.",
    ],
  },
  "needs-static": {
    title: "Een methode die niet static is",
    say: ({ got }) => [
      `je main is static, dus ze kan ${got} alleen gebruiken als dat ook static is.`,
      "Voeg het woord static toe.",
    ],
  },
  "print-for-printf": {
    title: "print in plaats van printf",
    say: ({ got }) => [
      `alleen printf vult een tekst met % erin aan. ${got} neemt maar één ding aan.`,
      "Schrijf printf.",
    ],
  },
  "closed-input": {
    title: "De invoer wordt te vroeg gesloten",
    say: ({ form }) => [
      form === "try"
        ? "een Scanner die tussen de haakjes van een try gemaakt is, sluit aan het einde van dat blok, en de invoer van het toetsenbord ook. Daarna kun je niets meer lezen."
        : "een Scanner sluiten sluit ook de invoer van het toetsenbord, dus daarna kun je niets meer lezen.",
      "Maak één Scanner voor het hele programma, en laat die open.",
    ],
  },
  "stream-arrows": {
    title: "Pijlen die de verkeerde kant op wijzen",
    say: () => [
      "de pijlen tonen welke kant iets op gaat: naar buiten met cout <<, en naar binnen met cin >>.",
      "Draai ze om.",
    ],
  },
  "missing-arrows": {
    title: "Geen << tussen twee dingen om te printen",
    say: () => ["bij cout moet voor alles wat je print << staan.", "Zet hier <<."],
  },
  "cin-commas": {
    title: "Komma's bij cin",
    say: () => [
      "het lezen stopt bij de komma, dus de variabelen erna worden nooit gelezen.",
      "Schrijf >> voor elke variabele.",
    ],
  },
  "misspelt-include": {
    title: "Een bibliotheek is anders gespeld",
    say: ({ got, wanted }) => [`er bestaat geen bibliotheek met de naam ${got}.`, `Schrijf ${wanted}.`],
  },
  "scanf-address": {
    title: "scanf zonder &",
    say: () => ["je moet scanf zeggen waar het getal moet komen.", "Schrijf & voor elke variabele."],
  },
  "printf-number": {
    title: "printf zonder opmaaktekst",
    say: () => [
      "om een getal te printen heeft printf twee dingen nodig: een tekst met %d erin, en daarna alleen het getal.",
      "Geef ze allebei.",
    ],
  },
} satisfies SomeMistakeWords;
