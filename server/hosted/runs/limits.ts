// How much is kept of runs, and for how long. docs/owner.md states these too.
import { DAY_MS } from "../../config/limits.ts";
import { MB } from "../limits.ts";

export const RUN_LIMITS = {
  /** Crashes and recordings are kept this long, which is enough to mark a piece of work. */
  keptMs: 30 * DAY_MS,
  /** The counts say nothing about anyone, and may cover a term. */
  countsKeptMs: 120 * DAY_MS,
  /** The number of one entry's latest crashes that are kept. */
  crashes: 1000,
  /** The characters of a traceback or of last lines. A Python traceback of 40 calls fits. */
  detailCharacters: 4000,
  /** One recording stops here. An hour of a quiz that prints letter by letter fits. */
  recordingBytes: MB,
  /** Past this, a program's oldest recordings are deleted. A class of 25 then still fits Heroku's smallest database. */
  programBytes: 25 * MB,
  /** A recording counts as at least this much, which bounds their number too. */
  smallestRecordingBytes: 1024,
  /** What may wait in memory for a database that is down. */
  waiting: { writes: 2000, bytes: 16 * MB },
  /** Writes gather for this long, so a killed server loses no more than that of a run. */
  writeMs: 2000,
  /** How long an owner's page waits for those writes, so that it shows what has just happened. */
  catchUpMs: 500,
  /** How long a server that is stopping waits for them. Scores are written next, and it must be gone within 10 s. */
  lastWritesMs: 2000,
};
