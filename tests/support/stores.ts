// A store by itself, with no server around it.
import { onTestFinished } from "vitest";
import { readDatabaseSetting } from "../../server/config/settings.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { createLog } from "../../server/runtime/log.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { Store } from "../../server/store/store.ts";

export async function openStore(url, env = {}) {
  const store = await Store.open(
    readDatabaseSetting({ DATABASE_URL: url, ...env }),
    new Bus(),
    createLog({ write() {} }),
  );
  onTestFinished(() => store.close());
  return store;
}

let clock = Date.parse("2026-01-01");

export function resultOf(player, score, { board = "hangman", name = player, shown = 3, details = {} } = {}) {
  return {
    score: {
      board,
      player,
      name,
      merit: score,
      score,
      details: JSON.stringify(details),
      recorded_at: clock++,
    },
    summary: null,
    shown,
  };
}

/** Begins a round and finishes it with a score. */
export function record(store, player, score, options = {}) {
  const hold = store.rounds.begin({ player, game: "hangman" }, options.round ?? newToken(), () => {});
  return store.rounds.finish(hold, resultOf(player, score, options));
}
