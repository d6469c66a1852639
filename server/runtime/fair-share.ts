// Whose tab gives way when there are no more seats: an idle one of the player who has the most.

export interface Tab {
  readonly player: string;
  /** This is the time of its last key, or undefined if it has had none. */
  readonly typedAt: number | undefined;
}

/** A tab that has had a key within this time is in use. */
export const IN_USE_MS = 10_000;
export const GAVE_WAY =
  "This tab was closed to make room for someone else, since you have others open. Reload it to start again.";

export function countByPlayer(tabs: Iterable<Tab>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const { player } of tabs) counts.set(player, (counts.get(player) ?? 0) + 1);
  return counts;
}

/** Nobody is left with fewer seats than the newcomer then has, so two players cannot take turns to push each other out. */
export function tabToGiveWay<Each extends Tab>(
  tabs: Each[],
  newcomer: string | undefined,
  now: number,
): Each | undefined {
  const counts = countByPlayer(tabs);
  const seatsOf = (player = ""): number => counts.get(player) ?? 0;
  return tabs
    .filter(
      ({ player, typedAt = 0 }) => seatsOf(player) > seatsOf(newcomer) + 1 && now - typedAt >= IN_USE_MS,
    )
    .sort((a, b) => seatsOf(b.player) - seatsOf(a.player) || (a.typedAt ?? 0) - (b.typedAt ?? 0))[0];
}
