// A round that players share, on one server or several. The database holds it, and the bus says when it
// changed and who is there.

import type { ZodType } from "zod";
import type { Shared } from "../../games/api/io.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { Presence } from "../../runtime/presence.ts";
import type { Scope } from "../../runtime/scope.ts";
import { idOf, newToken } from "../../runtime/tokens.ts";
import { readJson } from "../../store/json.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { MATCH_LIMITS } from "./limits.ts";
import { createMatch, findWithoutBanned, replaceMatch } from "./matches.ts";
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
  schema: ZodType<State>,
  invite: string,
  rate: Rate<State> = async () => UNRATED,
): Promise<Shared<State> | undefined> {
  const { store, log, clock, steadySince } = session.services;
  const [id, player] = [idOf(invite), session.player.id];
  let logged = false;
  const first = await load();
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

  async function load(): Promise<Version<State> | undefined> {
    const row = await findWithoutBanned(store, id, player);
    const state = row && readJson(row.state, schema);
    if (row && state !== undefined) return { revision: row.revision, state, ratings: await rate(state) };
    if (row && !logged) log.warn({ match: id }, "A shared round could not be read");
    logged = true;
    return undefined;
  }

  function adopt(version: Version<State>): void {
    const { revision, ratings } = version;
    if (revision < latest.revision || (revision === latest.revision && ratings === latest.ratings)) return;
    latest = version;
    wake();
  }

  async function refresh(): Promise<boolean> {
    const found = await load();
    if (found) adopt(found);
    if (gone === (found !== undefined)) wake();
    gone = found === undefined;
    return !gone;
  }

  async function apply(move: (state: State) => State): Promise<boolean> {
    while (await refresh()) {
      const { revision, state } = latest;
      const next = move(state);
      if (next === state) return true;
      if (!(await replaceMatch(store.connection, id, revision, JSON.stringify(next), player))) continue;
      // If the database goes down just now, the next reading of the match moves the ratings.
      const ratings = (await unlessOutage(rate(next))) ?? latest.ratings;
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
