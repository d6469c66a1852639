// The tables that hold what the owner sees of runs. `entry` is the id of a program or of a game.
import type { Table } from "../../store/table.ts";
import { RUN_LIMITS } from "./limits.ts";

/** What one server process counted on one day. It writes its whole count, so a repeated write does no harm. */
export interface RunCountRow {
  /** This is the day's first moment, in UTC. */
  day: number;
  entry: string;
  /** This is random, and new at each start of a server. */
  server: string;
  runs: number;
  crashes: number;
}

export interface CrashRow {
  /** A hosted run's crash and its recording have the same id. */
  id: string;
  entry: string;
  player: string;
  crashed_at: number;
  /** The kind of error, such as `ValueError`. Crashes are grouped by this and by their place. */
  name: string;
  /** The file and line, such as `run.py:12`. It is empty if that is not known. */
  place: string;
  /** The error's own line. */
  error: string;
  /** The traceback, or else the last lines. */
  details: string;
}

export interface RecordingRow {
  id: string;
  entry: string;
  player: string;
  started_at: number;
  /** The time from its start to its last event. */
  ms: number;
  /** What it counts towards the program's limit. */
  bytes: number;
  /** It stays `open` if the server was killed. `left` means that the visitor went away or started again. */
  outcome: "open" | "finished" | "crashed" | "left";
}

/** Some whole lines of a recording's asciicast. */
export interface RecordingPartRow extends Pick<RecordingRow, "player" | "started_at"> {
  recording: string;
  part: number;
  lines: string;
}

export const RUN_COUNTS: Table<RunCountRow> = {
  columns: ["day", "entry", "server", "runs", "crashes"],
  forget: [],
  expires: { ms: RUN_LIMITS.countsKeptMs, after: "day", key: ["day", "entry", "server"] },
};

export const CRASHES: Table<CrashRow> = {
  columns: ["id", "entry", "player", "crashed_at", "name", "place", "error", "details"],
  forget: [{ idIn: "player" }],
  expires: { ms: RUN_LIMITS.keptMs, after: "crashed_at", key: ["id"] },
};

export const RECORDINGS: Table<RecordingRow> = {
  columns: ["id", "entry", "player", "started_at", "ms", "bytes", "outcome"],
  forget: [{ idIn: "player" }],
  expires: { ms: RUN_LIMITS.keptMs, after: "started_at", key: ["id"] },
};

export const RECORDING_PARTS: Table<RecordingPartRow> = {
  columns: ["recording", "part", "player", "started_at", "lines"],
  forget: [{ idIn: "player" }],
  expires: { ms: RUN_LIMITS.keptMs, after: "started_at", key: ["recording", "part"] },
};
