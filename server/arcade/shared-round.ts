// A round that players share, on one server or several. The database holds it, and the bus says when it
// changed and who is there.
import type { ZodType } from "zod";
import type { Shared } from "../games/api/io.ts";
import { every } from "../runtime/clock.ts";
import { unlessOutage } from "../runtime/outage.ts";
import type { Rating } from "../runtime/rating.ts";
import { idOf, newToken } from "../runtime/tokens.ts";
import { readJson } from "../store/json.ts";
import type { MatchRatings } from "../store/ratings.ts";
import { findMatch } from "./match-names.ts";
import type { Visit } from "./visit.ts";

interface Heartbeat {
  player: string;
  here: boolean;
  revision: number;
  /** The sender has just arrived, and wants to know who else is here. */
  hello?: boolean;
}

interface Version<State> {
  revision: number;
  state: State;
  ratings: MatchRatings;
}

/** Gives a match's ratings, which it first moves if `state` ends the match. The same map means no change. */
type Rate<State> = (state: State) => Promise<MatchRatings>;

const UNRATED: MatchRatings = new Map();

/** Also how soon a lost message is made up for. */
const HEARTBEAT_MS = 3000;
const SILENCE_MS = 3 * HEARTBEAT_MS + 1000;

export async function createShared(visit: Visit, state: unknown): Promise<string> {
  visit.spendQuota();
  const invite = newToken();
  await visit.services.store.matches.create(idOf(invite), JSON.stringify(state), visit.player.id);
  return invite;
}

/** The round is closed when `signal` is aborted. */
export async function openShared<State>(
  visit: Visit,
  signal: AbortSignal,
  schema: ZodType<State>,
  invite: string,
  rate: Rate<State> = async () => UNRATED,
): Promise<Shared<State> | undefined> {
  const { log } = visit.services;
  const id = idOf(invite);
  let logged = false;
  async function load(): Promise<Version<State> | undefined> {
    const row = await findMatch(visit, id);
    const state = row && readJson(row.state, schema);
    if (row && state !== undefined) return { revision: row.revision, state, ratings: await rate(state) };
    if (row && !logged) log.warn({ match: id }, "A shared round could not be read");
    logged = true;
    return undefined;
  }
  const first = await load();
  signal.throwIfAborted();
  if (!first) return undefined;
  const round = new OpenRound(visit, invite, first, load, rate);
  signal.addEventListener("abort", () => round.close());
  return round;
}

class OpenRound<State> implements Shared<State> {
  state: State;
  gone = false;
  readonly url: string;
  #revision: number;
  #ratings: MatchRatings;
  readonly #visit: Visit;
  readonly #load: () => Promise<Version<State> | undefined>;
  readonly #rate: Rate<State>;
  readonly #topic: string;
  readonly #lastHeard = new Map<string, number>();
  #wake: (() => void) | undefined;
  #cancelAlarm: (() => void) | undefined;
  /** What `close` has yet to stop. */
  readonly #running: (() => void)[];

  constructor(
    visit: Visit,
    readonly invite: string,
    first: Version<State>,
    load: () => Promise<Version<State> | undefined>,
    rate: Rate<State>,
  ) {
    const { bus, clock } = visit.services;
    this.state = first.state;
    this.url = `${visit.siteUrl}/play/${visit.place.game}/${invite}`;
    this.#revision = first.revision;
    this.#visit = visit;
    this.#ratings = first.ratings;
    this.#load = load;
    this.#rate = rate;
    this.#topic = `match:${idOf(invite)}`;
    this.#running = [
      bus.subscribe<Heartbeat>(this.#topic, (heartbeat) => this.#hear(heartbeat)),
      every(clock, HEARTBEAT_MS, () => this.#beat()),
      visit.watchPresence(() => {
        this.#announce(visit.attached);
        this.#wake?.();
      }),
      () => this.#announce(false),
      () => this.#cancelAlarm?.(),
    ];
    visit.moveTo({ game: visit.place.game, invite });
    this.#announce(visit.attached, true);
  }

  get steadySince(): number {
    return this.#visit.services.steadySince();
  }

  ratingOf(player: string): Rating | undefined {
    return this.#ratings.get(player);
  }

  isHere(player: string): boolean {
    return player === this.#visit.player.id ? this.#visit.attached : this.#lastHeard.has(player);
  }

  changed(at = Number.POSITIVE_INFINITY): Promise<void> {
    this.#cancelAlarm?.();
    this.#setAlarm(at);
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async change(move: (state: State) => State): Promise<boolean> {
    return (await unlessOutage(this.#apply(move))) ?? false;
  }

  close(): void {
    for (const stop of this.#running.splice(0)) stop();
  }

  async #apply(move: (state: State) => State): Promise<boolean> {
    const { matches } = this.#visit.services.store;
    while (await this.#refresh()) {
      const revision = this.#revision;
      const next = move(this.state);
      if (next === this.state) return true;
      if (await matches.replace(idOf(this.invite), revision, JSON.stringify(next), this.#visit.player.id)) {
        // If the database goes down just now, the next reading of the match moves the ratings.
        const ratings = (await unlessOutage(this.#rate(next))) ?? this.#ratings;
        this.#adopt({ revision: revision + 1, state: next, ratings });
        this.#announce(this.#visit.attached);
        return true;
      }
    }
    return false;
  }

  async #refresh(): Promise<boolean> {
    const found = await this.#load();
    if (found) this.#adopt(found);
    if (this.gone === (found !== undefined)) this.#wake?.();
    this.gone = found === undefined;
    return found !== undefined;
  }

  /** Nobody awaits this, and it may be set off by another player's message, so it reports its own bugs. */
  #catchUp(): void {
    unlessOutage(this.#refresh()).catch((error: unknown) => this.#visit.port.fail(error));
  }

  /** It is set in short steps, since a timer can ring a little early and cannot be set for months. */
  #setAlarm(at: number): void {
    const { clock } = this.#visit.services;
    if (at <= clock.now() || at === Number.POSITIVE_INFINITY || this.#running.length === 0) return;
    this.#cancelAlarm = clock.after(Math.min(at - clock.now(), HEARTBEAT_MS), () =>
      at > clock.now() ? this.#setAlarm(at) : this.#wake?.(),
    );
  }

  #adopt({ revision, state, ratings }: Version<State>): void {
    if (revision < this.#revision || (revision === this.#revision && ratings === this.#ratings)) return;
    this.#ratings = ratings;
    this.#revision = revision;
    this.state = state;
    this.#wake?.();
  }

  #announce(here: boolean, hello = false): void {
    const { player, services } = this.#visit;
    services.bus.publish(this.#topic, {
      player: player.id,
      here,
      revision: this.#revision,
      hello,
    } satisfies Heartbeat);
  }

  #hear({ player, here, revision, hello }: Heartbeat): void {
    if (revision > this.#revision) this.#catchUp();
    if (player === this.#visit.player.id) return;
    if (here !== this.isHere(player)) this.#wake?.();
    if (here) this.#lastHeard.set(player, this.#visit.services.clock.now());
    else this.#lastHeard.delete(player);
    if (hello) this.#announce(this.#visit.attached);
  }

  #beat(): void {
    const now = this.#visit.services.clock.now();
    for (const [player, heard] of this.#lastHeard) {
      if (now - heard > SILENCE_MS) this.#hear({ player, here: false, revision: 0 });
    }
    if (!this.#visit.attached) return;
    this.#announce(true);
    this.#catchUp();
  }
}
