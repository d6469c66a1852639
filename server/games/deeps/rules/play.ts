// One command in progress: the hero's working copy, and what is to be said.
import { type Block, type Choice, red, type WorldState } from "../../api/index.ts";
import { type Place, placeOf } from "../world/atlas.ts";
import type { Direction } from "../world/types.ts";
import type { Hero } from "./hero.ts";
import { readSite, type Site, writeSite } from "./site.ts";
import type { Actor, News } from "./turn.ts";

/** With a way back, this many buttons fill three rows of a phone. */
const MOST_OFFERED = 11;

export class Play {
  readonly state: WorldState;
  readonly actor: Actor;
  readonly hero: Hero;
  readonly blocks: Block[] = [];
  readonly news: News[] = [];
  /** In place of the usual buttons. */
  offered?: Choice[];
  described = false;
  moved?: Direction;
  stop = false;
  private known?: { room: string; site: Site };

  constructor(state: WorldState, actor: Actor, hero: Hero) {
    this.state = state;
    this.actor = actor;
    this.hero = hero;
  }

  get place(): Place {
    return placeOf(this.hero.room);
  }

  get site(): Site {
    const { room } = this.hero;
    if (this.known?.room !== room) this.known = { room, site: readSite(this.state, room, this.actor.now) };
    return this.known.site;
  }

  set site(site: Site) {
    this.known = { room: this.hero.room, site };
    writeSite(this.state, this.hero.room, site);
  }

  say(...blocks: Block[]): void {
    this.blocks.push(...blocks);
  }

  refuse(text: string): void {
    this.say(red(text));
    this.stop = true;
  }

  /** Asks a question whose answers are the next buttons. */
  ask(question: Block, choices: Choice[]): void {
    this.say(question);
    this.offered = [...choices.slice(0, MOST_OFFERED), { label: "Back", value: "never mind" }];
    this.stop = true;
  }

  /** Tells the room what the hero did. `deed` follows their name. */
  announce(deed: string, kind: "move" | "deed" = "deed"): void {
    this.news.push({ room: this.hero.room, text: `${this.actor.name} ${deed}`, kind });
  }
}
