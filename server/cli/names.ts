// `termcade names`: bans a name, lifts a ban, or lists them.
import { OperatorError } from "../config/operator-error.ts";
import { dayOf } from "../games/api/leaderboard.ts";
import type { Bans } from "../store/bans.ts";
import { plainForm } from "../store/disguises.ts";
import { tidy } from "../terminal/prompts.ts";
import { characters, padEnd } from "../terminal/text.ts";
import { withStore } from "./database.ts";
import { readAction, readOptions, UsageError } from "./options.ts";
import { print } from "./output.ts";

/** That of a city, which is the longest thing that a player can put on a board. */
const LONGEST = 30;
const PROGRESS_ROWS = 100_000;

export async function runNames(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const [word, ...words] = readOptions({ args, allowPositionals: true }).positionals;
  const action = readAction(word, ["ban", "unban", "list"]);
  if (action === "list") {
    if (words.length > 0) throw new UsageError(`Unexpected argument ${JSON.stringify(words[0])}.`);
    return withStore(env, ({ bans }) => list(bans));
  }
  const name = readName(words);
  await withStore(env, ({ bans }) => (action === "ban" ? ban : unban)(bans, name));
}

function readName([given, extra]: string[]): string {
  if (given === undefined || extra !== undefined)
    throw new UsageError("Give one name, in quotes if it has a space.");
  const name = tidy(given);
  if (plainForm(name) === "" || characters(name).length > LONGEST || /\p{Cc}/u.test(name))
    throw new OperatorError(
      `A name has a letter or digit, no control characters, and at most ${LONGEST} characters.`,
    );
  return name;
}

function showProgress(rows: number): void {
  if (rows > 0 && rows % PROGRESS_ROWS === 0) console.error(`${rows.toLocaleString("en")} scores checked`);
}

async function list(bans: Bans): Promise<void> {
  const rows = await bans.list();
  for (const { name, banned_at } of rows) await print(`${padEnd(name, 16)}  ${dayOf(banned_at)}\n`);
  if (rows.length === 0) await print("No name is banned.\n");
}

/** The ban that differs from `name` in no more than case, accents and punctuation. */
async function listedAs(bans: Bans, name: string): Promise<string | undefined> {
  return (await bans.list()).find((row) => plainForm(row.name) === plainForm(name))?.name;
}

async function ban(bans: Bans, name: string): Promise<void> {
  const listed = await listedAs(bans, name);
  const hidden = await bans.ban(listed ?? name, showProgress);
  await print(listed ? `${listed} was already banned.\n` : `Banned ${name}.\n`);
  await report(hidden, "Entries hidden", listed ? "" : "No board had that name.\n");
}

async function unban(bans: Bans, name: string): Promise<void> {
  const listed = await listedAs(bans, name);
  // Also with no such ban, since that finishes an unban that was cut short.
  const restored = await bans.unban(listed ?? name, showProgress);
  const other = bans.banOn(name);
  const still = other === undefined ? "" : ` It counts as a disguise of ${other}, which is banned.`;
  if (!listed && restored.size === 0)
    throw new OperatorError(`${name} is not on the list of bans.${still} See termcade names list.`);
  await print(`Unbanned ${listed ?? name}.${still}\n`);
  await report(restored, "Entries brought back", "");
}

/** Lists each spelling, so that the operator sees whom a ban has caught. */
async function report(moved: Map<string, number>, title: string, none: string): Promise<void> {
  const lines = [...moved].map(([name, rows]) => `${String(rows).padStart(6)}  ${JSON.stringify(name)}\n`);
  await print(lines.length > 0 ? `${title}, with those of past days and weeks:\n${lines.join("")}` : none);
}
