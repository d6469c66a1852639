// One tab's stay in the Deeps: it makes the player's moves, tells others of them, and shows what others do.
import { type Io, type Person, Random, red, unlessOutage, type World } from "../api/index.ts";
import { type Event, eventSchema } from "./social/events.ts";
import { Hearing } from "./social/hearing.ts";
import { whoIsHere } from "./social/people.ts";
import { catchUp, enter, isMenu, type Scene, type Step } from "./steps.ts";

const NO_ANSWER = red(
  "The Deeps hold their breath: the database is not answering. Your hero is safe. Try again in a moment.",
);

export class Stay {
  readonly world: World<Event>;
  /** As of the last move. */
  step!: Step;
  private readonly hearing = new Hearing();
  private stirred = false;
  private wake: (() => void) | undefined;

  private constructor(
    private readonly io: Io,
    name: string,
  ) {
    this.world = io.openWorld({ name, events: eventSchema, hear: (event, from) => this.hear(event, from) });
  }

  /** Rejects with `Outage` while the database is down. */
  static async begin(io: Io, name: string): Promise<Stay> {
    const stay = new Stay(io, name);
    stay.show(await stay.attempt(enter, ""));
    stay.announce("turns up.");
    return stay;
  }

  /** Makes a move and shows it. Undefined if the database did not answer. */
  async make(move: (scene: Scene) => Step): Promise<Step | undefined> {
    const step = await unlessOutage(this.attempt(move, this.step.room));
    if (step) this.show(step);
    else this.io.print([NO_ANSWER]);
    return step;
  }

  /** Resolves when someone else may have changed what this player can do. */
  stir(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
      if (this.stirred) resolve();
    });
  }

  async catchUp(): Promise<void> {
    this.stirred = false;
    const before = this.step;
    const step = await unlessOutage(this.attempt(catchUp, before.room));
    if (!step) return;
    const same = step.room === before.room && !step.hero.fight === !before.hero.fight;
    // A menu that the player is choosing from stays.
    this.show(same && isMenu(before.choices) ? { ...step, choices: before.choices } : step);
  }

  announce(what: string): void {
    this.world.tell(this.step.room, { kind: "move", text: `${this.world.name} ${what}` });
  }

  private attempt(move: (scene: Scene) => Step, room: string): Promise<Step> {
    const { io, world } = this;
    const { seed } = io.random();
    const actor = { player: io.player, name: world.name, now: io.now(), others: world.people(room) };
    const everyone = (): Person[] => world.people();
    return world.change((state) =>
      move({ state, actor: { ...actor, random: new Random(seed) }, room, everyone }),
    );
  }

  private show(step: Step): void {
    const { world, hearing } = this;
    const before: Step | undefined = this.step;
    this.step = step;
    hearing.known = step.known;
    hearing.ignored = step.ignored;
    world.goTo(step.room);
    for (const message of step.messages) {
      const event = { kind: message.kind, text: message.text };
      if ("room" in message) world.tell(message.room, event);
      else world.tellPlayer(message.player, event);
    }
    const company = step.described ? whoIsHere(world.people(step.room), step.known) : [];
    if (step.blocks.length > 0) this.io.print([...step.blocks, ...company]);
    // The leader may have gone further, or gone on while this hero was fighting.
    const freed = before?.hero.fight && !step.hero.fight;
    if (step.following && (freed || step.room !== before?.room)) this.stirred = true;
  }

  private hear(event: Event, from: string): void {
    const line = this.hearing.lineFor(event, from, this.io.now());
    if (line !== undefined) this.io.print([line]);
    const mayMatter = event.kind === "personal" || (event.kind === "deed" && line !== undefined);
    if (!mayMatter && !(event.kind === "move" && from === this.step?.following)) return;
    this.stirred = true;
    this.wake?.();
  }
}
