// Moderation: banning a name, erasing a player and finding a score to remove. Nothing here prints.
import { OperatorError } from "../config/operator-error.ts";
import type { Entry } from "../runtime/standing.ts";
import { plainForm } from "../store/disguises.ts";
import type { Store } from "../store/store.ts";
import { tidy } from "../terminal/prompts.ts";
import { characters } from "../terminal/text.ts";

/** The longest text that a player can put on a board is a city. */
const LONGEST_NAME = 30;

/** It is called with the number of scores that have been checked so far. */
type Progress = (rows: number) => void;

export interface BanChange {
  /** The name as the list of bans spells it. */
  name: string;
  wasBanned: boolean;
  /** How many entries were hidden or brought back, for each spelling of the name. */
  entries: Map<string, number>;
}

/** Hides a name and its disguises on every board, and refuses them from now on. */
export async function banName(
  store: Store,
  typed: string,
  progress: Progress = () => {},
): Promise<BanChange> {
  const { name, wasBanned } = await findBan(store, typed);
  return { name, wasBanned, entries: await store.bans.ban(name, progress) };
}

/** Lifts a ban. It also looks through the scores when there is no such ban, which finishes an interrupted unban. */
export async function unbanName(
  store: Store,
  typed: string,
  progress: Progress = () => {},
): Promise<BanChange> {
  const { name, wasBanned } = await findBan(store, typed);
  return { name, wasBanned, entries: await store.bans.unban(name, progress) };
}

/** A ban counts as the same when it differs only in case, accents and punctuation. */
async function findBan({ bans }: Store, typed: string): Promise<Omit<BanChange, "entries">> {
  const name = tidy(typed);
  if (plainForm(name) === "" || characters(name).length > LONGEST_NAME || /\p{Cc}/u.test(name))
    throw new OperatorError(
      `A name has a letter or digit, no control characters, and at most ${LONGEST_NAME} characters.`,
    );
  const listed = (await bans.list()).find((row) => plainForm(row.name) === plainForm(name));
  return { name: listed?.name ?? name, wasBanned: listed !== undefined };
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
