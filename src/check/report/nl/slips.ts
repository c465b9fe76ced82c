/** The slips that any language has. */

import type { SomeMistakeWords } from "../mistake-words.ts";

export const slips = {
  "shell-session": {
    title: "Een kopie van de shell",
    say: ({ language }) => [
      `dit is een kopie van de shell van ${language}, met de tekens ${language === "Python" ? ">>>" : ">"} erbij. Die horen niet bij je programma.`,
      "Open een nieuw bestand, en zet er alleen je eigen regels in, zonder de tekens ervoor.",
    ],
  },
  "pasted-marks": {
    title: "Tekens die geen code zijn",
    say: ({ form }) =>
      form === "merge"
        ? [
            "Git heeft deze regel hier gezet, om twee versies van je programma te tonen die het niet kon samenvoegen.",
            "Houd één versie. Verwijder de andere, en de regels die beginnen met <<<<<<<, ======= en >>>>>>>.",
          ]
        : [
            "deze regel is meegekomen bij het kopiëren, en is geen code.",
            "Verwijder elke regel die begint met ```.",
          ],
  },
  "curly-quotes": {
    title: "Gekrulde aanhalingstekens",
    say: ({ wanted, language }) => [
      `deze aanhalingstekens zijn gekruld, zoals een tekstverwerker ze maakt. ${language} kent alleen rechte.`,
      `Verwijder ze, en typ ${wanted} in de plaats.`,
    ],
  },
  "invisible-spaces": {
    title: "Onzichtbare tekens",
    say: ({ language }) => [
      `hier staat een onzichtbaar teken dat geen echte spatie is. Het komt vaak mee van een webpagina, en ${language} kan het niet lezen.`,
      "Verwijder de spaties op deze regel en typ ze opnieuw. Misschien moet dat ook op andere regels.",
    ],
  },
  "other-language": {
    title: "Een woord uit een andere taal",
    say: ({ got, wanted, language }) => [
      `in ${language} kun je hier geen ${got} schrijven.`,
      !wanted
        ? "Haal het weg."
        : wanted.includes("$")
          ? `Schrijf het op de manier van ${language}.`
          : `In ${language} schrijf je daar ${wanted}.`,
    ],
  },
  "capital-keyword": {
    title: "Een hoofdletter in een woord van de taal",
    say: ({ got, wanted, language }) => [
      `voor ${language} zijn ${got} en ${wanted} verschillende woorden.`,
      `Schrijf ${wanted} met kleine letters.`,
    ],
  },
  "print-needs-brackets": {
    title: "Print zonder haakjes",
    say: ({ got }) => [`wat ${got} print, moet tussen ronde haakjes staan.`, `Schrijf het als ${got}(…).`],
  },
  "else-with-test": {
    title: "Een voorwaarde na else",
    say: ({ elseIf }) => [
      'het woord else betekent "in alle andere gevallen", dus het kan geen eigen voorwaarde hebben.',
      `Haal de voorwaarde weg. Heb je ze toch nodig, schrijf dan ${elseIf} in plaats van else.`,
    ],
  },
  "elif-without-test": {
    title: "Geen voorwaarde na elif",
    say: ({ elseIf }) => [
      `na elke ${elseIf} moet een voorwaarde staan.`,
      "Schrijf voor alle andere gevallen gewoon else.",
    ],
  },
  "elif-after-else": {
    title: "Een voorwaarde onder de else",
    say: ({ elseIf, otherLine }) => [
      `een else neemt alle gevallen die overblijven, dus die komt als laatste. Er kan geen ${elseIf} meer na komen.`,
      `Verplaats deze ${elseIf}, en de regels die erbij horen, naar boven de else op regel ${otherLine}.`,
    ],
  },
  "in-words": {
    title: "Een voorwaarde in gewone woorden",
    say: ({ language }) => [
      `${language} heeft geen woorden voor "is een veelvoud van". Het heeft wel %, dat de rest na het delen geeft.`,
      "Bij een veelvoud blijft er niets over, dus vraag of die rest 0 is.",
    ],
  },
  "missing-operand": {
    title: "Geen getal na %",
    say: () => [
      "na % moet een getal staan om door te delen, en dat ontbreekt hier.",
      "Schrijf na één % het getal waarvan je de veelvouden zoekt.",
    ],
  },
  "single-equals": {
    title: "= in plaats van ==",
    say: () => [
      "één = bewaart een waarde. Het stelt geen vraag.",
      "Schrijf == om te vragen of twee dingen gelijk zijn.",
    ],
  },
  "double-equals": {
    title: "== in plaats van =",
    say: () => [
      "== vraagt alleen of twee dingen gelijk zijn, dus deze regel bewaart niets.",
      "Schrijf één = om een waarde te bewaren.",
    ],
  },
  "letter-for-digit": {
    title: "Een letter in plaats van een cijfer",
    say: ({ got }) => [`dit is de letter ${got}, en niet het cijfer 0.`, "Typ er een nul voor in de plaats."],
  },
  "joining-tests": {
    title: "Twee voorwaarden die niet verbonden zijn",
    say: ({ and }) => [
      "één if kan twee voorwaarden bevatten, maar je moet ze juist verbinden.",
      `Zet er alleen ${and} tussen.`,
    ],
  },
  "half-a-test": {
    title: "Een helft van een voorwaarde heeft geen getal",
    say: ({ and }) => [
      `elke kant van ${and} is een voorwaarde op zich, en deze kant zegt niet welk getal gedeeld wordt.`,
      "Schrijf de hele voorwaarde twee keer, één keer voor elk getal.",
    ],
  },
  "square-call": {
    title: "Vierkante haakjes na print",
    say: () => [
      "alleen ronde haakjes maken een aanroep, dus deze gebeurt nooit.",
      "Schrijf ( en ) in plaats van deze haakjes.",
    ],
  },
  "library-spelling": {
    title: "Een deel van een naam ontbreekt",
    say: ({ got, wanted, language }) => [
      `${language} begrijpt ${got} niet, want er ontbreekt een deel.`,
      `Schrijf daar ${wanted}.`,
    ],
  },
  "call-needs-brackets": {
    title: "Een aanroep zonder haakjes",
    say: ({ got }) => [
      `zonder haakjes erachter wordt ${got} alleen genoemd, en nooit uitgevoerd.`,
      `Schrijf ${got}().`,
    ],
  },
  "slash-n": {
    title: "/n in plaats van \\n",
    say: () => [
      "een nieuwe regel schrijf je met een backslash. Met de andere schuine streep wordt /n gewoon geprint.",
      "Schrijf \\n.",
    ],
  },
  "missing-quote": {
    title: "Een aanhalingsteken ontbreekt",
    say: () => [
      "een tekst heeft aan het begin en aan het einde hetzelfde aanhalingsteken nodig, en deze heeft er maar één.",
      "Zet aan de andere kant hetzelfde aanhalingsteken.",
    ],
  },
  "unclosed-bracket": {
    title: "Een haakje dat nooit sluit",
    say: ({ got, wanted }) => [
      `op deze regel opent een ${got}, en geen ${wanted} sluit het.`,
      `Tel de haakjes op deze regel, en voeg de ontbrekende ${wanted} toe.`,
    ],
  },
  "unopened-bracket": {
    title: "Een haakje dat nooit geopend is",
    say: ({ got, form }) =>
      form === "test"
        ? [
            "rond de hele voorwaarde moet één paar haakjes staan, en de ( die het opent ontbreekt.",
            "Zet hier nog een (.",
          ]
        : [
            `deze ${got} sluit een haakje dat nooit geopend is.`,
            "Tel de haakjes op deze regel: elk haakje heeft een partner nodig.",
          ],
  },
  "missing-keyword": {
    title: "Een woord ontbreekt",
    say: ({ form, wanted }) => [
      form === "loop"
        ? `een for-lus heeft het woord ${wanted} nodig, en dat staat niet op deze regel.`
        : form === "object"
          ? `om een object te maken heb je het woord ${wanted} nodig, en dat staat niet op deze regel.`
          : `een nieuwe functie heeft het woord ${wanted} nodig, en dat staat niet op deze regel.`,
      `Zet hier ${wanted}.`,
    ],
  },
  "no-function": {
    title: "De functie is er niet",
    say: ({ got, function: name }) =>
      got
        ? [
            `je functie heet ${got}, en de controle zoekt er een met de naam ${name}.`,
            `Noem je functie ${name}.`,
          ]
        : [
            `in het bestand staat geen functie ${name} die aanneemt wat de opdracht haar geeft.`,
            `Noem je functie ${name}, en geef ze de parameters uit de opdracht.`,
          ],
  },
  "never-called": {
    title: "Een functie die nooit wordt uitgevoerd",
    say: ({ wanted }) => [
      "dit maakt een functie, en niets voert ze uit.",
      wanted
        ? `Een functie wordt pas uitgevoerd als je ze aanroept. Zet deze regel helemaal op het einde, zonder in te springen: ${wanted}`
        : "Een functie wordt pas uitgevoerd als je ze aanroept. Schrijf haar naam, met daarachter tussen haakjes wat ze nodig heeft.",
    ],
  },
  "needs-parameter": {
    title: "Een functie zonder parameter",
    say: ({ got, function: name }) => [
      `de opdracht geeft ${name} een getal, en er is geen parameter om het aan te nemen. Daardoor betekent ${got} niets.`,
      `Zet ${got} tussen de haakjes.`,
    ],
  },
  "missing-argument": {
    title: "Een aanroep die geen getal geeft",
    say: ({ got, other }) => [
      `je ${got} heeft een waarde nodig voor ${other}, en deze aanroep geeft er geen.`,
      "Zet het getal tussen de haakjes van de aanroep.",
    ],
  },
  "never-thrown": {
    title: "Een exception die niet gegooid wordt",
    say: ({ wanted }) => [
      "deze regel maakt een exception, maar doet er niets mee, dus het programma gaat gewoon door.",
      `Zet er ${wanted} voor.`,
    ],
  },
  "function-printed": {
    title: "Print een functie, niet haar antwoord",
    say: ({ got }) => [
      `zonder haakjes erachter wordt ${got} alleen genoemd, en nooit uitgevoerd.`,
      "Roep ze aan, met tussen haakjes wat ze nodig heeft.",
    ],
  },
  "return-outside-function": {
    title: "return buiten een functie",
    say: () => [
      "een return geeft een antwoord terug uit een functie, en deze regel staat niet in een functie.",
      "Print een antwoord om het te tonen.",
    ],
  },
  "declared-twice": {
    title: "Een variabele wordt twee keer gemaakt",
    say: ({ got }) => [
      `je programma heeft al een variabele ${got} gemaakt, en deze regel maakt ze opnieuw.`,
      "Schrijf alleen haar naam, zonder iets ervoor, om de waarde te veranderen.",
    ],
  },
  "word-without-quotes": {
    title: "Een woord zonder aanhalingstekens",
    say: ({ got, language }) => [
      `zonder aanhalingstekens ziet ${language} ${got} als de naam van een variabele, en die bestaat niet.`,
      `Zet het woord tussen aanhalingstekens om het zelf te gebruiken: "${got}".`,
    ],
  },
  "missing-import": {
    title: "Een import ontbreekt",
    say: ({ got, wanted, language }) => [
      `${language} kent ${got} pas als je zegt waar het vandaan komt.`,
      `Zet deze regel bovenaan: ${wanted}`,
    ],
  },
  "misspelt-name": {
    title: "Een naam is anders gespeld",
    say({ got = "", wanted = "", language, form, otherLine }) {
      const rule =
        got.toLowerCase() === wanted.toLowerCase()
          ? "In een naam tellen hoofdletters mee."
          : "Een naam moet je precies juist spellen.";
      return form === "made"
        ? [
            `deze regel maakt ${got}, maar regel ${otherLine} en andere vragen naar ${wanted}. ${rule}`,
            `Schrijf hier ${wanted}.`,
          ]
        : [`${language} kent niets met de naam ${got}. ${rule}`, `Schrijf ${wanted}.`];
    },
  },
  "no-starting-value": {
    title: "Een variabele zonder beginwaarde",
    say: ({ got }) => [
      `je programma gebruikt ${got} voor die een waarde heeft.`,
      `Geef ${got} met = een beginwaarde, boven de eerste regel die ze gebruikt.`,
    ],
  },
  "space-in-name": {
    title: "Een spatie in een naam",
    say: ({ got, wanted }) => [
      `in een naam mag geen spatie staan, en in ${got} staat er een.`,
      `Schrijf ${wanted}, overal waar je de naam gebruikt.`,
    ],
  },
  "unknown-name": {
    title: "Een naam die niets betekent",
    say: ({ got, wanted }) => [
      `niets wat deze regel kan zien heet ${got}.`,
      `Bedoel je je variabele ${wanted}? Gebruik hier dan die naam.`,
    ],
  },
  "assigns-to-print": {
    title: "= na print",
    say: () => [
      "met een = erachter print print niets. De = bewaart dan iets onder die naam.",
      "Haal de = weg.",
    ],
  },
  "conversion-thrown-away": {
    title: "Een omzetting die niet bewaard wordt",
    say: ({ got, other }) => [
      `hier berekent ${other}(${got}) het getal, maar niets bewaart het. Daardoor is ${got} nog altijd tekst.`,
      `Bewaar het resultaat: begin de regel met ${got} =.`,
    ],
  },
  "input-is-text": {
    title: "Invoer gebruikt als getal",
    say: ({ wanted, form }) => [
      "wat je typt, komt binnen als tekst, ook als het op een getal lijkt. Rekenen met tekst loopt fout.",
      form
        ? `Maak van elk stuk een getal, door er ${wanted}(…) omheen te zetten.`
        : `Maak er een getal van, door er ${wanted}(…) omheen te zetten.`,
    ],
  },
  "asks-for-input": {
    title: "Vraagt meer invoer",
    say: () => [
      "het programma vraagt iets wat de opdracht niet geeft.",
      "Lees alleen wat de opdracht noemt, op de manier die ze noemt. Schrijf elk ander getal gewoon in je programma.",
    ],
  },
  "decimal-counter": {
    title: "Telt met kommagetallen",
    say: ({ got }) => [
      `met ${got} is het getal een kommagetal, zoals 1.0. Het spel gebruikt gehele getallen.`,
      "Maak er een geheel getal van.",
    ],
  },
  "quoted-number": {
    title: "Een getal tussen aanhalingstekens",
    say: ({ got, wanted }) => [
      `tussen aanhalingstekens is ${got} een tekst, en niet het getal ${wanted}.`,
      "Haal de aanhalingstekens weg.",
    ],
  },
  "number-as-text": {
    title: "Een getal gebruikt als tekst",
    say: ({ got, wanted, language }) => [
      `je variabele ${got} bevat een getal, en ${language} heeft hier tekst nodig.`,
      `Maak er eerst tekst van: ${wanted}.`,
    ],
  },
  "starts-as-nothing": {
    title: "Tekst die begint als null of None",
    say: ({ got, other }) => [
      `je ${other} begint als ${got}, en dat is geen lege tekst. Daardoor loopt het fout als je er een woord aan toevoegt.`,
      `Begin met "", en vergelijk met "" overal waar je nu met ${got} vergelijkt.`,
    ],
  },
  "append-stored": {
    title: "Het resultaat van append wordt bewaard",
    say: () => [
      "iets toevoegen verandert de lijst zelf, en geeft de lijst niet terug. Deze = zet er dus iets anders voor in de plaats.",
      "Haal de = en de naam ervoor weg.",
    ],
  },
  "not-appended": {
    title: "Een antwoord komt niet in de lijst",
    say: ({ got, wanted, form }) => [
      form
        ? `de lijst ${got} begint leeg, dus dit is niet haar volgende plaats.`
        : `met += komt het antwoord niet als één element in ${got}.`,
      `Voeg elk antwoord toe met ${wanted}(…).`,
    ],
  },
  "to-standard-error": {
    title: "Print naar de foutuitvoer",
    say: ({ got, wanted }) => [
      `wat je met ${got} print, gaat naar de foutuitvoer. Die dient voor foutmeldingen, dus de controle zoekt daar geen antwoorden.`,
      `Gebruik ${wanted}.`,
    ],
  },
} satisfies SomeMistakeWords;
