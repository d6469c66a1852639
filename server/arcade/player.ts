// A player as one tab knows them. The store is the truth, so this is read again before anything is decided.
import { unlessOutage } from "../runtime/outage.ts";
import { idOf } from "../runtime/tokens.ts";
import type { Profile } from "../store/players.ts";
import { gameOf, type SavedRound } from "../store/rounds.ts";
import type { Store } from "../store/store.ts";

export class Player {
  readonly id: string;
  private stored: Profile = new Map();
  /** These values are held back until a round begins, so that a player who never plays stores nothing. */
  private unsaved: Profile | undefined;
  /** The keys of the unfinished rounds that this tab is not playing. */
  private otherRounds: string[] = [];

  constructor(
    readonly token: string,
    private readonly store: Store,
    /** The database would not take something that was remembered. */
    private readonly onRejected: () => void,
  ) {
    this.id = idOf(token);
  }

  get name(): string {
    return this.recall("name") ?? "";
  }

  /** Whether the store has anything about this player. */
  get isStored(): boolean {
    return this.stored.size > 0 || this.otherRounds.length > 0;
  }

  /** Returns the unfinished rounds, the latest first. In an outage the list is not `complete`. */
  async refresh(): Promise<{ rounds: SavedRound[]; complete: boolean }> {
    const { players, rounds } = this.store;
    const [profile, unfinished] = await Promise.all([
      unlessOutage(players.profile(this.id)),
      rounds.unfinished(this.id),
    ]);
    this.stored = profile ?? new Map([...this.stored, ...players.waitingProfile(this.id)]);
    this.otherRounds = unfinished.rounds.map((round) => round.game);
    return unfinished;
  }

  /** Does the same as `refresh`, between games: what a newcomer typed in this tab gives way to what another tab has stored. */
  async arrive(): Promise<{ rounds: SavedRound[]; complete: boolean }> {
    const unfinished = await this.refresh();
    if (this.stored.size > 0) this.unsaved = undefined;
    return unfinished;
  }

  hasRoundOf(game: string): boolean {
    return this.otherRounds.some((key) => gameOf({ game: key }) === game);
  }

  /** This tab plays that round now. */
  took({ game }: SavedRound): void {
    this.otherRounds = this.otherRounds.filter((key) => key !== game);
  }

  /** A banned name is as good as none, so that a game asks for another. */
  recall(key: string): string | undefined {
    const value = this.unsaved?.get(key) ?? this.stored.get(key);
    if (value && (key === "name" || key === "city") && this.store.bans.has(value)) return undefined;
    return key === "city" && value === "" ? undefined : value;
  }

  get hasBannedName(): boolean {
    return this.name === "" && Boolean(this.unsaved?.get("name") ?? this.stored.get("name"));
  }

  /** A name and its city stay together: a new name has none, and another tab's renaming cannot part them. */
  remember(key: string, value: string): void {
    this.unsaved ??= new Map();
    if (key === "city" && this.name) this.unsaved.set("name", this.name);
    if (key === "name") this.unsaved.set("city", value === this.name ? (this.recall("city") ?? "") : "");
    this.unsaved.set(key, value);
  }

  /** Writes what was remembered. It does not wait for the database. */
  save(): void {
    for (const [key, value] of this.unsaved ?? []) {
      const stored = this.stored.get(key) ?? (key === "city" ? "" : undefined);
      if (value === stored) continue;
      this.stored.set(key, value);
      this.store.players.remember(this.id, key, value, this.onRejected);
    }
    this.unsaved = undefined;
  }
}
