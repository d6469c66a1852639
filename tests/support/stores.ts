// A store by itself, with no server around it.

import { onTestFinished } from "vitest";
import { readDatabaseSetting } from "../../server/config/settings.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { createLog } from "../../server/runtime/log.ts";
import { newToken } from "../../server/runtime/tokens.ts";
import { gameOf } from "../../server/store/rounds.ts";
import { openEngine, Store } from "../../server/store/store.ts";
import { RunningClock } from "./running-clock.ts";

export async function openStore(url, env = {}) {
  return storeOn(await openEngine(readDatabaseSetting({ DATABASE_URL: url, ...env })));
}

export async function storeOn(engine) {
  const store = await Store.on(engine, {
    bus: new Bus(),
    clock: new RunningClock(),
    log: createLog({ write() {} }),
  });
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

export function beginRound(
  store,
  player,
  {
    game = "hangman",
    id = newToken(),
    name = null,
    city = null,
    holder = "tab",
    onLost = () => {},
    onRejected = () => {},
  } = {},
) {
  return store.rounds.begin({ player, game, id, name, city, holder }, { onLost, onRejected });
}

/** The row of a player's latest unfinished round of a game. */
export async function savedRound(store, player, game = "hangman") {
  return (await store.rounds.unfinished(player)).rounds.find((round) => gameOf(round) === game);
}

/** Begins a round and finishes it with a score. */
export function record(store, player, score, options = {}) {
  return store.rounds.finish(
    beginRound(store, player, { id: options.round }),
    resultOf(player, score, options),
  );
}
