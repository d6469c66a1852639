// `termcade players forget`: erases all that is stored about one player.
import { OperatorError } from "../config/operator-error.ts";
import { dayOf } from "../games/api/leaderboard.ts";
import { idOf, TOKEN, tokenOfCode } from "../runtime/tokens.ts";
import { tagOf } from "../store/boards.ts";
import type { Store } from "../store/store.ts";
import { tidy } from "../terminal/prompts.ts";
import { withStore } from "./database.ts";
import { readAction, readOptions, UsageError } from "./options.ts";
import { print } from "./output.ts";

const OPTIONS = { code: { type: "string" }, name: { type: "string" }, tag: { type: "string" } } as const;
const MOST_LISTED = 20;

export async function runPlayers(args: string[], env: NodeJS.ProcessEnv): Promise<void> {
  const { values, positionals } = readOptions({ args, options: OPTIONS, allowPositionals: true });
  const [word, extra] = positionals;
  readAction(word, ["forget"]);
  if (extra !== undefined) throw new UsageError(`Unexpected argument ${JSON.stringify(extra)}.`);
  const find = finderOf(values);
  await withStore(env, async (store) => {
    const player = await find(store);
    if (store.forgotten.has(player)) return print("That player was already forgotten.\n");
    if (!(await store.forgotten.isStored(player)))
      throw new OperatorError("No player has that code. Nothing was erased.");
    const name = (await store.players.profile(player)).get("name");
    await store.forgotten.forget(player);
    await print(
      `Forgot the player #${tagOf(player)}${name ? `, last called ${JSON.stringify(name)}` : ""}.\n`,
    );
  });
}

function finderOf({
  code,
  name,
  tag,
}: {
  code?: string;
  name?: string;
  tag?: string;
}): (store: Store) => Promise<string> {
  if (code !== undefined && name === undefined && tag === undefined) {
    const token = tokenOfCode(code);
    if (!TOKEN.test(token)) throw new OperatorError("A code is 20 letters and digits.");
    return async () => idOf(token);
  }
  if (code !== undefined || name === undefined)
    throw new UsageError("Say which player, either with --code or with --name and perhaps --tag.");
  const prefix = tag?.replace(/^#/, "").toLowerCase();
  if (prefix !== undefined && !/^[0-9a-f]{4,}$/.test(prefix))
    throw new OperatorError("--tag must be a tag such as 3fa2.");
  return (store) => onlyPlayerNamed(store, tidy(name), prefix ?? "");
}

/** It never guesses, since what is erased cannot be brought back. */
async function onlyPlayerNamed(store: Store, name: string, prefix: string): Promise<string> {
  const found = (await store.players.named(name)).filter(({ player }) => player.startsWith(prefix));
  const [first, second] = found;
  if (!first) {
    const wanted = `the name ${JSON.stringify(name)}${prefix && ` and the tag ${prefix}`}`;
    throw new OperatorError(`No player has ${wanted}. Case and accents count. Nothing was erased.`);
  }
  if (!second) return first.player;
  const lines = found.slice(0, MOST_LISTED).map(({ player, at }) => {
    const shared = found.some((other) => other.player !== player && tagOf(other.player) === tagOf(player));
    return `\n  ${shared ? player : tagOf(player)}${at ? `  used it on ${dayOf(at)}` : ""}`;
  });
  const more = found.length > MOST_LISTED ? "\n  and more, which termcade scores list BOARD shows" : "";
  throw new OperatorError(
    `${found.length} players have that name. Nothing was erased. Add --tag with one of:${lines.join("")}${more}`,
  );
}
