// What one server's lobbies show of other players. It is found out once for them all, and only while one is open.

import { sql } from "kysely";
import { DAY_MS } from "../../config/limits.ts";
import { type Board, boardKey, dayOf, type Period } from "../../games/api/leaderboard.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import { within } from "../../runtime/clock.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { Presence } from "../../runtime/presence.ts";
import { type Runtime, Scope } from "../../runtime/scope.ts";
import type { Store } from "../../store/store.ts";
import type { ScoreRow } from "../../store/tables.ts";
import { timeToMidnight } from "../daily/deal.ts";

const BEAT_MS = 10_000;
/** A server that has missed two beats is taken to be gone. */
const SILENCE_MS = 25_000;
/** This is a little less than a beat, since a timer may be early. */
const FRESH_MS = 9000;
/** By then the other servers have answered the first lobby's question. */
const FIRST_BEAT_MS = 1000;
/** A slow database costs the first screen no more than this. The feats then come with the next beat. */
const FIRST_SCREEN_MS = 50;
/** Only so many lobbies, the latest, are drawn again at a beat. The others catch up at their next answer. */
const MOST_WATCHERS = 100;

export class LobbyLife {
  /** Counts this server's connected sessions, once it has any. */
  countSessions = (): number => 0;
  private readonly scope: Scope;
  /** Each server announces its count. It does so only when a lobby asks, so a quiet site sends nothing. */
  private readonly servers: Presence<number>;
  private known: Feat[] = [];
  private readAt = Number.NEGATIVE_INFINITY;
  private reading: Promise<void> | undefined;
  /** This maps each open lobby to the news that it shows. */
  private readonly watchers = new Map<() => unknown, string>();
  private stopBeat: (() => void) | undefined;

  constructor(private readonly parts: Runtime & { catalogue: Catalogue; store: Store }) {
    this.scope = new Scope(parts, (error) => parts.log.error({ err: error }, "A lobby could not be updated"));
    this.servers = new Presence(this.scope, "headcount", {
      own: () => this.countSessions(),
      listen: { silenceMs: SILENCE_MS },
    });
  }

  /** How many are playing on all servers. */
  get playing(): number {
    return this.servers.others.reduce((sum, count) => sum + count, this.countSessions());
  }

  /** Tells the open lobbies that the site now offers something else. */
  follow(catalogue: Catalogue): void {
    this.parts.catalogue = catalogue;
    for (const watcher of this.watchers.keys()) watcher();
  }

  /** Tells the other servers to stop counting this one's players. */
  close(): void {
    this.scope.close();
  }

  /** Gives the newest first. In an outage they are the last that were read. */
  get feats(): Feat[] {
    const { bans, forgotten } = this.parts.store;
    return this.known.filter(({ name, player }) => !bans.has(name) && !forgotten.has(player));
  }

  /** Asks the database and the other servers, unless that was done within a beat. */
  async freshen(): Promise<void> {
    const reading = this.beginReading();
    if (reading) await within(FIRST_SCREEN_MS, reading);
  }

  /** Calls `watcher` at each beat at which there is news. Returns the function that stops that. */
  watch(watcher: () => unknown): () => void {
    const { watchers } = this;
    const [oldest] = watchers.set(watcher, this.news()).keys();
    if (oldest && watchers.size > MOST_WATCHERS) watchers.delete(oldest);
    if (!this.stopBeat) this.beatAfter(FIRST_BEAT_MS);
    return () => {
      watchers.delete(watcher);
      if (watchers.size > 0) return;
      this.stopBeat?.();
      this.stopBeat = undefined;
    };
  }

  private beatAfter(ms: number): void {
    this.stopBeat = this.scope.after(ms, () => this.beat());
  }

  private async beat(): Promise<void> {
    this.beatAfter(BEAT_MS);
    await (this.beginReading() ?? this.reading);
    const news = this.news();
    for (const [watcher, shown] of this.watchers) {
      this.watchers.set(watcher, news);
      if (shown !== news) watcher();
    }
  }

  private news(): string {
    return [
      this.playing,
      timeToMidnight(this.parts.clock.now()),
      this.feats.map(({ at, rank }) => [at, rank]),
    ].join();
  }

  /** Gives undefined if it is too soon for that. */
  private beginReading(): Promise<void> | undefined {
    const now = this.parts.clock.now();
    if (this.reading || Math.abs(now - this.readAt) < FRESH_MS) return undefined;
    this.readAt = now;
    this.servers.greet();
    const { store, catalogue, log } = this.parts;
    this.reading = unlessOutage(readFeats(store, catalogue.boards, now))
      .then((feats) => void (this.known = feats ?? this.known))
      .catch((error: unknown) => log.error({ err: error }, "The lobby's feats could not be read"))
      .finally(() => (this.reading = undefined));
    return this.reading;
  }
}

/** A recent score among the first on a board. Feats are read off the boards, so all servers agree and a restart loses none. */
export interface Feat {
  player: string;
  name: string;
  board: Board;
  period: Period;
  rank: number;
  score: number;
  at: number;
}

const PODIUM = 3;
const RECENT_MS = 7 * DAY_MS;
/** More are kept than are shown, so that some are left when a name is banned. */
const KEPT = 6;

/** Gives the newest first, and one for each player. It rejects in an outage. */
async function readFeats(store: Store, boards: Board[], now: number): Promise<Feat[]> {
  const rankings = new Map<string, Pick<Feat, "board" | "period" | "rank">>();
  for (const board of boards) {
    for (const period of ["all", "week"] as const)
      rankings.set(boardKey(board, dayOf(now), period), { board, period, rank: 0 });
  }
  const feats: Feat[] = [];
  const leaders = await leadersOf(store, [...rankings.keys()], PODIUM);
  for (const { board, player, name, score, recorded_at: at } of leaders) {
    const ranking = rankings.get(board);
    if (!ranking) continue;
    ranking.rank++;
    // Nothing at all is no feat, even on an empty board.
    if (score !== 0 && now - at < RECENT_MS) feats.push({ ...ranking, player, name, score, at });
  }
  // A score that is on two podiums is told of by the one that lasts.
  feats.sort((a, b) => b.at - a.at || Number(a.period === "week") - Number(b.period === "week"));
  return feats
    .filter((feat, index) => feats.findIndex(({ player }) => player === feat.player) === index)
    .slice(0, KEPT);
}

type Leader = Omit<ScoreRow, "details">;

/** SQLite joins 500 selects at the most. */
const BOARDS_A_QUERY = 200;

/** Reads the first `count` rows of each board, the best first. Each is a short walk of `scores_by_rank`. */
async function leadersOf({ connection }: Store, boards: string[], count: number): Promise<Leader[]> {
  const leaders: Leader[] = [];
  for (let from = 0; from < boards.length; from += BOARDS_A_QUERY) {
    const tops = boards.slice(from, from + BOARDS_A_QUERY).map(
      (board) => sql`select * from (
        select board, player, name, merit, score, recorded_at from scores where board = ${board}
        order by merit desc, recorded_at desc, player desc limit ${count}) top`,
    );
    const query = sql<Leader>`${sql.join(tops, sql` union all `)} order by merit desc, recorded_at desc, player desc`;
    leaders.push(...(await connection.run((db) => query.execute(db))).rows);
  }
  return leaders;
}
