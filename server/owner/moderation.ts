// Moderation: banning a name, erasing a player and finding a score to remove. Nothing here prints.
import { OperatorError } from "../config/operator-error.ts";
import type { Entry } from "../runtime/standing.ts";
import { plainForm } from "../store/disguises.ts";
import type { Store } from "../store/store.ts";
import { tidy } from "../terminal/prompts.ts";
import { characters } from "../unicode/characters.ts";

/** The longest text that a player can put on a board is a city. */
const LONGEST_NAME = 30;

export interface BanChange {
  /** The name as the list of bans spells it. */
  name: string;
  wasBanned: boolean;
  /** How many entries were hidden or brought back, for each spelling of the name. */
  entries: Map<string, number>;
}

/**
 * A ban hides a name and its disguises on every board, and refuses them from now on. An unban looks through the scores
 * even when there is no such ban, which finishes an interrupted one. `progress` is told how many have been checked.
 */
export async function changeBan(
  { bans }: Store,
  change: "ban" | "unban",
  typed: string,
  progress: (rows: number) => void = () => {},
): Promise<BanChange> {
  const given = tidy(typed);
  if (plainForm(given) === "" || characters(given).length > LONGEST_NAME || /\p{Cc}/u.test(given))
    throw new OperatorError(
      `A name has a letter or digit, no control characters, and at most ${LONGEST_NAME} characters.`,
    );
  // A ban counts as the same when it differs only in case, accents and punctuation.
  const listed = (await bans.list()).find((row) => plainForm(row.name) === plainForm(given));
  const name = listed?.name ?? given;
  return { name, wasBanned: listed !== undefined, entries: await bans[change](name, progress) };
}

export type Erasure =
  { outcome: "erased"; lastName: string | undefined } | { outcome: "erased earlier" | "unknown" };

/** Erases all that is stored about the player with this id. It cannot be undone. */
export async function forgetPlayer(store: Store, player: string): Promise<Erasure> {
  if (store.forgotten.has(player)) return { outcome: "erased earlier" };
  if (!(await store.forgotten.isStored(player))) return { outcome: "unknown" };
  const lastName = (await store.players.profile(player)).get("name");
  await store.forgotten.forget(player);
  return { outcome: "erased", lastName };
}

/** An entry must match each of these that is given. A tag is the start of a player's id. */
export interface EntryFilter {
  name?: string;
  tag?: string;
  rank?: string;
}

/** Returns the entries of a board that match, and removes the entry if there is exactly one. */
export async function removeOnlyMatch(store: Store, key: string, filter: EntryFilter): Promise<Entry[]> {
  const tag = filter.tag?.replace("#", "") ?? "";
  const matches: Entry[] = [];
  for await (const entry of store.boards.everyEntry(key)) {
    const { name = entry.name, rank = entry.rank } = filter;
    if (entry.name === name && entry.rank === Number(rank) && entry.player.startsWith(tag))
      matches.push(entry);
  }
  const [only, second] = matches;
  if (only && !second) await store.boards.remove(key, only);
  return matches;
}
