import { at } from "../../base/errors.ts";
import { localeCalled } from "../../check/report/locale.ts";
import { choiceAsScript } from "../../check/tasks/choice.ts";
import { builtPage, writePage } from "../write-page.ts";
import { chooseExercise } from "./choose-exercise.ts";

const SLOT = /(?<=<script id="exercise" type="application\/json">)\s*null/;

export async function handoutCommand(
  name: string | undefined,
  file: string | undefined,
  locale: string | undefined,
): Promise<void> {
  if (file === undefined && /\.html?$/i.test(name ?? "")) return handoutCommand(undefined, name, locale);
  const tag = locale === undefined ? undefined : at("--locale", () => localeCalled(locale)).tag;
  const json = name === undefined ? "null" : choiceAsScript((await chooseExercise(name)).choice);
  const page = builtPage("handout").replace(SLOT, () => json);
  await writePage(
    file ?? "fizzbuzz-handout.html",
    tag ? page.replace("<html ", `<html data-locale="${tag}" `) : page,
  );
}
