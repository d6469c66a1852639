// One tab in the Deeps. It makes the player's moves, tells others of them, and shows what others do.
import { type Io, Random, red, unlessOutage, type World } from "../api/index.ts";
import { catchUp, enter, type Move, type Outcome } from "./moves.ts";
import { type Event, eventSchema } from "./social/events.ts";
import { Hearing } from "./social/hearing.ts";
import { whoIsHere } from "./social/people.ts";

const NO_ANSWER = red(
  "The Deeps hold their breath: the database is not answering. Your hero is safe. Try again in a moment.",
);

export class Session {
  readonly world: World<Event>;
  /** The outcome of the last move. */
  latest!: Outcome;
  private readonly hearing = new Hearing();
  /** Whether something has happened since then that may change what this player can do. */
  private stale = false;
  private wake: (() => void) | undefined;

  private constructor(
    private readonly io: Io,
    name: string,
  ) {
    this.world = io.openWorld({ name, events: eventSchema, hear: (event, from) => this.hear(event, from) });
  }

  /** Rejects with `Outage` while the database is down. */
  static async begin(io: Io, name: string): Promise<Session> {
    const session = new Session(io, name);
    session.show(await session.attempt(enter, ""));
    session.announce("turns up.");
    return session;
  }

  /** Makes a move and shows it. Returns undefined if the database did not answer. */
  async make(move: Move): Promise<Outcome | undefined> {
    const outcome = await unlessOutage(this.attempt(move, this.latest.hero.room));
    if (outcome) this.show(outcome);
    else this.io.print([NO_ANSWER]);
    return outcome;
  }

  /** Resolves when it is time to call `catchUp`. */
  untilStale(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      if (this.stale) resolve();
    });
  }

  async catchUp(): Promise<void> {
    this.stale = false;
    const { hero, choices } = this.latest;
    const outcome = await unlessOutage(this.attempt(catchUp, hero.room));
    if (!outcome) return;
    const isSame = outcome.hero.room === hero.room && !outcome.hero.fight === !hero.fight;
    // A menu that the player is choosing from stays.
    this.show(isSame && choices.at(-1)?.label === "Back" ? { ...outcome, choices } : outcome);
  }

  announce(what: string): void {
    this.world.tell(this.latest.hero.room, { kind: "move", text: `${this.world.name} ${what}` });
  }

  private attempt(move: Move, room: string): Promise<Outcome> {
    const { io, world } = this;
    const { seed } = io.random();
    const context = { player: io.player, name: world.name, now: io.now(), room, others: world.people(room) };
    return world.change((state) =>
      move({ ...context, state, random: new Random(seed), everyone: () => world.people() }),
    );
  }

  private show(outcome: Outcome): void {
    const { world, hearing } = this;
    const { hero, friends, known, blocks } = outcome;
    const before: Outcome | undefined = this.latest;
    this.latest = outcome;
    hearing.known = known;
    hearing.ignored = friends.ignored;
    world.goTo(hero.room);
    for (const message of outcome.messages) {
      const event = { kind: message.kind, text: message.text };
      if ("room" in message) world.tell(message.room, event);
      else world.tellPlayer(message.player, event);
    }
    const company = outcome.described ? whoIsHere(world.people(hero.room), known) : [];
    if (blocks.length > 0) this.io.print([...blocks, ...company]);
    // The leader may have gone further, or gone on while this hero was fighting.
    const freed = before?.hero.fight && !hero.fight;
    if (friends.following && (freed || hero.room !== before?.hero.room)) this.stale = true;
  }

  private hear(event: Event, from: string): void {
    const line = this.hearing.lineFor(event, from, this.io.now());
    if (line !== undefined) this.io.print([line]);
    const mayMatter = event.kind === "personal" || (event.kind === "deed" && line !== undefined);
    if (!mayMatter && !(event.kind === "move" && from === this.latest?.friends.following)) return;
    this.stale = true;
    this.wake?.();
  }
}
