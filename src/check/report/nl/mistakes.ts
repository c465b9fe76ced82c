/** Each mistake's title, cause and hint. */

import type { Failure } from "../../languages/ending.ts";
import type { en } from "../en/en.ts";
import type { Saying } from "../mistake-words.ts";
import { languageSlips } from "./language-slips.ts";
import { gapOf } from "./phrases.ts";
import { slips } from "./slips.ts";

const ELSEWHERE: Record<NonNullable<Failure["writtenFor"]>, Saying> = {
  "python-2": [
    "het is geschreven voor Python 2, en dit is Python 3.",
    "Gebruik print(…) met haakjes, range in plaats van xrange, en input in plaats van raw_input.",
  ],
  windows: [
    "het gebruikt iets dat alleen Windows heeft.",
    "Gebruik wat standaard-C of Python daarvoor heeft. Pauzeert het alleen, of wist het alleen het scherm, haal het dan weg.",
  ],
  browser: [
    "het is geschreven voor een webpagina, en die is er hier niet.",
    "Print elk antwoord met console.log.",
  ],
};

export const mistakes: typeof en.mistakes = {
  ...slips,
  ...languageSlips,
  "wrong-operator": { title: "Het verkeerde teken" },
  "wrong-number": { title: "Het verkeerde getal" },
  "wrong-variable": { title: "De verkeerde variabele" },
  "wrong-test": {
    title: "Een voorwaarde stelt de verkeerde vraag",
    say: () => [
      "deze voorwaarde is waar voor de verkeerde getallen.",
      "Verander de voorwaarde, zodat ze alleen voor die getallen waar is.",
    ],
  },
  "wrong-piece": { title: "Een klein stukje is fout of ontbreekt" },
  "quoted-variable": { title: "Een variabele tussen aanhalingstekens" },
  "operands-swapped": { title: "Een bewerking staat omgekeerd" },
  "joined-ifs": { title: "Een voorwaarde die een eigen if nodig heeft" },
  "if-or-while": { title: "if en while verwisseld" },
  "wrong-order": { title: "De verkeerde volgorde" },
  "wrong-block": { title: "Een regel in het verkeerde blok" },
  "wrong-jump": { title: "Een break, continue of return is fout of ontbreekt" },
  "extra-line": { title: "Een regel te veel" },
  "no-step": { title: "Een teller blijft staan" },
  "never-reset": { title: "Een variabele wordt niet opnieuw ingesteld" },
  "helper-without-return": { title: "Een functie geeft niets terug" },
  unfinished: { title: "Nog niet af" },
  "wrong-language": {
    title: "Geschreven in een andere taal",
    say: ({ wanted, other, language }) => [
      `dit lijkt op ${wanted}, maar het is uitgevoerd als ${language}.`,
      `Voer het uit als ${wanted}: de naam van het bestand moet eindigen op ${other}.`,
    ],
  },
  "wrong-answer": { title: "Een fout antwoord" },
  "several-answers": {
    title: "Meer dan één antwoord voor een getal",
    say: ({ elseIf }) => [
      "een getal krijgt meer dan één antwoord.",
      `Elk getal heeft er maar één nodig. Zet elke print in een tak van één reeks met if, ${elseIf} en else, zodat er maar één wordt uitgevoerd.`,
    ],
  },
  "ignores-input": {
    title: "De invoer wordt niet gebruikt",
    say: () => [
      "de antwoorden zijn dezelfde bij elke invoer.",
      "De antwoorden zijn dezelfde bij elke invoer. Gebruik het getal dat je krijgt om te zeggen waar deze lus stopt.",
    ],
  },
  "after-the-loop": {
    title: "Woorden na de lus",
    say: () => [
      "dit staat na de lus, dus het wordt maar één keer uitgevoerd, als het tellen voorbij is.",
      "Alleen wat in een lus staat, gebeurt voor elk getal. Kies het antwoord van elk getal in de lus, met een if.",
    ],
  },
  "nested-test": {
    title: "Een voorwaarde in de tak van een andere",
    say: ({ elseIf }) => [
      "deze voorwaarde staat in de tak van een andere voorwaarde.",
      `Een voorwaarde in een tak wordt alleen gevraagd als die tak gekozen wordt. Geef dit woord een eigen tak, met ${elseIf}.`,
    ],
  },
  "loop-never-runs": {
    title: "Een lus die nooit wordt uitgevoerd",
    say: () => [
      "deze lus wordt geen enkele keer uitgevoerd.",
      "Een lus herhaalt alleen zolang haar voorwaarde waar is, of haar range nog getallen heeft. Controleer waar ze begint, en waar ze moet stoppen.",
    ],
  },
  "several-loops": {
    title: "Een lus voor elk soort antwoord",
    say: () => [
      "de antwoorden komen uit meer dan één lus.",
      "De ene lus is klaar voor de volgende begint, dus hun antwoorden kunnen elkaar niet afwisselen. Gebruik één lus, en laat een if daarin het antwoord van elk getal kiezen.",
    ],
  },
  "fifteen-last": {
    title: "De voorwaarde voor beide woorden komt te laat of ontbreekt",
    say: ({ both, bothAnswer, words, word }) => [
      `bij ${both} horen ${words}. Je programma zegt één woord te weinig, alsof het stopt bij de eerste voorwaarde die past.`,
      word
        ? `Voeg een voorwaarde voor ${word} toe, boven de voorwaarden voor minder woorden.`
        : `Zet de voorwaarde voor ${bothAnswer} als eerste, boven die voor losse woorden. Heb je er nog geen voor ${bothAnswer}, voeg ze dan toe.`,
    ],
  },
  "separate-ifs": {
    title: "Losse ifs",
    say: ({ elseIf, both, bothAnswer }) => [
      `${both} krijgt meer dan één antwoord, zoals bij voorwaarden die los van elkaar staan.`,
      `Verbind de voorwaarden met ${elseIf}, en zet die voor ${bothAnswer} eerst.`,
    ],
  },
  "number-and-word": {
    title: "Het getal én zijn woord",
    say: () => [
      "het getal wordt geprint, en ook zijn antwoord.",
      "Een woord komt in de plaats van zijn getal. Print het getal alleen als het geen woord krijgt.",
    ],
  },
  "extra-text": {
    title: "Meer dan het antwoord",
    say: () => [
      "er wordt nog iets anders naast het antwoord geprint.",
      "De opdracht wil elk antwoord op zich. Print er niets voor en niets na.",
    ],
  },
  "word-overwritten": {
    title: "Het woord wordt vervangen",
    say: () => [
      "deze regel zet een andere waarde op de plaats van het woord.",
      "Een variabele onthoudt één waarde, dus deze regel gooit het woord weg. Laat hem alleen uitvoeren voor een getal zonder woord.",
    ],
  },
  "numbers-missing": {
    title: "Een getal krijgt geen antwoord",
    say: () => [
      "de woorden komen er, maar de getallen zonder woord niet.",
      "Ook een getal dat bij geen enkele voorwaarde past, heeft een antwoord nodig, en daar dient else voor. Geef onder een else het getal zelf.",
    ],
  },
  "word-missing": {
    title: "Eén antwoord komt nooit",
    say: ({ word }) => [
      `het antwoord ${word} komt nooit.`,
      `Voeg een voorwaarde voor ${word} toe, of zoek waarom de jouwe het niet geeft.`,
    ],
  },
  division: { title: "Deelt, waar de rest nodig is" },
  "missing-comparison": {
    title: "Een rest die niet met 0 vergeleken wordt",
    say: ({ divisor }) => [
      "de woorden komen net als het getal geen veelvoud is.",
      `Vergelijk elke rest met 0, zoals in n % ${divisor} == 0.`,
    ],
  },
  "or-for-and": {
    title: '"of" in plaats van "en"',
    say: ({ and, bothAnswer }) => [
      `${bothAnswer} komt al als maar één van de spelregels past.`,
      `Ze zijn allebei nodig, dus verbind de helften van de voorwaarde met ${and}.`,
    ],
  },
  "wrong-divisor": {
    title: "Deelt door een ander getal",
    say: ({ bothAnswer, word = bothAnswer, got, wanted }) => [
      `het woord ${word} komt bij de veelvouden van ${got}, en de opdracht wil het bij de veelvouden van ${wanted}.`,
      `Gebruik in de voorwaarde voor ${word} ${wanted} in plaats van ${got}.`,
    ],
  },
  "starts-at-zero": {
    title: "Begint bij 0",
    say: ({ wanted }) => ["het tellen begint bij 0.", `Begin te tellen bij ${wanted}.`],
  },
  "stops-short": {
    title: "Stopt één te vroeg",
    say: () => [
      "het tellen stopt één getal te vroeg.",
      "Laat het één verder gaan, zodat ook het laatste getal een antwoord krijgt.",
    ],
  },
  "wrong-limit": {
    title: "Stopt bij een ander getal",
    say: ({ got, wanted }) => [
      `het tellen stopt bij ${got}, en het moet stoppen bij ${wanted}.`,
      "Kijk naar het getal waarbij je stopt. Geeft de opdracht je een getal, gebruik dan dat.",
    ],
  },
  "prints-not-returns": {
    title: "Print, waar een return moet staan",
    say: ({ function: name }) => [
      `je ${name} print het antwoord, dus wie ze aanroept krijgt niets terug.`,
      "Geef het antwoord terug met return, in plaats van het te printen.",
    ],
  },
  "prints-nothing": {
    title: "Geen antwoorden",
    say: ({ function: name, returns }) =>
      name && returns !== "nothing"
        ? [`je ${name} eindigt zonder iets terug te geven.`, "Eindig ze met return en je antwoord."]
        : [
            "er wordt nooit een antwoord geprint.",
            "Controleer of je programma bij een regel komt die elk antwoord print.",
          ],
  },
  "prints-none": {
    title: "Print None",
    say: () => [
      "het toont een waarde die er niet is (None, undefined of null).",
      "Komt die uit een functie, laat de functie dan in elke tak een antwoord teruggeven, of roep ze aan zonder haar resultaat te printen.",
    ],
  },
  "missing-newline": {
    title: "Antwoorden plakken aan elkaar",
    say: () => [
      "na één antwoord komt niets, dus het volgende plakt eraan vast.",
      "Sluit elk antwoord op dezelfde manier af. Zoek de print die anders is dan de andere.",
    ],
  },
  "totals-in-loop": {
    title: "Geprint in de lus, niet erna",
    say: () => ["de aantallen worden steeds opnieuw geprint.", "Print ze één keer, na de lus."],
  },
  "counts-down": {
    title: "Telt achteruit",
    say: () => ["het tellen gaat achteruit.", "Begin bij het laagste getal, en ga telkens 1 omhoog."],
  },
  "words-swapped": {
    title: "Woorden verwisseld",
    say: ({ word, other }) => [
      `de woorden ${word} en ${other} zijn van plaats gewisseld.`,
      `Zet ${word} waar nu ${other} staat, en ${other} waar nu ${word} staat.`,
    ],
  },
  "symbols-swapped": {
    title: "+ en * verwisseld",
    say: () => [
      "+ en * zijn van plaats gewisseld.",
      "Print + voor een veelvoud van 3, en * voor een veelvoud van 5.",
    ],
  },
  "wrong-case": {
    title: "Verkeerde hoofdletters",
    say: ({ got, allWords }) => [
      `de hoofdletters in ${got} zijn anders dan in de opdracht.`,
      `Neem de woorden precies over, ook de hoofdletters: ${allWords}.`,
    ],
  },
  "spaced-word": {
    title: "Een spatie tussen de woorden",
    say: ({ both, bothAnswer }) => [
      `er staat iets tussen de woorden voor ${both}.`,
      `Schrijf ze als één woord: ${bothAnswer}.`,
    ],
  },
  "joined-word": {
    title: "Niets tussen de woorden",
    say: ({ both, bothAnswer }) => [
      `er staat niets tussen de woorden voor ${both}.`,
      `Schrijf ze precies zoals de opdracht: "${bothAnswer}".`,
    ],
  },
  "words-reversed": {
    title: "Woorden in de verkeerde volgorde",
    say: ({ both, bothAnswer }) => [
      `de woorden voor ${both} komen in de verkeerde volgorde.`,
      `Zet ze in de volgorde van de opdracht: ${bothAnswer}.`,
    ],
  },
  "misspelt-word": {
    title: "Een woord is anders gespeld",
    say: ({ got, word }) => [
      `het zegt ${got} waar de opdracht ${word} zegt.`,
      `Neem ${word} letter voor letter over uit de opdracht.`,
    ],
  },
  "wrong-separator": {
    title: "Iets anders tussen de antwoorden",
    say: ({ got = "", wanted = "", form }) => [
      form === "list"
        ? "het print een hele lijst in één keer, met haakjes en komma's."
        : `tussen de antwoorden staat ${gapOf(got)}.`,
      `Print de antwoorden één voor één, met ${gapOf(wanted)} ertussen.`,
    ],
  },
  "if-not-while": {
    title: "Vraagt maar één keer opnieuw",
    say: () => [
      "na een foute grens wordt maar één keer opnieuw gevraagd.",
      "Gebruik while in plaats van if, zodat het blijft vragen tot de grens goed is.",
    ],
  },
  "never-validates": {
    title: "Aanvaardt elke grens",
    say: () => [
      "elke grens wordt aanvaard.",
      'Vraag opnieuw zolang de grens onder 10 of boven 200 ligt. Daar heb je "of" voor nodig: geen enkel getal is allebei.',
    ],
  },
  "bounds-exclusive": {
    title: "Weigert 10 of 200",
    say: () => [
      "10 of 200 wordt geweigerd, terwijl ze allebei mogen.",
      "Weiger een grens alleen als ze < 10 of > 200 is.",
    ],
  },
  "refuses-valid": {
    title: "Weigert een goede grens",
    say: ({ got }) => [
      `${got} wordt geweigerd, terwijl elke grens van 10 tot en met 200 mag.`,
      "Controleer de twee getallen in je voorwaarde voor een foute grens.",
    ],
  },
  "no-wrap": {
    title: "Eén lange rij",
    say: () => [
      "de antwoorden staan allemaal op één lange rij.",
      "Begin een nieuwe regel na elk tiende antwoord: als het getal % 10 gelijk is aan 0.",
    ],
  },
  "row-left-open": {
    title: "De laatste rij wordt niet afgesloten",
    say: () => [
      "de symbolen beginnen op dezelfde regel als de laatste woorden.",
      "Een korte laatste rij heeft geen tiende antwoord dat haar afsluit. Begin een nieuwe regel na de lus die de woorden print.",
    ],
  },
  "wrap-before-item": {
    title: "Een eerste rij van negen",
    say: () => [
      "de nieuwe regel komt vóór elk tiende antwoord, dus de eerste rij heeft er negen.",
      "Print eerst het antwoord, en kijk dan of de rij vol is.",
    ],
  },
  "double-count": {
    title: "Telt een BizzBuzz dubbel",
    say: () => [
      "elke BizzBuzz wordt ook als Bizz of Buzz geteld.",
      "Verhoog voor elk getal maar één teller, in de tak die het woord print.",
    ],
  },
  "no-exception": {
    title: "Gooit geen exceptie",
    say: () => [
      "het programma gooit zelf geen exceptie bij nul of een negatief getal.",
      "Gooi een IllegalArgumentException, of de eigen fout van je taal, als het getal <= 0 is. Laat ze het programma stoppen, of print haar naam als je ze opvangt.",
    ],
  },
  "zero-accepted": {
    title: "Aanvaardt 0",
    say: () => [
      "negatieve getallen worden geweigerd, maar 0 niet.",
      "Gebruik <= 0 in plaats van < 0: in deze opdracht telt nul niet als positief.",
    ],
  },
  "no-opening": {
    title: "Geen uitleg of vraag",
    say: () => [
      "je programma wacht zwijgend op zijn getal, dus wie het start weet niet wat te typen.",
      "Print wat het programma doet en vraag een positief getal, voor je het getal leest.",
    ],
  },
  "case-unmet": {
    title: "Een speciaal geval",
    say: ({ got }) => [
      `de opdracht heeft een speciaal geval voor ${got}, en het programma voldoet daar niet aan.`,
      "Controleer op die invoer voor het spel begint, en print alleen de tekst uit de opdracht.",
    ],
  },
  "requirement-unmet": {
    title: "Gebruikt niet wat de opdracht vraagt",
    say: ({ got }) => [
      `volgens de opdracht moet je ${got} gebruiken, en dat speelt geen rol in je antwoorden.`,
      `Bereken de antwoorden met ${got}.`,
    ],
  },
  "never-stops": {
    title: "Stopt nooit",
    say: () => [
      "een lus komt nooit aan haar einde, of het programma wacht op iets dat nooit komt.",
      "Zorg dat er in de lus iets verandert, zodat de voorwaarde ooit niet meer waar is.",
    ],
  },
  crashes: {
    title: "Loopt vast",
    say: ({ writtenFor }) =>
      writtenFor
        ? ELSEWHERE[writtenFor]
        : [
            "een fout stopt het programma.",
            "De foutmelding zegt wat er niet lukte. Ga na wat elke naam op die regel op dat moment bevat.",
          ],
  },
  "does-not-compile": {
    title: "Compileert niet",
    say: ({ writtenFor }) =>
      writtenFor
        ? ELSEWHERE[writtenFor]
        : [
            "de computer begrijpt een regel niet, dus het programma is niet gestart.",
            "Verbeter de eerste fout en probeer opnieuw. Lijkt die regel juist, kijk dan naar de regel ervoor.",
          ],
  },
};
