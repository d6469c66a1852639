// The limits of shared rounds and quick matches, each with its reason.
import { DAY_MS } from "../../config/limits.ts";

export const MATCH_LIMITS = {
  /** An open round says this often that its player is there, and reads the match, which makes up for a lost message. */
  heartbeatMs: 3000,
  /** A player whose last three heartbeats are missing is shown as away. */
  silenceMs: 10_000,
  /** A player who waits for a quick match asks the database this often, which makes up for a lost message. */
  lookMs: 2000,
  /** A waiting player who has not asked for this long has gone, perhaps with their server. */
  queueSilenceMs: 7000,
  /** One match moves a rating by this much at the most. It is Elo's K. */
  stake: 32,
  /** A rated player is a newcomer until this long after playing so many rivals, which a throw-away one has not. */
  newcomer: { rivals: 3, ms: DAY_MS },
} as const;
