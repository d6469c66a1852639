// The object that a game is handed. Its fields are private at run time too, so no game can reach the server.
import type { ZodType } from "zod";
import type {
  ArcadeCalls,
  Challenge,
  GameIo,
  Ladder,
  Search,
  Shared,
  ShowOptions,
  TimeOptions,
} from "../games/api/io.ts";
import type { Board, Ending, Outcome, Period, Score } from "../games/api/leaderboard.ts";
import { refusing } from "../games/api/names.ts";
import { Random } from "../games/api/random.ts";
import type { World, WorldOptions } from "../games/api/world.ts";
import type { Scope } from "../runtime/scope.ts";
import type { Standing } from "../runtime/standing.ts";
import type { Block, View } from "../terminal/blocks.ts";
import type { Controls } from "../terminal/controls.ts";
import type { Dialogue } from "../terminal/dialogue.ts";
import type { Complaint, Prompt } from "../terminal/prompts.ts";
import type { ArcadeSession } from "./arcade-session.ts";
import type { CurrentRound } from "./current-round.ts";
import { playDaily } from "./daily/play.ts";
import { KeyPlay } from "./key-play.ts";
import { outcomeOf, showStanding, standingOf } from "./leaderboards.ts";
import { seekMatch } from "./matches/quick-match.ts";
import { createShared, openShared } from "./matches/shared-round.ts";
import { openWorld } from "./worlds/open-world.ts";

const SECOND_MS = 1000;

export class ArcadeIo<Round> implements GameIo<Round>, ArcadeCalls<Round> {
  readonly #dialogue: Dialogue;
  readonly #session: ArcadeSession;
  readonly #round: CurrentRound<Round>;
  readonly #keys: KeyPlay;
  #ticking: Scope | undefined;
  #countdown: Scope | undefined;

  constructor(dialogue: Dialogue, round: CurrentRound<Round>, resumed = false) {
    this.#dialogue = dialogue;
    this.#session = round.session;
    this.#round = round;
    this.#keys = new KeyPlay(dialogue, round.session, resumed);
  }

  get name(): string {
    return this.recall("name") ?? "";
  }

  get player(): string {
    return this.#session.player.id;
  }

  get invite(): string | undefined {
    return this.#session.place.invite;
  }

  get signal(): AbortSignal {
    return this.#dialogue.signal;
  }

  get round(): Round | undefined {
    return this.#round.state;
  }

  get roundId(): string | undefined {
    return this.#round.id;
  }

  show(view: View, { clock, ...options }: ShowOptions = {}): void {
    this.#ticking?.close();
    if (clock !== undefined) this.#tickFrom(clock);
    this.#dialogue.screen.show(view, options);
  }

  print(blocks: Block[]): void {
    this.#dialogue.print(blocks);
  }

  remark(text: string): void {
    this.#dialogue.remark(text);
  }

  setTitle(text: string): void {
    this.#dialogue.setTitle(text);
  }

  complain({ text }: Complaint): void {
    this.#dialogue.screen.complaint = text;
  }

  ask<Answer>(prompt: Prompt<Answer>): Promise<Answer> {
    return this.#dialogue.ask(this.#heedingBans(prompt));
  }

  askUntil<Answer>(prompt: Prompt<Answer>, until: Promise<unknown>): Promise<Answer | undefined> {
    return this.#dialogue.askUntil(this.#heedingBans(prompt), until);
  }

  dropTyping(): void {
    this.#dialogue.dropTyping();
  }

  anyKey(label: string, button: string): Promise<void> {
    return this.#dialogue.anyKey(label, button);
  }

  key<Name extends string>(controls: Controls<Name>): Promise<Name>;
  key<Name extends string>(
    controls: Controls<Name>,
    ms: number,
    options?: TimeOptions,
  ): Promise<Name | undefined>;
  key(controls: Controls, ms?: number, options?: TimeOptions): Promise<string | undefined> {
    return this.#keys.key(controls, ms, options);
  }

  tick<Name extends string>(controls: Controls<Name>, ms: number, options?: TimeOptions): Promise<Name[]> {
    return this.#keys.tick(controls, ms, options) as Promise<Name[]>;
  }

  read(heading: string, paragraphs: readonly string[]): Promise<void> {
    return this.#dialogue.read(heading, paragraphs);
  }

  help(): Promise<void> {
    return this.#dialogue.help();
  }

  recall(key: string): string | undefined {
    return this.#round.recall(key);
  }

  remember(key: string, value: string): void {
    this.#round.remember(key, value);
  }

  now(): number {
    return this.#session.services.clock.now();
  }

  random(): Random {
    return new Random(this.#session.services.seed());
  }

  countdown(ms: number): Promise<void> {
    this.#countdown?.close();
    this.#countdown = this.#dialogue.scope.child();
    return this.#session.countdown(this.#countdown, ms);
  }

  standing(board: Board, day?: string, period?: Period): Promise<Standing | undefined> {
    return standingOf(this.#session, this.#round.lastName, board, day, period);
  }

  async showBoard(board: Board, day?: string): Promise<void> {
    await showStanding(this.#dialogue, this.#session, this.#round.lastName, board, day);
  }

  createShared(state: unknown): Promise<string> {
    return createShared(this.#session, state);
  }

  openShared<State>(
    schema: ZodType<State>,
    invite: string,
    endings?: Ladder<State>["endings"],
  ): Promise<Shared<State> | undefined> {
    return openShared(this.#session, this.#dialogue.scope, { schema, endings }, invite);
  }

  openWorld<Event>(options: WorldOptions<Event>): World<Event> {
    return openWorld(this.#session, this.#dialogue.scope, options);
  }

  seekMatch<State>(ladder: Ladder<State>): Search {
    return seekMatch(this.#session, this.#dialogue.scope, ladder, this.name);
  }

  openMatch<State>(ladder: Ladder<State>, invite: string): Promise<Shared<State> | undefined> {
    return openShared(this.#session, this.#dialogue.scope, ladder, invite);
  }

  deal<Item>(items: readonly Item[]): Item {
    return this.#session.deal(items);
  }

  begin(round: Round, id?: string): Round {
    this.#round.begin(round, id);
    return round;
  }

  save(round: Round): void {
    this.#round.save(round);
  }

  discard(ending?: Ending): void {
    if (this.roundId === undefined) return;
    this.#round.discard(ending);
    this.#dialogue.clearAway();
  }

  async finish(score: Score, daily?: { day: string; summary: string }): Promise<Outcome> {
    const recorded = this.#round.finish(score, daily);
    const outcome = await outcomeOf(this.#session, recorded, () => this.standing(score.board, daily?.day));
    // The keys that came while the database worked also belong to the round that is over.
    this.#dialogue.clearAway();
    return outcome;
  }

  playDaily(board: Board, challenge: Challenge<Round>, saved?: Round): Promise<void> {
    const { game, session } = this.#round;
    const { screen } = this.#dialogue;
    const { dailies } = session.services;
    return playDaily({ io: this, dailies, session, screen, board, challenge, schema: game.schema }, saved);
  }

  /** Draws the view again at each whole second after `since`, until another is shown. */
  #tickFrom(since: number): void {
    const dialogue = this.#dialogue;
    const scope = dialogue.scope.child();
    const wait = (): void => {
      scope.after(SECOND_MS - (Math.max(0, this.now() - since) % SECOND_MS), () => {
        wait();
        // A screen reader would read the clock out every second.
        if (this.#session.attached && !dialogue.viewport.reader) dialogue.refresh();
      });
    };
    this.#ticking = scope;
    wait();
  }

  #heedingBans<Answer>(prompt: Prompt<Answer>): Prompt<Answer> {
    return refusing(prompt, (name) => this.#session.services.store.bans.has(name));
  }
}
