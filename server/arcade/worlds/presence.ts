// Who is where in one game's world, on every server, and the events that they tell each other. None of it is
// stored, and any message between servers may be lost: the next roll call puts that right.
import type { Person } from "../../games/api/world.ts";
import type { Bus } from "../../runtime/bus.ts";
import { type Clock, every } from "../../runtime/clock.ts";
import { newToken } from "../../runtime/tokens.ts";
import { Crowds } from "./crowds.ts";
import { Roster, type Whereabouts } from "./roster.ts";

/** Messages to other servers are gathered for this long. */
const GATHER_MS = 20;
const ROLL_CALL_MS = 5000;
/** A server that has said nothing for this long has gone, and its players with it. */
const SILENCE_MS = 2 * ROLL_CALL_MS + 2000;
/** A reload is shorter than this, so nobody sees it. */
const AWAY_MS = 10_000;

/** For the others in a place, or for one player. */
export type Told = { from: string; event: unknown } & ({ place: string } | { player: string });

/** One tab in the world. */
export interface Member {
  player: string;
  /** When its browser went, if that is gone. */
  awaySince: number | undefined;
  hear(told: Told[]): void;
}

interface Message {
  server: string;
  /** Who has moved. In a roll call, everyone on that server. */
  people: Whereabouts[];
  left: string[];
  told: Told[];
  rollCall?: true;
  /** The sender has had nobody in the world, and wants a roll call. */
  hello?: true;
}

export class Presence {
  private readonly server = newToken();
  private readonly topic: string;
  private readonly roster = new Roster();
  /** This server's tabs, by player. */
  private readonly members = new Map<string, Member[]>();
  private readonly lastHeard = new Map<string, number>();
  private readonly crowds: Crowds<Told>;
  private outgoing: Message | undefined;
  /** What runs only while this server has someone in the world. */
  private running: (() => void)[] = [];

  constructor(
    game: string,
    private readonly bus: Bus,
    private readonly clock: Clock,
  ) {
    this.topic = `world:${game}`;
    this.crowds = new Crowds(
      clock,
      (place) => this.roster.list(place),
      (player, told) => this.handTo(player, told),
    );
  }

  join(member: Member): void {
    if (this.members.size === 0) this.start();
    this.members.set(member.player, [...(this.members.get(member.player) ?? []), member]);
  }

  leave(member: Member): void {
    const { player } = member;
    const others = this.members.get(player)?.filter((other) => other !== member) ?? [];
    if (others.length > 0) return void this.members.set(player, others);
    this.members.delete(player);
    this.unlist(player);
    if (this.members.size === 0) this.stop();
  }

  /** All of a player's tabs are where the latest of them went. */
  goTo(person: Person): void {
    const known = this.roster.find(person.player);
    const whereabouts = { ...person, since: Math.max(this.clock.now(), (known?.since ?? 0) + 1) };
    const unchanged = known?.place === person.place && known.name === person.name;
    if (unchanged && this.roster.isOn(this.server, person.player)) return;
    this.roster.put(this.server, whereabouts);
    this.gather().people.push(whereabouts);
  }

  placeOf(player: string): string | undefined {
    return this.roster.find(player)?.place;
  }

  people(place?: string, except?: string): Person[] {
    const excepted = except && this.roster.find(except);
    return this.roster.list(place).filter((person) => person !== excepted);
  }

  tell(told: Told): void {
    this.gather().told.push(told);
    this.deliver(told);
  }

  private start(): void {
    this.running = [
      this.bus.subscribe<Message>(this.topic, (message) => this.receive(message)),
      every(this.clock, ROLL_CALL_MS, () => this.callRoll()),
    ];
    this.gather().hello = true;
    this.send();
  }

  private stop(): void {
    this.send();
    for (const stop of this.running.splice(0)) stop();
    for (const server of this.lastHeard.keys()) this.roster.replace(server, []);
    this.lastHeard.clear();
  }

  private unlist(player: string): void {
    this.roster.remove(this.server, player);
    const message = this.gather();
    message.people = message.people.filter((person) => person.player !== player);
    message.left.push(player);
  }

  private callRoll(): void {
    const now = this.clock.now();
    for (const [server, heard] of this.lastHeard) {
      if (now - heard < SILENCE_MS) continue;
      this.lastHeard.delete(server);
      this.roster.replace(server, []);
    }
    for (const [player, tabs] of this.members) {
      const away = tabs.every(({ awaySince = now }) => now - awaySince >= AWAY_MS);
      if (away) this.roster.remove(this.server, player);
    }
    this.gather().rollCall = true;
  }

  private gather(): Message {
    if (!this.outgoing) setTimeout(() => this.send(), GATHER_MS).unref();
    this.outgoing ??= { server: this.server, people: [], left: [], told: [] };
    return this.outgoing;
  }

  private send(): void {
    const { outgoing, bus } = this;
    this.outgoing = undefined;
    if (outgoing?.rollCall && bus.relay) outgoing.people = this.roster.on(this.server);
    if (outgoing) bus.relay?.(this.topic, outgoing);
  }

  private receive({ server, people, left, told, rollCall, hello }: Message): void {
    this.lastHeard.set(server, this.clock.now());
    for (const player of left) this.roster.remove(server, player);
    if (rollCall) this.roster.replace(server, people);
    else for (const person of people) this.roster.put(server, person);
    for (const each of told) this.deliver(each);
    if (!hello) return;
    this.gather().rollCall = true;
    this.send();
  }

  private deliver(told: Told): void {
    if ("player" in told) this.handTo(told.player, [told]);
    else this.crowds.tell(told.place, told);
  }

  /** Nobody hears what they told a place themselves. */
  private handTo(player: string, told: Told[]): void {
    const tabs = this.members.get(player) ?? [];
    const news = tabs.length > 0 ? told.filter((each) => each.from !== player || "player" in each) : [];
    if (news.length > 0) for (const member of tabs) member.hear(news);
  }
}
