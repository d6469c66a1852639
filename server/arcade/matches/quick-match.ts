// Waiting for a stranger, and the ratings of the match that follows. Each waiting tab asks the database in turn,
// and the bus only hurries that along.

import pLimit from "p-limit";
import type { Ladder, Search, Shared } from "../../games/api/io.ts";
import { ANONYMOUS } from "../../games/api/names.ts";
import { Random } from "../../games/api/random.ts";
import type { Verdict } from "../../games/api/rating.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf } from "../../runtime/tokens.ts";
import { readJson } from "../../store/json.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { MATCH_LIMITS } from "./limits.ts";
import type { Contender, MatchRatings } from "./ratings.ts";
import { openShared } from "./shared-round.ts";

export function openMatch<State>(
  session: ArcadeSession,
  signal: AbortSignal,
  ladder: Ladder<State>,
  invite: string,
): Promise<Shared<State> | undefined> {
  let known: MatchRatings | undefined;
  return openShared(session, signal, ladder.schema, invite, async (state) => {
    const ratings = known ?? (await session.services.ratings.of(invite));
    known ??= ratings;
    const verdict = [...known.values()].some(({ change }) => change === undefined) && ladder.verdict(state);
    if (verdict) known = await settle(session, ladder, invite, verdict);
    return known;
  });
}

function settle<State>(
  { services }: ArcadeSession,
  { board }: Ladder<State>,
  invite: string,
  verdict: Verdict,
): Promise<MatchRatings> {
  return services.ratings.settle({ invite, verdict, now: services.clock.now(), shown: board.shown });
}

/** Its fields are private at run time too, since a game is handed it. */
export class RivalSearch<State> implements Search {
  readonly found: Promise<string>;
  readonly #session: ArcadeSession;
  readonly #ladder: Ladder<State>;
  readonly #contender: Contender;
  readonly #topic: string;
  /** This scope closes when the search is over. */
  readonly #scope: Scope;
  #resolve: (invite: string) => void = () => {};
  readonly #oneAtATime = pLimit(1);
  #lookIsDue = false;
  /** The database has this player as waiting. */
  #listed = false;

  /** The search stops when `signal` is aborted. */
  constructor(session: ArcadeSession, signal: AbortSignal, ladder: Ladder<State>, name: string) {
    signal.throwIfAborted();
    session.spendQuota();
    this.#session = session;
    this.#ladder = ladder;
    this.#contender = { board: ladder.board.id, player: session.player.id, name: name || ANONYMOUS };
    this.#topic = `seekers:${ladder.board.id}`;
    this.found = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    // A player who leaves the game also leaves the queue. This listener runs before that of the scope.
    const abandon = (): void => void this.stop().catch((error: unknown) => session.port.fail(error));
    signal.addEventListener("abort", abandon);
    const scope = session.scopeUntil(signal);
    this.#scope = scope;
    scope.onClose(() => signal.removeEventListener("abort", abandon));
    scope.onClose(session.watchAttachment(() => this.#lookSoon()));
    scope.subscribe<string>(this.#topic, (player) => player === this.#contender.player || this.#lookSoon());
    scope.every(MATCH_LIMITS.lookMs, () => this.#lookSoon());
    this.#lookSoon();
  }

  stop(): Promise<string | undefined> {
    this.#scope.close();
    return this.#inTurn(() => this.#session.services.matchQueue.leave(this.#contender));
  }

  #lookSoon(): void {
    if (this.#lookIsDue) return;
    this.#lookIsDue = true;
    this.#scope.run(() => this.#inTurn(() => this.#look()));
  }

  async #look(): Promise<void> {
    this.#lookIsDue = false;
    if (this.#scope.closed) return;
    const { matchQueue, bus, clock } = this.#session.services;
    const contender = this.#contender;
    const unbroken = this.#listed;
    this.#listed = false;
    if (!this.#session.attached) {
      if (unbroken) await matchQueue.leave(contender);
      return;
    }
    const start = (rival: Contender): string => {
      const players = [contender, rival].map(({ player, name }) => ({ player, name }));
      const random = new Random(this.#session.services.seed());
      return JSON.stringify(this.#ladder.start(random.sample(players, 2)));
    };
    const invite = await matchQueue.look({ contender, now: clock.now(), unbroken, start });
    this.#listed = invite === undefined;
    if (invite || !unbroken) bus.publish(this.#topic, contender.player);
    if (invite) await this.#arriveAt(invite);
  }

  /** A match that has been deleted, or cannot be read, must not keep its players from another. */
  async #arriveAt(invite: string): Promise<void> {
    const row = await this.#session.services.matches.find(idOf(invite));
    if (row && readJson(row.state, this.#ladder.schema) !== undefined) {
      this.#scope.close();
      return this.#resolve(invite);
    }
    await settle(this.#session, this.#ladder, invite, "void");
    this.#lookSoon();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    return this.#oneAtATime(() => unlessOutage(work()));
  }
}
