// The life of the round that one tab is playing: begun or resumed, saved, and then finished, discarded or left.

import type { Game } from "../games/api/game.ts";
import { dayOf, type Ending, type Score } from "../games/api/leaderboard.ts";
import { ANONYMOUS } from "../games/api/names.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Scope } from "../runtime/scope.ts";
import { newToken } from "../runtime/tokens.ts";
import { readJson } from "../store/json.ts";
import type { Recording } from "../store/round-writes.ts";
import type { Fate, LeaseHolder, RoundLease, Rounds, SavedRound } from "../store/rounds.ts";
import type { ArcadeSession } from "./arcade-session.ts";
import { endingRow, scoreRow } from "./result-rows.ts";

/** Unwinds a game whose round another tab or device has taken or ended. */
export class RoundLost extends Error {
  constructor(readonly fate: Fate) {
    super(fate);
  }
}

/** This is thrown by `begin` when the player has an unfinished round that they have not been offered. */
export class OtherRoundSaved extends Error {}

/** This is thrown by `begin` when the name that the game knows the player by has since been banned. */
export class NameBanned extends Error {}

/** Scores of one millisecond still need an order, since the newer wins a tie. */
const lastRecordedAt = new WeakMap<Clock, number>();

export class CurrentRound<Round> implements LeaseHolder {
  /** This is the round as it was last saved or resumed. It is undefined between rounds. */
  state: Round | undefined;
  private lease: RoundLease | undefined;
  /** Who played the last round in this tab. */
  private ended: { name: string | null; city: string | null } | undefined;

  /** The name that the game was last given. */
  private told: string | undefined;

  /** `scope` closes when the player leaves the game. */
  constructor(
    readonly session: ArcadeSession,
    readonly game: Game<Round>,
    readonly scope: Scope,
  ) {}

  get id(): string | undefined {
    return this.lease?.row.id;
  }

  /** The name under which this tab plays, or last played. */
  get lastName(): string {
    return this.ended?.name ?? this.own("name") ?? "";
  }

  /** A round under a banned name goes on, but the game can no longer show that name to anyone. */
  recall(key: string): string | undefined {
    const value = this.own(key);
    if (key !== "name" || !value) return value;
    this.told = value;
    return this.isBanned(value) ? ANONYMOUS : value;
  }

  /** The round keeps the name and city that began it, whatever another tab calls the player since. */
  private own(key: string): string | undefined {
    const row = this.lease?.row;
    return row?.name && (key === "name" || key === "city")
      ? (row[key] ?? undefined)
      : this.session.player.recall(key);
  }

  remember(key: string, value: string): void {
    this.session.player.remember(key, value);
    if (key === "name") this.ended = undefined;
  }

  begin(state: Round, id = newToken()): void {
    const { session, game } = this;
    const { player } = session;
    this.scope.signal.throwIfAborted();
    if (!game.inviteOf && player.hasRoundOf(game.id)) throw new OtherRoundSaved();
    if (!player.name && this.isBanned(this.told ?? this.lastName)) throw new NameBanned();
    session.spendQuota();
    this.discard();
    const known = { name: player.recall("name") ?? null, city: player.recall("city") ?? null };
    // After an outage, the round that this tab resumed may be all that it knows of the player.
    const owner = known.name === null ? (this.ended ?? known) : known;
    this.lease = this.rounds.begin(
      { player: player.id, game: game.id, id, holder: session.id, ...owner },
      this,
    );
    this.ended = undefined;
    this.save(state);
    // It is written at once, so that a tab on another server finds it.
    void session.services.store.outbox.flush();
  }

  /** Takes a saved round over. One that this game cannot read is set aside. Rejects in an outage. */
  async resume(saved: SavedRound, fate: Fate): Promise<"resumed" | "over" | "unreadable"> {
    const { session, game, rounds } = this;
    const taken = await rounds.take(saved, session.id, this, fate);
    if (!taken) return "over";
    if (this.scope.closed) rounds.release(taken.lease);
    this.scope.signal.throwIfAborted();
    this.lease = taken.lease;
    session.player.took(saved);
    this.state = readJson(taken.state, game.schema);
    if (this.state !== undefined) return "resumed";
    session.services.log.warn(
      { player: saved.player, key: saved.game },
      "A saved round could not be read. It was set aside",
    );
    rounds.setAside(this.end(), taken.state);
    return "unreadable";
  }

  save(state: Round): void {
    const lease = this.held();
    this.state = state;
    this.session.player.save();
    this.rounds.save(lease, JSON.stringify(state));
  }

  /** With an `ending` it counts in the player's record. */
  discard(ending?: Ending): void {
    if (!this.lease) return;
    if (ending) {
      const { id: round, player } = this.lease.row;
      const row = { round, player, recorded_at: this.nextTime(), ...endingRow(this.game, ending) };
      this.session.services.store.outbox.saveEnding(row);
    }
    this.rounds.discard(this.end());
  }

  /** Resolves when the database has dealt with the score. It is undefined when too many are waiting for it. */
  finish(score: Score, daily?: { day: string; summary: string }): Promise<Recording> | undefined {
    this.scope.signal.throwIfAborted();
    const { board, won } = score;
    const by = { player: this.held().row.player, name: this.lastName || ANONYMOUS };
    const row = scoreRow(score, by, this.nextTime(), daily?.day ?? dayOf(this.session.services.clock.now()));
    return this.rounds.finish(this.end(), {
      score: row,
      summary: daily?.summary ?? null,
      ending: endingRow(this.game, { won }),
      shown: board.daily ? 0 : board.shown,
    });
  }

  /** Frees the round for another tab, and leaves it saved. */
  release(): void {
    if (this.lease) this.rounds.release(this.lease);
  }

  onLost(fate: Fate): void {
    this.scope.close(new RoundLost(fate));
  }

  onRejected(): void {
    this.session.port.notify(
      "Sorry: the database would not take your last move. You can play on, but it may not be saved.",
    );
  }

  private nextTime(): number {
    const { clock } = this.session.services;
    const time = Math.max(clock.now(), (lastRecordedAt.get(clock) ?? 0) + 1);
    lastRecordedAt.set(clock, time);
    return time;
  }

  private end(): RoundLease {
    const lease = this.held();
    this.session.player.save();
    this.ended = { name: this.own("name") ?? null, city: this.own("city") ?? null };
    this.lease = undefined;
    this.state = undefined;
    return lease;
  }

  private isBanned(name: string): boolean {
    return this.session.services.store.bans.has(name);
  }

  private held(): RoundLease {
    if (!this.lease) throw new Error("No round has begun");
    return this.lease;
  }

  private get rounds(): Rounds {
    return this.session.services.store.rounds;
  }
}
