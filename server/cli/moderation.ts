// `termcade names` and `termcade players`.
import { OperatorError } from "../config/operator-error.ts";
import { dayOf } from "../games/api/leaderboard.ts";
import { changeBan, forgetPlayer } from "../owner/moderation.ts";
import { idOf, TOKEN, tokenOfCode } from "../runtime/tokens.ts";
import { tagOf } from "../store/boards.ts";
import type { Store } from "../store/store.ts";
import { tidy } from "../terminal/prompts.ts";
import { padEnd } from "../terminal/text.ts";
import { type Context, print } from "./context.ts";
import { withStore } from "./database.ts";

const PROGRESS_ROWS = 100_000;
const MOST_PLAYERS_LISTED = 20;

export function listBans(context: Context): Promise<void> {
  return withStore(context, async ({ bans }) => {
    const lines = (await bans.list()).map(
      ({ name, banned_at }) => `${padEnd(name, 16)}  ${dayOf(banned_at)}\n`,
    );
    await print(context, lines.join("") || "No name is banned.\n");
  });
}

export function ban(typed: string, context: Context): Promise<void> {
  return withStore(context, async (store) => {
    const { name, wasBanned, entries } = await changeBan(store, "ban", typed, progressOf(context));
    const hidden = spellings("Entries hidden", entries);
    if (wasBanned) await print(context, `${name} was already banned.\n${hidden}`);
    else await print(context, `Banned ${name}.\n${hidden || "No board had that name.\n"}`);
  });
}

export function unban(typed: string, context: Context): Promise<void> {
  return withStore(context, async (store) => {
    const { name, wasBanned, entries } = await changeBan(store, "unban", typed, progressOf(context));
    const other = store.bans.banOn(tidy(typed));
    const still = other === undefined ? "" : ` It counts as a disguise of ${other}, which is banned.`;
    if (!wasBanned && entries.size === 0)
      throw new OperatorError(`${name} is not on the list of bans.${still} See termcade names list.`);
    await print(context, `Unbanned ${name}.${still}\n${spellings("Entries brought back", entries)}`);
  });
}

function progressOf({ stderr }: Context): (rows: number) => void {
  return (rows) => {
    if (rows > 0 && rows % PROGRESS_ROWS === 0) stderr.write(`${rows.toLocaleString("en")} scores checked\n`);
  };
}

/** Lists each spelling, so that the operator sees whom a ban has caught. */
function spellings(title: string, entries: Map<string, number>): string {
  const lines = [...entries].map(([name, rows]) => `${String(rows).padStart(6)}  ${JSON.stringify(name)}\n`);
  return lines.length > 0 ? `${title}, with those of past days and weeks:\n${lines.join("")}` : "";
}

type PlayerOptions = { code?: string; name?: string; tag?: string };

export function forget(options: PlayerOptions, context: Context): Promise<void> {
  return withStore(context, async (store) => {
    const player = await findPlayer(store, options);
    const erasure = await forgetPlayer(store, player);
    if (erasure.outcome === "unknown")
      throw new OperatorError("No player has that code. Nothing was erased.");
    if (erasure.outcome !== "erased") return print(context, "That player was already forgotten.\n");
    const called = erasure.lastName ? `, last called ${JSON.stringify(erasure.lastName)}` : "";
    await print(context, `Forgot the player #${tagOf(player)}${called}.\n`);
  });
}

async function findPlayer(store: Store, { code, name, tag }: PlayerOptions): Promise<string> {
  if (code !== undefined && name === undefined && tag === undefined) {
    const token = tokenOfCode(code);
    if (!TOKEN.test(token)) throw new OperatorError("A code is 20 letters and digits.");
    return idOf(token);
  }
  if (code !== undefined || name === undefined)
    throw new OperatorError(
      "Say which player, either with --code or with --name and perhaps --tag. See termcade players forget --help.",
    );
  const prefix = tag?.replace(/^#/, "").toLowerCase();
  if (prefix !== undefined && !/^[0-9a-f]{4,}$/.test(prefix))
    throw new OperatorError("--tag must be a tag such as 3fa2.");
  return onlyPlayerNamed(store, tidy(name), prefix ?? "");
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
  const lines = found.slice(0, MOST_PLAYERS_LISTED).map(({ player, at }) => {
    const shared = found.some((other) => other.player !== player && tagOf(other.player) === tagOf(player));
    return `\n  ${shared ? player : tagOf(player)}${at ? `  used it on ${dayOf(at)}` : ""}`;
  });
  if (found.length > MOST_PLAYERS_LISTED) lines.push("\n  and more, which termcade scores list BOARD shows");
  throw new OperatorError(
    `${found.length} players have that name. Nothing was erased. Add --tag with one of:${lines.join("")}`,
  );
}
