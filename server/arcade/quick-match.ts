// Waiting for a stranger, and the ratings of the match that follows. Each waiting tab asks the database in turn,
// and the bus only hurries that along.
import { LIMITS } from "../config/limits.ts";
import type { Ladder, Search, Shared } from "../games/api/io.ts";
import { ANONYMOUS } from "../games/api/names.ts";
import { Random } from "../games/api/random.ts";
import { every } from "../runtime/clock.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type { Verdict } from "../runtime/rating.ts";
import { idOf } from "../runtime/tokens.ts";
import { readJson } from "../store/json.ts";
import type { MatchRatings, Seeker } from "../store/ratings.ts";
import { openShared } from "./shared-round.ts";
import type { Visit } from "./visit.ts";

export function openMatch<State>(
  visit: Visit,
  signal: AbortSignal,
  ladder: Ladder<State>,
  invite: string,
): Promise<Shared<State> | undefined> {
  let known: MatchRatings | undefined;
  return openShared(visit, signal, ladder.schema, invite, async (state) => {
    const ratings = known ?? (await visit.services.store.ratings.of(invite));
    known ??= ratings;
    const verdict = [...known.values()].some(({ change }) => change === undefined) && ladder.verdict(state);
    if (verdict) known = await settle(visit, ladder, invite, verdict);
    return known;
  });
}

function settle<State>(
  { services }: Visit,
  { board }: Ladder<State>,
  invite: string,
  verdict: Verdict,
): Promise<MatchRatings> {
  return services.store.ratings.settle({ invite, verdict, now: services.clock.now(), shown: board.shown });
}

/** Its fields are private at run time too, since a game is handed it. */
export class RivalSearch<State> implements Search {
  readonly found: Promise<string>;
  readonly #visit: Visit;
  readonly #ladder: Ladder<State>;
  readonly #seeker: Seeker;
  readonly #topic: string;
  /** What has yet to be stopped. Empty once the search is over. */
  readonly #running: (() => void)[];
  #resolve: (invite: string) => void = () => {};
  /** The last piece of work for the database. Each waits for the one before. */
  #work: Promise<unknown> = Promise.resolve();
  #lookIsDue = false;
  /** The database has this player as waiting. */
  #listed = false;

  /** The search stops when `signal` is aborted. */
  constructor(visit: Visit, signal: AbortSignal, ladder: Ladder<State>, name: string) {
    signal.throwIfAborted();
    visit.spendQuota();
    const { bus, clock } = visit.services;
    this.#visit = visit;
    this.#ladder = ladder;
    this.#seeker = { board: ladder.board.id, player: visit.player.id, name: name || ANONYMOUS };
    this.#topic = `seekers:${ladder.board.id}`;
    this.found = new Promise((resolve) => {
      this.#resolve = resolve;
    });
    const abandon = (): void => this.#inBackground(this.stop());
    signal.addEventListener("abort", abandon);
    this.#running = [
      bus.subscribe<string>(this.#topic, (player) => player === this.#seeker.player || this.#lookSoon()),
      every(clock, LIMITS.seekerLookMs, () => this.#lookSoon()),
      visit.watchPresence(() => this.#lookSoon()),
      () => signal.removeEventListener("abort", abandon),
    ];
    this.#lookSoon();
  }

  stop(): Promise<string | undefined> {
    this.#end();
    return this.#inTurn(() => this.#visit.services.store.seekers.leave(this.#seeker));
  }

  #end(): void {
    for (const stop of this.#running.splice(0)) stop();
  }

  #lookSoon(): void {
    if (this.#lookIsDue) return;
    this.#lookIsDue = true;
    this.#inBackground(this.#inTurn(() => this.#look()));
  }

  async #look(): Promise<void> {
    this.#lookIsDue = false;
    if (this.#running.length === 0) return;
    const { store, bus, clock } = this.#visit.services;
    const seeker = this.#seeker;
    const unbroken = this.#listed;
    this.#listed = false;
    if (!this.#visit.attached) {
      if (unbroken) await store.seekers.leave(seeker);
      return;
    }
    const start = (rival: Seeker): string => {
      const contenders = [seeker, rival].map(({ player, name }) => ({ player, name }));
      const random = new Random(this.#visit.services.seed());
      return JSON.stringify(this.#ladder.start(random.sample(contenders, 2)));
    };
    const invite = await store.seekers.look({ seeker, now: clock.now(), unbroken, start });
    this.#listed = invite === undefined;
    if (invite || !unbroken) bus.publish(this.#topic, seeker.player);
    if (invite) await this.#arriveAt(invite);
  }

  /** A match that has been deleted, or cannot be read, must not keep its players from another. */
  async #arriveAt(invite: string): Promise<void> {
    const row = await this.#visit.services.store.matches.find(idOf(invite));
    if (row && readJson(row.state, this.#ladder.schema) !== undefined) {
      this.#end();
      return this.#resolve(invite);
    }
    await settle(this.#visit, this.#ladder, invite, "void");
    this.#lookSoon();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    const done = this.#work.then(() => unlessOutage(work()));
    this.#work = done.catch(() => {});
    return done;
  }

  /** Nobody awaits this work, so it reports its own bugs. */
  #inBackground(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.#visit.port.fail(error));
  }
}
