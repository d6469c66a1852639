// A round that players share, on one server or several. The database holds it, and the bus says when it
// changed and who is there.

import type { Game } from "../../games/api/game.ts";
import type { Endings, Ladder, Shared } from "../../games/api/io.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { Presence } from "../../runtime/presence.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf, newToken } from "../../runtime/tokens.ts";
import type { Guarded } from "../../store/connection.ts";
import { insertNew } from "../../store/inserts.ts";
import { readJson } from "../../store/json.ts";
import { ENDED_BY_MATCH, gameOf } from "../../store/rounds.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { endingRow } from "../result-rows.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { createMatch, findWithoutBanned, replaceMatch } from "./matches.ts";
import { type MatchRatings, moveRatings, readRatings, type Settlement, settleRatings } from "./ratings.ts";

/** What each tab that has the round open announces. */
interface Heartbeat {
  player: string;
  attached: boolean;
  revision: number;
}

interface Version<State> {
  revision: number;
  state: State;
  ratings: MatchRatings;
}

/** A round that is opened with a whole ladder may be a quick match, which is rated. */
type Rules<State> = Ladder<State> | Pick<Ladder<State>, "schema" | "endings">;

const UNRATED: MatchRatings = new Map();

export async function createShared(session: ArcadeSession, state: unknown): Promise<string> {
  session.spendQuota();
  const invite = newToken();
  await createMatch(
    session.services.store.connection,
    idOf(invite),
    JSON.stringify(state),
    session.player.id,
  );
  return invite;
}

/** The round is closed when `parent` closes. */
export async function openShared<State>(
  session: ArcadeSession,
  parent: Scope,
  rules: Rules<State>,
  invite: string,
): Promise<Shared<State> | undefined> {
  const { store, log, clock, catalogue, steadySince } = session.services;
  const [id, player] = [idOf(invite), session.player.id];
  const game = catalogue.game(session.place.game);
  const ladder = "verdict" in rules ? rules : undefined;
  let logged = false;
  const first = await load(ladder ? await readRatings(store.connection, invite) : UNRATED);
  parent.signal.throwIfAborted();
  if (!first) return undefined;
  const scope = parent.child();
  let latest = first;
  let gone = false;
  /** These are the other players who are here, in order. */
  let here: string[] = [];
  let wake = (): void => {};
  let cancelAlarm = (): void => {};
  const presence = new Presence<Heartbeat>(scope, `match:${id}`, {
    own: () => ({ player, attached: session.attached, revision: latest.revision }),
    listen: { silenceMs: MATCH_LIMITS.silenceMs, onReport: (_, heartbeat) => hear(heartbeat) },
  });

  async function load(ratings: MatchRatings): Promise<Version<State> | undefined> {
    const row = await findWithoutBanned(store, id, player);
    const state = row && readJson(row.state, rules.schema);
    if (row && state !== undefined)
      return { revision: row.revision, state, ratings: await rate(state, ratings) };
    if (row && !logged) log.warn({ match: id }, "A shared round could not be read");
    logged = true;
    return undefined;
  }

  function settlementOf(state: State): Settlement | undefined {
    const verdict = ladder?.verdict(state);
    return ladder && verdict && { invite, verdict, now: clock.now(), shown: ladder.board.shown };
  }

  /** Gives the ratings that go with `state`. They are `known` still, unless it has ended the match. */
  async function rate(state: State, known: MatchRatings): Promise<MatchRatings> {
    const settlement = [...known.values()].some(({ change }) => change === undefined) && settlementOf(state);
    // The move has settled them, unless it was stored by an earlier release.
    return settlement ? settleRatings(store.connection, settlement) : known;
  }

  /** Stores all that follows if `state` ends the match, whoever is there to see it. */
  async function settle(transaction: Guarded, state: State): Promise<void> {
    const [settlement, endings] = [settlementOf(state), rules.endings?.(state)];
    if (settlement) await moveRatings(transaction, settlement);
    if (endings && game) await endRounds(transaction, game, invite, endings, clock.now());
  }

  function adopt(version: Version<State>): void {
    const { revision, ratings } = version;
    if (revision < latest.revision || (revision === latest.revision && ratings === latest.ratings)) return;
    latest = version;
    wake();
  }

  async function refresh(): Promise<boolean> {
    const found = await load(latest.ratings);
    if (found) adopt(found);
    // A match may have ended and been deleted since this tab last read it.
    else if (ladder && !gone) latest = { ...latest, ratings: await readRatings(store.connection, invite) };
    if (gone === (found !== undefined)) wake();
    gone = found === undefined;
    return !gone;
  }

  async function apply(move: (state: State) => State): Promise<boolean> {
    while (await refresh()) {
      const { revision, state } = latest;
      const next = move(state);
      if (next === state) return true;
      // A round that was begun a moment ago must be stored before it can be ended.
      if (rules.endings?.(next)) await store.outbox.flush();
      const row = { id, revision, state: JSON.stringify(next) };
      if (!(await replaceMatch(store.connection, row, player, (transaction) => settle(transaction, next))))
        continue;
      // If the database goes down just now, the next reading of the match brings the ratings.
      const ratings = (await unlessOutage(rate(next, latest.ratings))) ?? latest.ratings;
      adopt({ revision: revision + 1, state: next, ratings });
      presence.announce();
      return true;
    }
    return false;
  }

  function hear(heartbeat: Heartbeat | undefined): void {
    if (heartbeat && heartbeat.revision > latest.revision) scope.run(() => unlessOutage(refresh()));
    const others = presence.others.filter((other) => other.attached && other.player !== player);
    const before = here.join();
    here = [...new Set(others.map((other) => other.player))].sort();
    if (here.join() !== before) wake();
  }

  /** The alarm is set in short steps, since a timer can ring a little early and cannot be set for months. */
  function setAlarm(at: number): void {
    if (at <= clock.now() || at === Number.POSITIVE_INFINITY) return;
    const step = Math.min(at - clock.now(), MATCH_LIMITS.heartbeatMs);
    cancelAlarm = scope.after(step, () => (at > clock.now() ? setAlarm(at) : wake()));
  }

  scope.every(MATCH_LIMITS.heartbeatMs, async () => {
    if (!session.attached) return;
    presence.announce();
    await unlessOutage(refresh());
  });
  session.watchAttachment(scope, () => {
    presence.announce();
    wake();
  });
  session.moveTo({ game: session.place.game, invite });
  presence.greet();
  return {
    invite,
    url: `${session.siteUrl}/play/${session.place.game}/${invite}`,
    get state() {
      return latest.state;
    },
    get gone() {
      return gone;
    },
    get steadySince() {
      return steadySince();
    },
    ratingOf: (who) => latest.ratings.get(who),
    isHere: (who) => (who === player ? session.attached : here.includes(who)),
    changed(at = Number.POSITIVE_INFINITY) {
      cancelAlarm();
      setAlarm(at);
      return new Promise((resolve) => (wake = resolve));
    },
    change: async (move) => (await unlessOutage(apply(move))) ?? false,
    close: () => scope.close(),
  };
}

/**
 * Ends the players' own rounds with their match, so that it counts for a player who is away too. A tab that sees the
 * match end writes the same ending under the same id, so it counts once.
 */
async function endRounds(
  transaction: Guarded,
  game: Game,
  invite: string,
  endings: Endings,
  recorded_at: number,
): Promise<void> {
  // The rows are locked in the same order as the outbox locks them.
  for (const player of Object.keys(endings).sort()) {
    const rows = await transaction
      .selectFrom("rounds")
      .selectAll()
      .where("player", "=", player)
      .where("state", "is not", null)
      .execute();
    for (const row of rows) {
      const round = gameOf(row) === game.id ? readJson(row.state ?? "", game.schema) : undefined;
      if (round === undefined || game.inviteOf?.(round) !== invite) continue;
      const ending = endings[player];
      if (ending) {
        const counted = { round: row.id, player, recorded_at, ...endingRow(game, ending) };
        await insertNew(transaction, "endings", [counted]).execute();
      }
      await transaction
        .updateTable("rounds")
        .set({ state: null, holder: ENDED_BY_MATCH })
        .where("player", "=", player)
        .where("game", "=", row.game)
        .execute();
    }
  }
}
