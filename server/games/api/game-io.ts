// What a game is handed: the terminal, the player, and the round that it saves and scores.
import { within } from "../../runtime/deadline.ts";
import type { Hold, Rounds } from "../../store/rounds.ts";
import type { LineReader } from "../../terminal/line-reader.ts";
import { boardKey, dayOf, type Score } from "./board.ts";
import type { Outcome } from "./board-screen.ts";
import type { Game } from "./game.ts";
import { Io } from "./io.ts";
import type { Visit } from "./visit.ts";

/** Thrown out of any question when a newer tab has taken the round. */
export class TakenOver extends Error {}

/** The part of `GameIo` that the turns of a round need. */
export type TurnIo<Round> = Io & { save(round: Round): void };

/** After this long the player is told that the score is waiting, and plays on. */
const COMMIT_MS = 2000;
/** Scores of one millisecond still need an order, since the newer wins a tie. */
let lastRecordedAt = 0;

export class GameIo<Round> extends Io {
  /** As last saved or resumed. Undefined between rounds. */
  round: Round | undefined;
  private hold: Hold | undefined;
  private readonly onTaken: () => void;

  constructor(
    reader: LineReader,
    visit: Visit,
    private readonly game: Game<Round>,
  ) {
    super(reader, visit, game);
    this.onTaken = () => reader.interrupt(new TakenOver());
  }

  /** The current round's id. */
  get roundId(): string | undefined {
    return this.hold?.id;
  }

  override help(): Promise<void> {
    return this.game.help?.(this) ?? super.help();
  }

  /** A random item that this game has not dealt in this visit. When all are used, the older half comes back. */
  deal<Item>(items: readonly Item[]): Item {
    const dealt = this.visit.dealt[this.game.id] ?? [];
    const used = dealt.length < items.length ? dealt : dealt.slice(Math.ceil(dealt.length / 2));
    const item = this.random().pick(items.filter((candidate) => !used.includes(candidate)));
    this.visit.dealt[this.game.id] = used.concat([item]);
    return item;
  }

  /** Starts and saves a round. A round is scored once for each `id`. */
  begin(round: Round, id = this.visit.services.newToken()): Round {
    this.hold = this.rounds.begin({ player: this.visit.player, game: this.game.id }, id, this.onTaken);
    this.save(round);
    return round;
  }

  /** Call it after every move. It does not wait for the database. */
  save(round: Round): void {
    this.round = round;
    this.visit.saveProfile();
    this.rounds.save(this.held(), JSON.stringify(round));
  }

  /** Ends the round with no score. */
  discard(): void {
    if (this.hold) this.rounds.discard(this.endRound());
  }

  /** Ends the round and records its score. `daily` says on which day's board, and with what result to share. */
  async finish(
    { board, score, details = {} }: Score,
    daily?: { day: string; summary: string },
  ): Promise<Outcome> {
    const merit = board.merit(score, details);
    if (!Number.isSafeInteger(merit) || !Number.isFinite(score)) throw new Error(`Bad score for ${board.id}`);
    lastRecordedAt = Math.max(this.now(), lastRecordedAt + 1);
    const day = daily?.day ?? dayOf(this.now());
    const row = {
      board: boardKey(board, day),
      player: this.visit.player,
      name: this.name || "Anonymous",
      merit,
      score,
    };
    const recorded = this.rounds.finish(this.endRound(), {
      score: { ...row, details: JSON.stringify(details), recorded_at: lastRecordedAt },
      summary: daily?.summary ?? null,
      shown: board.daily ? 0 : board.shown,
    });
    if (!recorded) return { status: "dropped" };
    const recording = this.visit.services.store.connection.up ? await within(COMMIT_MS, recorded) : undefined;
    if (recording === "taken") throw new TakenOver();
    const standing = recording && (await this.standing(board, day));
    // Keys that were typed while the database worked belong to the round that is over.
    this.dropTypeahead();
    if (recording) return { status: "recorded", personalRecord: recording === "personal-record", standing };
    const { port } = this.visit;
    void recorded.then((late) => late !== "taken" && port.notify("Your waiting score is now on the board."));
    return { status: "waiting" };
  }

  /** Takes the saved round over. `unreadable` when it is not one that this game knows. */
  async resume(): Promise<{ round: Round } | "unreadable" | undefined> {
    const taken = await this.rounds.take({ player: this.visit.player, game: this.game.id }, this.onTaken);
    if (!taken) return undefined;
    this.hold = taken.hold;
    try {
      this.round = this.game.schema.parse(JSON.parse(taken.state));
      return { round: this.round };
    } catch {
      this.discard();
      return "unreadable";
    }
  }

  /** Frees the round for another tab, and leaves it saved. */
  close(): void {
    this.stopCountdown();
    if (this.hold) this.rounds.release(this.hold);
  }

  private endRound(): Hold {
    const hold = this.held();
    this.visit.saveProfile();
    this.hold = undefined;
    this.round = undefined;
    this.dropTypeahead();
    return hold;
  }

  private held(): Hold {
    if (!this.hold) throw new Error("No round has begun");
    return this.hold;
  }

  private get rounds(): Rounds {
    return this.visit.services.store.rounds;
  }
}
