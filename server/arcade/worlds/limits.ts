// The limits of shared worlds, each with its reason.

export const WORLD_LIMITS = {
  /** A record is read and written whole at each move that touches it. This counts characters of JSON. */
  largestRecord: 64 * 1024,
  /** Only the newest traces under one key are kept. */
  mostTraces: 10,
  /** Running more moves at once would hold up keystrokes. */
  batchMoves: 50,
  /** A server remembers the records under this many keys, which saves it from trying most moves twice. */
  rememberedKeys: 5000,
  /** Messages to other servers are gathered for this long. */
  relayMs: 20,
  /** Each server lists all its players this often, which makes up for lost messages. */
  rollCallMs: 5000,
  /** A server that has missed two roll calls has gone, and its players with it. */
  silenceMs: 12_000,
  /** A player whose browser is gone stays listed for this long, so that nobody sees a reload. */
  awayMs: 10_000,
  /** In a place with more than this many players, events are gathered for a moment and handed out together. */
  crowd: { players: 20, gatherMs: 400 },
} as const;
