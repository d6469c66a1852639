// A leaderboard entry as the API and the operator's export give it.
import type { Entry } from "../runtime/standing.ts";

export type ScoreJson = Record<string, string | number>;

export function scoreJson({ rank, name, tag, score, details, recordedAt }: Entry): ScoreJson {
  return { rank, name, score, date: new Date(recordedAt).toISOString(), ...details, ...(tag && { tag }) };
}
