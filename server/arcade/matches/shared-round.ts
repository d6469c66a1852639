// A round that players share, on one server or several. The database holds it, and the bus says when it
// changed and who is there.
import type { ZodType } from "zod";
import type { Shared } from "../../games/api/io.ts";
import type { Rating } from "../../games/api/rating.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { Presence } from "../../runtime/presence.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf, newToken } from "../../runtime/tokens.ts";
import { readJson } from "../../store/json.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { MATCH_LIMITS } from "./limits.ts";
import type { MatchRatings } from "./ratings.ts";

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

/** Gives a match's ratings, which it first moves if `state` ends the match. The same map means no change. */
type Rate<State> = (state: State) => Promise<MatchRatings>;

const UNRATED: MatchRatings = new Map();

export async function createShared(session: ArcadeSession, state: unknown): Promise<string> {
  session.spendQuota();
  const invite = newToken();
  await session.services.matches.create(idOf(invite), JSON.stringify(state), session.player.id);
  return invite;
}

/** The round is closed when `signal` is aborted. */
export async function openShared<State>(
  session: ArcadeSession,
  signal: AbortSignal,
  schema: ZodType<State>,
  invite: string,
  rate: Rate<State> = async () => UNRATED,
): Promise<Shared<State> | undefined> {
  const { log } = session.services;
  const id = idOf(invite);
  let logged = false;
  async function load(): Promise<Version<State> | undefined> {
    const row = await session.services.matches.findWithoutBanned(id, session.player.id);
    const state = row && readJson(row.state, schema);
    if (row && state !== undefined) return { revision: row.revision, state, ratings: await rate(state) };
    if (row && !logged) log.warn({ match: id }, "A shared round could not be read");
    logged = true;
    return undefined;
  }
  const first = await load();
  signal.throwIfAborted();
  if (!first) return undefined;
  return new OpenRound(session, session.scopeUntil(signal), invite, first, load, rate);
}

class OpenRound<State> implements Shared<State> {
  state: State;
  gone = false;
  readonly url: string;
  #revision: number;
  #ratings: MatchRatings;
  readonly #session: ArcadeSession;
  readonly #load: () => Promise<Version<State> | undefined>;
  readonly #rate: Rate<State>;
  readonly #scope: Scope;
  readonly #presence: Presence<Heartbeat>;
  /** These are the other players who are here, in order. */
  #here: string[] = [];
  #wake: (() => void) | undefined;
  #cancelAlarm: (() => void) | undefined;

  constructor(
    session: ArcadeSession,
    scope: Scope,
    readonly invite: string,
    first: Version<State>,
    load: () => Promise<Version<State> | undefined>,
    rate: Rate<State>,
  ) {
    this.state = first.state;
    this.url = `${session.siteUrl}/play/${session.place.game}/${invite}`;
    this.#revision = first.revision;
    this.#session = session;
    this.#ratings = first.ratings;
    this.#load = load;
    this.#rate = rate;
    this.#scope = scope;
    this.#presence = new Presence(scope, `match:${idOf(invite)}`, {
      own: () => ({ player: session.player.id, attached: session.attached, revision: this.#revision }),
      listen: { silenceMs: MATCH_LIMITS.silenceMs, onReport: (_, heartbeat) => this.#hear(heartbeat) },
    });
    scope.every(MATCH_LIMITS.heartbeatMs, () => {
      if (!session.attached) return;
      this.#presence.announce();
      this.#catchUp();
    });
    scope.onClose(
      session.watchAttachment(() => {
        this.#presence.announce();
        this.#wake?.();
      }),
    );
    session.moveTo({ game: session.place.game, invite });
    this.#presence.greet();
  }

  get steadySince(): number {
    return this.#session.services.steadySince();
  }

  ratingOf(player: string): Rating | undefined {
    return this.#ratings.get(player);
  }

  isHere(player: string): boolean {
    return player === this.#session.player.id ? this.#session.attached : this.#here.includes(player);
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
    this.#scope.close();
  }

  async #apply(move: (state: State) => State): Promise<boolean> {
    const { matches } = this.#session.services;
    while (await this.#refresh()) {
      const revision = this.#revision;
      const next = move(this.state);
      if (next === this.state) return true;
      if (await matches.replace(idOf(this.invite), revision, JSON.stringify(next), this.#session.player.id)) {
        // If the database goes down just now, the next reading of the match moves the ratings.
        const ratings = (await unlessOutage(this.#rate(next))) ?? this.#ratings;
        this.#adopt({ revision: revision + 1, state: next, ratings });
        this.#presence.announce();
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

  #catchUp(): void {
    this.#scope.run(() => unlessOutage(this.#refresh()));
  }

  /** The alarm is set in short steps, since a timer can ring a little early and cannot be set for months. */
  #setAlarm(at: number): void {
    const { clock } = this.#session.services;
    if (at <= clock.now() || at === Number.POSITIVE_INFINITY) return;
    this.#cancelAlarm = this.#scope.after(Math.min(at - clock.now(), MATCH_LIMITS.heartbeatMs), () =>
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

  #hear(heartbeat: Heartbeat | undefined): void {
    if (heartbeat && heartbeat.revision > this.#revision) this.#catchUp();
    const others = this.#presence.others.filter(
      ({ player, attached }) => attached && player !== this.#session.player.id,
    );
    const here = [...new Set(others.map(({ player }) => player))].sort();
    if (here.join() !== this.#here.join()) this.#wake?.();
    this.#here = here;
  }
}
