// `termcade host`: a site of one program, with no lobby.
import { Command, InvalidArgumentError, Option } from "commander";
import { Catalogue } from "../games/catalogue.ts";
import { withInstalled } from "../setup/install/installed.ts";
import { DEFAULT_COMMAND, type Key, PROGRAM_OPTIONS, readProgramOptions } from "../site/options.ts";
import { programEntry, type Site } from "../site/site.ts";

export const HOSTED_ID = "main";

export function addProgramOptions(host: Command): Command {
  for (const [name, key] of Object.entries<Key<unknown> & { help: string }>(PROGRAM_OPTIONS)) {
    const help = typeof key.default === "number" ? `${key.help} (default: ${key.default})` : key.help;
    if (key.form === "flag") host.option(`--${name}`, help);
    else host.option(`--${name} <${key.argument}>`, help, (word, earlier) => valueOf(key, word, earlier));
  }
  return host.argument("[COMMAND...]").usage("[options] -- COMMAND…");
}

/** Turns a word of the command line into the value that termcade.toml would have. */
function valueOf({ form }: Key<unknown>, word: string, earlier: unknown): unknown {
  // Otherwise `--keep-files --own-files` would lose the second option without a word.
  if (word === "--" || (word.startsWith("--") && word.slice(2) in PROGRAM_OPTIONS))
    throw new InvalidArgumentError("The option needs a value.");
  if (form === "list") return [earlier ?? [], word].flat();
  return form === "number" && /^\d+$/.test(word) ? Number(word) : word;
}

/** `host` has parsed its command line. */
export function hostSite(host: Command): Site {
  const given = Object.fromEntries(
    Object.keys(PROGRAM_OPTIONS).map((name) => [
      name,
      host.getOptionValue(new Option(`--${name}`).attributeName()),
    ]),
  );
  given.title = given.title?.replace(/\p{Cc}+/gu, " ");
  const options = readProgramOptions(given, "--");
  const home = programEntry(options, {
    id: HOSTED_ID,
    title: options.title || "Terminal",
    folder: process.cwd(),
    command: host.args.length > 0 ? host.args : DEFAULT_COMMAND,
    inheritsEnv: !options.sandbox,
    seats: undefined,
  });
  if (options.warm) home.spec.warm = "at start";
  return withInstalled({ title: home.spec.title, games: new Catalogue([]), programs: [home], home });
}

/** The site that `termcade host` would serve with these arguments. */
export function siteOfHost(args: string[]): Site {
  return hostSite(
    addProgramOptions(new Command().exitOverride().configureOutput({ writeErr() {} })).parse(args, {
      from: "user",
    }),
  );
}
