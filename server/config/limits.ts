// The limits that the whole server shares, each with its reason. A feature has its own in its folder.
// docs/limits.md says what a visitor sees past each.
import { PASTE_BYTES } from "../protocol.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
export const DAY_MS = 24 * 60 * MINUTE;

export const LIMITS = {
  /** The page cuts a paste into pieces well below this. */
  messageBytes: 16 * 1024,
  /** The longest answer in any game is a 30-character city. */
  lineLength: 200,
  /** Keys that wait for a game's next prompt. */
  typeaheadKeys: 2000,
  /** The longest paste, which the page sends as fast as the program reads it. */
  pasteBytes: PASTE_BYTES,
  /** A hosted program's screen is held in memory, at 12 bytes a cell. */
  terminal: { minCols: 20, maxCols: 300, minRows: 5, maxRows: 120 },

  /** A held key repeats 30 times a second. The burst lets a long paste through. */
  keystrokes: { perSecond: 400, burst: 10_000 },
  /** Added to an address's allowance for each session that it may open: a fast typist's rate. */
  keystrokesPerSecondPerSeat: 20,
  /**
   * These count as more than one keystroke, because they redraw a screen or start a program. Where a program sets the
   * pace of a paste, a piece counts so little that 40 a second get through.
   */
  keystrokeCost: { line: 10, redraw: 10, share: 100, restart: 400, pacedPiece: 10 },
  /** Messages refused on one connection before it is closed. */
  refusedMessages: 500,

  /** xterm.js stays responsive below 500 KB. Past this a program is paused. */
  unacknowledgedOutput: 256 * 1024,
  idleMs: 30 * MINUTE,
  detachedGameMs: 5 * MINUTE,
  /** A connection that has not sent its handshake by then is closed. */
  handshakeMs: 10 * SECOND,
  /** Together they stay below the 55 s after which Heroku's router cuts a silent connection. */
  ping: { everyMs: 25 * SECOND, answerWithinMs: 20 * SECOND },

  /** Default MAX_SESSIONS for the arcade: what 512 MB holds. */
  gameSessions: 10_500,
  /** Default MAX_SESSIONS_PER_IP: a class of 100 behind one address, with three tabs each. */
  sessionsPerAddress: 300,
  /** Handshakes a minute from one address, for each session that it may hold. */
  handshakesPerMinutePerSeat: 4,

  /** For `/api` and `/scores`, from one address: a class of 100 that refreshes every ten seconds. */
  apiRequestsPerMinute: 600,
  /** Tries at a player code. For an address that is a class of 100 in which everyone mistypes once or twice. */
  codeGuesses: { perPlayer: 5, perAddress: 200, windowMs: 10 * MINUTE },
  /** Different wrong tries at SITE_CODE: a class that copies it from the board, with a slip or two each. */
  siteCodeGuesses: { perAddress: 60, windowMs: 10 * MINUTE },

  /** Rounds and invitations that one address may store: a school of 1,000 in which everyone begins 50 a day. */
  newRounds: { perAddress: 50_000, windowMs: DAY_MS },

  /** A database that takes longer than this over one query, or over a lock, counts as down. */
  queryMs: 2500,
  /** How often a database that is down is tried again. */
  databaseRetryMs: 500,
  /** Scores that wait in memory for the database. */
  waitingScores: 10_000,
  /** Saved rounds, and likewise remembered names and modes, that wait in memory for the database. */
  waitingSaves: 50_000,
  savedRoundMs: 30 * DAY_MS,
  /** Counting rows is the cost of a rank, so the count stops here. */
  highestRank: 1000,
} as const;
