import type { en } from "../en/en.ts";

export const obstacles: typeof en.obstacles = {
  noWork: "er is geen werk gevonden onder deze naam",
  noSource: (kinds, files) => `er zit geen bronbestand in (${kinds})${files && `, alleen ${files}`}`,
  noSuchFile: (wanted, files) => `er zit geen ${wanted} in, alleen ${files}`,
  onlyChallenges: (files) =>
    `er zit alleen werk voor een uitdaging in (${files}), en niets voor de opdracht zelf`,
  tooManyPrograms: (count, most) =>
    `er zitten ${count} programma's in, en er worden er maar ${most} geprobeerd`,
  tooManySources: (most) => `er zitten meer dan ${most} bronbestanden in, en meer worden er niet gelezen`,
  tooManyZips: (file, most, megabytes, depth) =>
    `${file} kon niet geopend worden: de grens is ${most} zips van ${megabytes} MB, ${depth} diep`,
  tooLarge: (file, each, all) =>
    `${file} kon niet gelezen worden (de grens is ${each} MB per bestand, en ${all} MB in totaal)`,
  richText: (file) =>
    `${file} kon niet gelezen worden (het is bewaard als tekst met opmaak: bewaar het opnieuw als gewone tekst, vanuit een code-editor)`,
  unreadable: (file, error) => `${file} kon niet gelezen worden (${error})`,
  unopened: (file, error) => `${file} kon niet geopend worden: ${error}`,
  otherLanguage: (file, language, usable) =>
    `${file} is ${language}, en deze opdracht kan hier alleen in ${usable} gecontroleerd worden`,
  commandOnly: (file, language) =>
    `${file} is ${language}, en deze opdracht kan alleen met het commando fizzbuzz gecontroleerd worden`,
  pasted: {
    compilerError:
      "dat is een foutmelding van je compiler, dus je programma is niet uitgevoerd. Verbeter de regel die ze noemt. Kopieer dan wat je programma print, en plak dat hier",
    source:
      "dat is je programma zelf, en deze pagina kan het niet uitvoeren. Voer het uit waar je het schreef. Kopieer dan wat het print, en plak dat hier",
  },
  nothingPasses: (obstacle) => `${obstacle}, en niets van wat geprobeerd is slaagt`,
  unchecked: (error) => `het kon niet gecontroleerd worden (${error})`,
};
