// One tab in the Deeps. It makes the player's moves, tells others of them, and shows what others do.
import {
  type Block,
  cyan,
  green,
  grey,
  type Io,
  type Person,
  Random,
  red,
  unlessOutage,
  type World,
} from "../api/index.ts";
import { catchUp, enter, type Move, type Outcome } from "./moves.ts";
import { type Event, eventSchema } from "./rules/play.ts";
import { partyLine } from "./social/party.ts";
import { whoIsHere } from "./social/people.ts";

/** How many lines may come at once, and how soon each is made up for. */
const PACES = {
  bustle: { burst: 12, everyMs: 500 },
  speech: { burst: 4, everyMs: 3000 },
  friends: { burst: 20, everyMs: 250 },
};
const STYLES = { move: grey, deed: grey, speech: cyan, personal: green, party: partyLine };
const TOO_BUSY = grey("It is too busy here to notice every coming and going.");

/** Decides which events the player is shown, so that a crowded room stays readable. */
class Hearing {
  /** For each pace, the time by which the lines so far are made up for. */
  private readonly owedUntil = { bustle: 0, speech: 0, friends: 0 };
  private deafened = false;

  /** Undefined if the event is not shown. The player's party and leader are heard above any crowd. */
  lineFor({ kind, text }: Event, from: string, now: number, latest: Outcome | undefined): Block | undefined {
    if (latest?.friends.ignored.includes(from)) return undefined;
    if (kind === "personal" || kind === "party" || latest?.known.includes(from))
      return this.spend("friends", now) ? STYLES[kind](text) : undefined;
    if (kind === "speech") return this.spend("speech", now) ? STYLES[kind](text) : undefined;
    // Once there has been too much, none is shown until the room has really calmed down.
    const wasDeafened = this.deafened && this.owedUntil.bustle > now;
    this.deafened = !this.spend("bustle", now) || wasDeafened;
    if (!this.deafened) return STYLES[kind](text);
    return wasDeafened ? undefined : TOO_BUSY;
  }

  private spend(pace: keyof typeof PACES, now: number): boolean {
    const { burst, everyMs } = PACES[pace];
    const until = Math.max(this.owedUntil[pace], now) + everyMs;
    if (until > now + burst * everyMs) return false;
    this.owedUntil[pace] = until;
    return true;
  }
}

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
    const { hero, fighting, choices } = this.latest;
    const outcome = await unlessOutage(this.attempt(catchUp, hero.room));
    if (!outcome) return;
    const isSame = outcome.hero.room === hero.room && outcome.fighting === fighting;
    // A menu that the player is choosing from stays.
    this.show(isSame && choices.at(-1)?.label === "Back" ? { ...outcome, choices } : outcome);
  }

  announce(what: string): void {
    this.world.tell(this.latest.hero.room, { kind: "move", text: `${this.world.name} ${what}` });
  }

  private attempt(move: Move, room: string): Promise<Outcome> {
    const { io, world } = this;
    const { seed } = io.random();
    const known = { player: io.player, name: world.name, now: io.now(), room, others: world.people(room) };
    const everyone = (): Person[] => world.people();
    return world.change((state) => move({ state, random: new Random(seed), everyone, ...known }));
  }

  private show(outcome: Outcome): void {
    const { world } = this;
    const { hero, friends, known, blocks } = outcome;
    const before: Outcome | undefined = this.latest;
    this.latest = outcome;
    world.goTo(hero.room);
    for (const message of outcome.messages) {
      const event = { kind: message.kind, text: message.text };
      if ("room" in message) world.tell(message.room, event);
      else world.tellPlayer(message.player, event);
    }
    const company = outcome.described ? whoIsHere(world.people(hero.room), known) : [];
    if (blocks.length > 0) this.io.print([...blocks, ...company]);
    // The leader may have gone further, or gone on while this hero was fighting.
    const freed = before?.fighting && !outcome.fighting;
    if (friends.following && (freed || hero.room !== before?.hero.room)) this.stale = true;
  }

  private hear(event: Event, from: string): void {
    const line = this.hearing.lineFor(event, from, this.io.now(), this.latest);
    if (line !== undefined) this.io.print([line]);
    const mayMatter = event.kind === "personal" || (event.kind === "deed" && line !== undefined);
    if (!mayMatter && !(event.kind === "move" && from === this.latest?.friends.following)) return;
    this.stale = true;
    this.wake?.();
  }
}
