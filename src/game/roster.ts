/** Names from a column, a list or a spreadsheet's export. */
import Papa from "papaparse";
import { InputError } from "../rules/errors.ts";
import { quote } from "../rules/text.ts";
import { cleanName } from "./names.ts";
import { requireRoomFor } from "./settings.ts";

type Row = string[];

const DELIMITERS = ["\t", ";", ","];
const ROWS_ABOVE_HEADER = 20;
const TITLES_ABOVE_A_COLUMN = 4;

// Headings are compared in lower case, without accents, spaces or punctuation.
const OWNER = "(student|pupil|player|learner|participant|child)?s?";
const FIRST_NAME = new RegExp(
  `^${OWNER}((first|given|fore)(names?)?|vorname|prenom|voornaam|nombre|имя|名)$`,
);
const LAST_NAME = new RegExp(
  `^${OWNER}(last|(last|family|sur)names?|nachname|achternaam|apellidos?|cognome|фамилия|姓)$`,
);
const NAME = new RegExp(
  `^${OWNER}((full|display)?names?(of${OWNER})?|namen|noms?|nomes?|nombres|naam|namn|navn|姓名|名前|氏名)$`,
);
const PERSON = /^((student|pupil|player|learner|participant)s?|schuler|eleves?|alumnos?)$/;

export function parseRoster(text: string): string[] {
  // Windows, old Mac and Unix line ends can meet in one pasted text.
  const lines = text
    .replace(/\r\n?/g, "\n")
    .replace(/[，、،]/g, ",")
    .replaceAll("；", ";");
  const names = (fromTable(lines) ?? fromList(lines)).map(cleanName).filter(Boolean);
  requireRoomFor(names.length);
  return names;
}

/** The names under a heading, if there is one. A title can fool a guess at the delimiter, so each is tried. */
function fromTable(text: string): string[] | undefined {
  const top = text
    .replace(/^[\s,;]*\n/, "")
    .split(/\n+/, ROWS_ABOVE_HEADER)
    .join("\n");
  const candidates = DELIMITERS.flatMap((delimiter) =>
    split(top, delimiter).rows.map((row, index, rows) => ({
      delimiter,
      row,
      index,
      rank: rankAsHeader(row, index, rows),
    })),
  );
  const [header] = candidates.filter(({ rank }) => rank > 0).sort((one, other) => other.rank - one.rank);
  if (!header) return undefined;

  const isLoneColumn = header.row.length === 1;
  const columns = nameColumns(header.row);
  const body = strictRows(text, isLoneColumn ? listDelimiter(text) : header.delimiter)
    .slice(header.index + 1)
    .filter((row) => columns.some((column) => !NAME.test(asHeading(row[column] ?? ""))));
  if (!isLoneColumn) return body.map((row) => columns.map((column) => row[column] ?? "").join(" "));
  // Under a lone heading comes either a list, or a column in which "Smith, Ann" is one player.
  const rows = body.map((row) => row.filter(Boolean));
  const isList = rows.length === 1 || rows.some((row) => row.length > 2);
  return isList ? rows.flat() : rows.map((row) => row.join(", "));
}

function listDelimiter(text: string): string {
  return DELIMITERS.find((candidate) => text.includes(candidate)) ?? ",";
}

/** 0 for a row with no heading for names. "Name" beats "Student", which is also a role; then the wider wins. */
function rankAsHeader(row: Row, index: number, rows: Row[]): number {
  const headings = row.map(asHeading).filter(Boolean);
  // Far down a single column, it is somebody's name, and the rows above it aren't titles.
  if (headings.length === 1 && index > TITLES_ABOVE_A_COLUMN) return 0;
  if (headings.some((heading) => NAME.test(heading) || FIRST_NAME.test(heading) || LAST_NAME.test(heading))) {
    return 2 - 1 / (headings.length + 1);
  }
  const isRole = (cell: string): boolean =>
    rows.some((other) => other !== row && other.length > 1 && other.includes(cell));
  return row.some((cell) => PERSON.test(asHeading(cell)) && !isRole(cell))
    ? 1 - 1 / (headings.length + 1)
    : 0;
}

function nameColumns(header: Row): number[] {
  const [first = -1, last = -1, name = -1, person = -1] = [FIRST_NAME, LAST_NAME, NAME, PERSON].map(
    (pattern) => header.findIndex((cell) => pattern.test(asHeading(cell))),
  );
  // Beside "Prénom" or "Vorname", the plain word for a name means the family name. Beside "Surname", the first.
  const isWhole = name >= 0 && /full|display/.test(asHeading(header[name] ?? ""));
  const parts = isWhole ? [name] : first >= 0 ? [first, last >= 0 ? last : name] : [name, last];
  const found = parts.filter((column) => column >= 0);
  return found.length > 0 ? found : [person];
}

/** Without a heading, every cell is a name, unless the rows look like a table. */
function fromList(text: string): string[] {
  const untitled = text.replace(/^\s*[^\n]*:[ ,;\t]*\n/, "");
  const delimiter = listDelimiter(untitled);
  // Numbers and e-mail addresses beside a name aren't players.
  const isName = (cell: string): boolean => cell !== "" && !/^[\d\s.:/-]+$|^\S+@\S+\.\w+$/.test(cell);
  const cells = strictRows(untitled, delimiter).map((row) => row.filter(Boolean));
  const rows = cells.length > 1 ? cells.map((row) => (row.some(isName) ? row.filter(isName) : row)) : cells;
  const wide = rows.filter((row) => row.length > 1);
  if (wide.length > 1 && wide.every((row) => row.length === wide[0]?.length)) {
    throw new InputError(
      `can't tell whether a line such as ${quote(wide[0]?.join(`${delimiter.trim()} `) ?? "")} is one player or several. Put the heading "Name" above the names, or write one name a line`,
    );
  }
  // In "Smith, Ann; Lee, Bo" the commas are part of the names. In "Ann, Bo; Cy" they aren't.
  const names = rows.flat();
  const keepsCommas = untitled.includes('"') || names.every((name) => name.includes(","));
  return keepsCommas ? names : names.flatMap((name) => name.split(","));
}

function split(text: string, delimiter: string): { rows: Row[]; isBroken: boolean } {
  const { data, errors } = Papa.parse<Row>(text, { delimiter, newline: "\n" });
  // Leave out empty rows, and lines that are only ruled.
  const rows = data
    .map((row) => row.map((cell) => cell.trim()))
    .filter((row) => row.some((cell) => /[^,;`=_-]/.test(cell)));
  return { rows, isBroken: errors.length > 0 };
}

function strictRows(text: string, delimiter: string): Row[] {
  const { rows, isBroken } = split(text, delimiter);
  if (isBroken)
    throw new InputError("a quotation mark (\") opens a cell but doesn't end it: remove it, or close it");
  return rows;
}

function asHeading(cell: string): string {
  return cell
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}
