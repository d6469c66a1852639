// `termcade host`: a site of one program, with no lobby.
import { Catalogue } from "../games/catalogue.ts";
import { checkOptions, DEFAULT_COMMAND, lookOf, PROGRAM_OPTIONS, specOf } from "../site/program-options.ts";
import type { Site } from "../site/site.ts";
import { readOptions } from "./options.ts";

export const HOSTED_ID = "main";

const OPTIONS = Object.entries(PROGRAM_OPTIONS);
const FLAGS = Object.fromEntries(
  OPTIONS.map(([name, { form }]) => [
    name,
    { type: form === "flag" ? "boolean" : "string", multiple: form === "list" } as const,
  ]),
);

export function siteOfHost(args: string[]): Site {
  const { values, positionals } = readOptions({ args, options: FLAGS, allowPositionals: true });
  const given = OPTIONS.map(([name, { form }]) => {
    const value = values[name];
    if (name === "title" && typeof value === "string") return [name, value.replace(/\p{Cc}+/gu, " ")];
    return [name, form === "number" && /^\d+$/.test(String(value)) ? Number(value) : value];
  });
  const nameOf = (option: string): string => `--${option}`;
  const options = checkOptions(PROGRAM_OPTIONS, Object.fromEntries(given), nameOf);
  const identity = {
    id: HOSTED_ID,
    title: options.title || "Terminal",
    folder: process.cwd(),
    command: positionals.length > 0 ? positionals : DEFAULT_COMMAND,
    inheritsEnv: !options.sandbox,
    seats: undefined,
  };
  const home = { spec: specOf(identity, options, nameOf), look: lookOf(options), tagline: "", about: [] };
  if (options.warm) home.spec.warm = "at start";
  return { title: home.spec.title, games: new Catalogue([]), programs: [home], home };
}
