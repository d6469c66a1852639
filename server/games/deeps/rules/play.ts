// One command in progress. It holds working copies of the hero and of the room's shared state, and collects what is to
// be said to this player and to others.

import { Parser } from "../../adventure/index.ts";
import {
  type Block,
  type Choice,
  type Person,
  type Random,
  red,
  type WorldState,
  z,
} from "../../api/index.ts";
import { type Place, placeOf } from "../world/atlas.ts";
import { type Hero, heroSchema, newHero, packSchema } from "./hero.ts";

/** An event is one line, worded by the game, that a player's tab tells to others. */
export const eventSchema = z.object({
  /** `personal` is for one player, whose hero may have changed. Only `party` holds a player's own words. */
  kind: z.enum(["move", "deed", "speech", "personal", "party"]),
  text: z.string(),
});
export type Event = z.infer<typeof eventSchema>;

export type Message = Event & ({ room: string } | { player: string });

/** The heroes in a room share its monster's wounds, and whatever lies on the floor. */
const roomStateSchema = z.object({
  version: z.literal(1),
  /** How many monsters have been beaten here. */
  bout: z.int(),
  slainAt: z.number(),
  wounds: z.int(),
  /** Who has joined this bout, by their latest round. `dealt` is all that the monster can mend in their rounds. */
  fighters: z.array(z.object({ player: z.string(), at: z.number(), dealt: z.int() })),
  pile: packSchema,
});
export type RoomState = z.infer<typeof roomStateSchema>;

const UNTOUCHED: RoomState = { version: 1, bout: 0, slainAt: 0, wounds: 0, fighters: [], pile: {} };

/** With a way back, this many buttons fill three rows of a phone. */
const MOST_OFFERED = 11;

/** What a session knows when it makes a move on the world. */
export interface Context
  extends Pick<Play, "state" | "player" | "name" | "now" | "random" | "others" | "everyone"> {
  /** The room that the player's screen shows. */
  room: string;
}

export class Play {
  readonly state: WorldState;
  readonly player: string;
  readonly name: string;
  readonly now: number;
  readonly random: Random;
  /** The other players in the room that the player's screen shows. */
  readonly others: readonly Person[];
  /** Lists the other players in the whole world. */
  readonly everyone: () => Person[];
  /** The hero before this command. A new player has none. */
  readonly stored: Hero | undefined;
  readonly hero: Hero;
  readonly blocks: Block[] = [];
  readonly messages: Message[] = [];
  /** These buttons take the place of the usual ones. */
  offered?: Choice[];
  /** Whether the blocks describe the room. */
  described = false;
  /** Whether further commands on the same line should be dropped. */
  stop = false;
  private cached?: { room: string; roomState: RoomState };

  constructor(
    context: Context,
    readonly parser: Parser,
  ) {
    this.state = context.state;
    this.player = context.player;
    this.name = context.name;
    this.now = context.now;
    this.random = context.random;
    this.others = context.others;
    this.everyone = context.everyone;
    this.stored = this.state.character(heroSchema, this.player);
    this.hero = this.stored ? structuredClone(this.stored) : newHero();
  }

  get place(): Place {
    return placeOf(this.hero.room);
  }

  get roomState(): RoomState {
    const { room } = this.hero;
    if (this.cached?.room !== room)
      this.cached = { room, roomState: this.state.shared(roomStateSchema, `room:${room}`) ?? UNTOUCHED };
    return this.cached.roomState;
  }

  set roomState(roomState: RoomState) {
    this.cached = { room: this.hero.room, roomState };
    this.state.setShared(`room:${this.hero.room}`, roomState);
  }

  say(...blocks: Block[]): void {
    this.blocks.push(...blocks);
  }

  /** Says why the command cannot be done, but lets the rest of the line go on. */
  decline(text: string): void {
    this.say(red(text));
  }

  /** Says why the command cannot be done, and drops the rest of the line. */
  refuse(text: string): void {
    this.decline(text);
    this.stop = true;
  }

  /** Asks a question whose answers are the next buttons. */
  ask(question: Block, choices: Choice[]): void {
    this.say(question);
    this.offered = [...choices.slice(0, MOST_OFFERED), { label: "Back", value: "never mind" }];
    this.stop = true;
  }

  /** Tells the room what the hero did. `deed` follows their name. */
  announce(deed: string, kind: Message["kind"] = "deed"): void {
    this.messages.push({ room: this.hero.room, kind, text: `${this.name} ${deed}` });
  }

  /** Tells one other player, wherever they are. */
  tell(player: string, text: string, kind: Message["kind"] = "personal"): void {
    this.messages.push({ player, kind, text });
  }
}
