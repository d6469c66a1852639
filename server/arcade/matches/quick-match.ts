// Waiting for a stranger. Each waiting tab asks the database in turn, which decides who meets whom. The bus only
// hurries that along.

import pLimit from "p-limit";
import type { Ladder, Search } from "../../games/api/io.ts";
import { ANONYMOUS } from "../../games/api/names.ts";
import { Random } from "../../games/api/random.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf, newToken } from "../../runtime/tokens.ts";
import type { Connection, Guarded } from "../../store/connection.ts";
import { insertNew, upsert } from "../../store/inserts.ts";
import { readJson } from "../../store/json.ts";
import type { Db } from "../../store/tables.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { findMatch, insertMatch } from "./matches.ts";
import { addPairings, type Contender, settleRatings } from "./ratings.ts";

/** One look for a rival. */
interface Look {
  contender: Contender;
  now: number;
  /** This is false for the first look of a wait, and the first after a break in it. */
  unbroken: boolean;
  /** Gives the first state of a match against this rival, as JSON. */
  start: (rival: Contender) => string;
}

/** The row that a board's changes lock, so that they take turns. No player has this id. */
const LOCK = "";

/**
 * Gives the invitation of the contender's match, if they have one now. A rival must have looked since the contender's
 * own last look, so two are matched only when both have been seen waiting at the same time.
 */
export function lookForRival(
  connection: Connection,
  { contender, now, unbroken, start }: Look,
): Promise<string | undefined> {
  const { board, player } = contender;
  return inTurn(connection, contender, async (db) => {
    const open = await openMatchOf(db, contender);
    if (open) return open;
    const rows = await db.selectFrom("seekers").selectAll().where("board", "=", board).execute();
    // This rises with every look, however the servers' clocks differ.
    const seen_at = Math.max(now, ...rows.map((row) => row.seen_at + 1));
    const present = rows.filter(
      (row) => row.player !== LOCK && row.seen_at > seen_at - MATCH_LIMITS.queueSilenceMs,
    );
    const last = unbroken ? present.find((row) => row.player === player) : undefined;
    const rival = last && present.find((row) => row.seen_at > last.seen_at);
    const gone = rows.filter((row) => row.player !== LOCK && (row === rival || !present.includes(row)));
    await remove(db, board, [player, ...gone.map((row) => row.player)]);
    if (!rival) {
      await insertNew(db, "seekers", [{ ...contender, seen_at }]).execute();
      return undefined;
    }
    const invite = newToken();
    await insertMatch(db, idOf(invite), start(rival), now);
    await addPairings(db, [contender, rival], invite, now);
    return invite;
  });
}

/** Ends a wait. Gives the invitation of the contender's match, if one was made first. */
export function leaveQueue(connection: Connection, contender: Contender): Promise<string | undefined> {
  return inTurn(connection, contender, async (db) => {
    await remove(db, contender.board, [contender.player]);
    return openMatchOf(db, contender);
  });
}

function inTurn<Result>(
  connection: Connection,
  { board, player }: Contender,
  work: (db: Guarded) => Promise<Result>,
): Promise<Result | undefined> {
  return connection.transactionAbout([player], async (transaction) => {
    await upsert(
      transaction,
      "seekers",
      ["board", "player"],
      [{ board, player: LOCK, name: "", seen_at: 0 }],
    ).execute();
    return work(transaction);
  });
}

async function openMatchOf(db: Db, { board, player }: Contender): Promise<string | undefined> {
  const open = await db
    .selectFrom("pairings")
    .select("invite")
    .where("player", "=", player)
    .where("board", "=", board)
    .where("change", "is", null)
    .executeTakeFirst();
  return open?.invite;
}

async function remove(db: Db, board: string, players: string[]): Promise<void> {
  await db.deleteFrom("seekers").where("board", "=", board).where("player", "in", players).execute();
}

/** The search stops, and the player leaves the queue, when `parent` closes. */
export function seekMatch<State>(
  session: ArcadeSession,
  parent: Scope,
  ladder: Ladder<State>,
  name: string,
): Search {
  parent.signal.throwIfAborted();
  session.spendQuota();
  const { store, bus, clock } = session.services;
  const contender = { board: ladder.board.id, player: session.player.id, name: name || ANONYMOUS };
  const topic = `seekers:${ladder.board.id}`;
  const oneAtATime = pLimit(1);
  let lookIsDue = false;
  /** This is true while the database has this player as waiting. */
  let listed = false;
  let onFound: (invite: string) => void;
  const cancelLeaving = parent.onClose(() => void stop().catch((error: unknown) => session.port.fail(error)));
  const scope = parent.child();

  function stop(): Promise<string | undefined> {
    cancelLeaving();
    scope.close();
    return oneAtATime(() => unlessOutage(leaveQueue(store.connection, contender)));
  }

  function lookSoon(): void {
    if (lookIsDue) return;
    lookIsDue = true;
    scope.run(() => oneAtATime(() => unlessOutage(look())));
  }

  function start(rival: Contender): string {
    const players = [contender, rival].map(({ player, name }) => ({ player, name }));
    return JSON.stringify(ladder.start(new Random(session.services.seed()).sample(players, 2)));
  }

  async function look(): Promise<void> {
    lookIsDue = false;
    if (scope.closed) return;
    const unbroken = listed;
    listed = false;
    if (!session.attached) {
      if (unbroken) await leaveQueue(store.connection, contender);
      return;
    }
    const invite = await lookForRival(store.connection, { contender, now: clock.now(), unbroken, start });
    listed = invite === undefined;
    if (invite || !unbroken) bus.publish(topic, contender.player);
    if (!invite) return;
    const row = await findMatch(store.connection, idOf(invite));
    if (row && readJson(row.state, ladder.schema) !== undefined) {
      cancelLeaving();
      scope.close();
      return onFound(invite);
    }
    // A match that has been deleted, or cannot be read, must not keep its players from another.
    await settleRatings(store.connection, { invite, verdict: "void", now: clock.now(), shown: 0 });
    lookSoon();
  }

  session.watchAttachment(scope, lookSoon);
  scope.subscribe<string>(topic, (player) => player === contender.player || lookSoon());
  scope.every(MATCH_LIMITS.lookMs, lookSoon);
  lookSoon();
  return { found: new Promise((resolve) => (onFound = resolve)), stop };
}
