/** A language's own error messages, in plain words. */
import type { en } from "../en/en.ts";

export const complaints: typeof en.complaints = {
  unexpected: ({ language }) => [
    `iets op deze regel is niet geschreven zoals ${language} het wil, dus het programma is niet gestart.`,
    "Lees de regel vanaf het begin, en vergelijk de spelling, de haakjes en de leestekens met een voorbeeld.",
  ],
  expected: ({ got, language }) => [
    `${language} verwachtte hier ${got}, en vond iets anders.`,
    `Kijk of ${got} ontbreekt op deze regel, of aan het einde van de regel erboven.`,
  ],
  "ends-early": () => [
    "het programma eindigt terwijl er nog een haakje of een blok open staat.",
    "Loop het van boven af na, en zoek de partner van elke ( en elke {.",
  ],
  "open-text": () => [
    "een tekst begint met een aanhalingsteken, en eindigt nergens.",
    "Zet aan beide kanten dezelfde aanhalingstekens.",
  ],
  "open-bracket": ({ got }) => [
    `een ${got} op deze regel heeft geen partner.`,
    "Tel de haakjes op deze regel: elk haakje dat opent, moet ook sluiten.",
  ],
  "indent-missing": () => [
    "onder een regel die op een dubbele punt eindigt, moet een regel inspringen, en die is er hier niet.",
    "Laat de regels die erbij horen vier spaties verder inspringen.",
  ],
  "indent-odd": () => [
    "deze regel springt niet in zoals de regels erboven.",
    "Zet hem precies onder de andere regels van zijn blok. Gebruik alleen spaties, en geen tabs.",
  ],
  "else-alone": () => [
    "deze else komt niet meteen na het blok van een if.",
    "Controleer de accolades erboven, en of er geen andere regel of puntkomma tussen staat.",
  ],
  "cannot-store": () => [
    "één = bewaart een waarde, en wat er hier voor staat is geen variabele.",
    "Schrijf == om te vragen of twee dingen gelijk zijn.",
  ],
  "unknown-name": ({ got, language }) => [
    `${language} kent hier niets met de naam ${got}.`,
    "Is het een variabele, geef ze dan boven deze regel een waarde. Is het een woord om te printen, zet het dan tussen aanhalingstekens.",
  ],
  "unset-local": ({ got }) => [
    `deze functie verandert ${got}, dus ze heeft een eigen ${got}, en die heeft nog geen waarde.`,
    `Geef ze er een in de functie. Wil je de ${got} van buiten gebruiken, begin de functie dan met de regel global ${got}.`,
  ],
  constant: () => [
    "deze regel verandert een variabele die als constante gemaakt is.",
    "Maak er een gewone variabele van, zonder const of final. In JavaScript is dat let.",
  ],
  types: () => [
    "op deze regel staat een ander soort waarde dan nodig is, zoals een getal in plaats van een tekst of een voorwaarde.",
    "Ga na welk soort waarde elk deel geeft, en zet het deel dat niet past om.",
  ],
  "no-return": () => [
    "er loopt een weg door deze functie die niets teruggeeft.",
    "Eindig ze met een return, voor als geen enkele voorwaarde past.",
  ],
  unreachable: () => [
    "deze regel wordt nooit uitgevoerd, want de regel ervoor springt altijd weg.",
    "Kijk naar de return, de break of de oneindige lus erboven.",
  ],
  arguments: ({ got }) => [
    `deze aanroep geeft ${got} niet de waarden die nodig zijn.`,
    "Een aanroep geeft één waarde voor elke parameter van de functie, in dezelfde volgorde. In een Python-klasse is de eerste parameter self.",
  ],
  "text-and-number": () => [
    "deze regel mengt tekst met een getal.",
    "Rekenen doe je met getallen, en int(…) maakt van tekst een getal. Samenvoegen doe je met tekst, en str(…) maakt van een getal tekst.",
  ],
  "not-a-number": () => [
    "deze regel wil een getal maken van een tekst die geen getal is.",
    "Controleer of hij precies één getal krijgt, zoals de opdracht het geeft.",
  ],
  "divides-by-zero": () => [
    "delen door 0 kan niet.",
    "In a % b wordt a gedeeld door b. Controleer de volgorde bij jou, en waar je begint te tellen.",
  ],
  "no-such-place": () => [
    "de lijst heeft geen plaats met die index.",
    "De plaatsen van een lijst tellen vanaf 0, dus de laatste is één minder dan de lengte.",
  ],
  "no-such-key": ({ got }) => [
    `in de dictionary staat niets onder ${got}.`,
    "Zoek alleen met sleutels die je er zelf in hebt gezet.",
  ],
  "no-such-part": ({ got }) => [
    `de waarde voor de punt heeft niets met de naam ${got}.`,
    "Controleer de spelling, en of de variabele nog bevat wat je denkt.",
  ],
  "no-value": () => [
    "deze regel gebruikt iets zonder waarde: None, null of undefined.",
    "Zoek waar het vandaan komt. Je krijgt het van een functie zonder return, en als je het resultaat van append bewaart.",
  ],
  "no-length": () => [
    "deze regel vraagt de lengte van iets dat er geen heeft, zoals een getal.",
    "Is het een getal, gebruik het dan zelf.",
  ],
  "not-callable": () => [
    "ronde haakjes roepen een functie aan, en wat er hier voor staat is geen functie.",
    "Controleer de spelling, en of geen variabele dezelfde naam heeft gekregen.",
  ],
  "not-a-list": () => [
    "deze regel overloopt iets, of kiest eruit, alsof het een lijst is, en dat is het niet.",
    "Gebruik een range of een teller om tot een getal te tellen.",
  ],
  "too-deep": () => [
    "een functie roept zichzelf steeds opnieuw aan, en stopt nooit.",
    "Laat ze zichzelf alleen aanroepen zolang het laatste getal niet bereikt is.",
  ],
  "no-file": () => [
    "deze regel heeft een bestand of een map nodig die niet op deze computer staat.",
    "De opdracht heeft er geen nodig, dus haal de regel weg.",
  ],
};
