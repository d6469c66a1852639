// Stores what a test says that a player has from earlier.
import { idOf, newToken } from "../runtime/tokens.ts";
import type { Store } from "../store/store.ts";
import type { TabOptions } from "./types.ts";

/** Returns the token of the session that left the round, since only that tab gets it back unasked. */
export function prepareVisit(
  { players, rounds }: Store,
  player: string,
  { game, round, remembered = {} }: TabOptions,
): string | undefined {
  // The store logs what it rejects, and that fails the test.
  const ignore = (): void => {};
  for (const [key, value] of Object.entries(remembered)) players.remember(player, key, value, ignore);
  if (round === undefined) return undefined;
  if (game === undefined) throw new Error("A round needs the id of its game");
  const session = newToken();
  const { name = null, city = null } = remembered;
  const lease = rounds.begin(
    { player, game, id: newToken(), name, city, holder: idOf(session) },
    { onLost: ignore, onRejected: ignore },
  );
  rounds.save(lease, JSON.stringify(round));
  rounds.release(lease);
  return session;
}
