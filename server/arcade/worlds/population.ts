// Who is where in one game's world, on every server, and the events that they tell each other. None of it is
// stored, and any message between servers may be lost: the next roll call puts that right.
import type { Person } from "../../games/api/world.ts";
import { SYSTEM_CLOCK } from "../../runtime/clock.ts";
import { Presence } from "../../runtime/presence.ts";
import { schedule } from "../../runtime/scheduler.ts";
import type { Scope } from "../../runtime/scope.ts";
import { WORLD_LIMITS } from "./limits.ts";
import { Roster, type Whereabouts } from "./roster.ts";

/** An event for the others in a place, or for one player. */
export type Told = { from: string; event: unknown } & ({ place: string } | { player: string });

/** One session in the world. */
export interface WorldSession {
  player: string;
  /** When its browser went, if that is gone. */
  awaySince: number | undefined;
  hear(told: Told[]): void;
}

/** What has happened on one server since its last message. */
interface News {
  server: string;
  moved: Whereabouts[];
  left: string[];
  told: Told[];
}

/** This server's share of one world. It lasts from when its first session joins until its last one leaves. */
export class Population {
  private readonly topic: string;
  private readonly roster = new Roster();
  /** These are this server's sessions, by player. */
  private readonly sessions = new Map<string, WorldSession[]>();
  /** Each server announces all of its players, which is the roll call. */
  private readonly servers: Presence<Whereabouts[]>;
  /** These are the events that wait to be handed out in each crowded place. */
  private readonly gathered = new Map<string, Told[]>();
  private outgoing: News | undefined;

  /** It closes `scope` when the last session has left. */
  constructor(
    game: string,
    private readonly scope: Scope,
  ) {
    this.topic = `world-news:${game}`;
    this.servers = new Presence<Whereabouts[]>(scope, this.topic, {
      own: () => this.roster.on(this.servers.id),
      listen: {
        silenceMs: WORLD_LIMITS.silenceMs,
        onReport: (server, people = []) => this.roster.replace(server, people),
      },
    });
    scope.subscribe<News>(this.topic, (news) => this.receive(news));
    scope.every(WORLD_LIMITS.rollCallMs, () => this.callRoll());
    this.servers.greet();
  }

  join(session: WorldSession): void {
    this.sessions.set(session.player, [...(this.sessions.get(session.player) ?? []), session]);
  }

  leave(session: WorldSession): void {
    const { player } = session;
    const others = this.sessions.get(player)?.filter((other) => other !== session) ?? [];
    if (others.length > 0) return void this.sessions.set(player, others);
    this.sessions.delete(player);
    this.roster.remove(this.servers.id, player);
    const news = this.gather();
    news.moved = news.moved.filter((person) => person.player !== player);
    news.left.push(player);
    if (this.sessions.size > 0) return;
    this.send();
    this.scope.close();
  }

  /** All of a player's tabs are where the latest of them went. */
  goTo({ player, name, place }: Person): void {
    const known = this.roster.find(player);
    const unchanged = known?.place === place && known.name === name;
    if (unchanged && this.roster.isOn(this.servers.id, player)) return;
    const since = Math.max(this.scope.runtime.clock.now(), (known?.since ?? 0) + 1);
    // The fields are named, since V8 gives each `{ ...person, since }` a shape of its own, and a crowd is then slow to read.
    const whereabouts = { player, name, place, since };
    this.roster.put(this.servers.id, whereabouts);
    this.gather().moved.push(whereabouts);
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

  private callRoll(): void {
    const now = this.scope.runtime.clock.now();
    for (const [player, sessions] of this.sessions) {
      const away = sessions.every(({ awaySince = now }) => now - awaySince >= WORLD_LIMITS.awayMs);
      if (away) this.roster.remove(this.servers.id, player);
    }
    this.servers.announce();
  }

  private gather(): News {
    // The pause bounds the traffic between servers, so it goes by real time.
    if (!this.outgoing) this.scope.after(WORLD_LIMITS.relayMs, () => this.send(), SYSTEM_CLOCK);
    this.outgoing ??= { server: this.servers.id, moved: [], left: [], told: [] };
    return this.outgoing;
  }

  private send(): void {
    if (this.outgoing) this.scope.runtime.bus.relay?.(this.topic, this.outgoing);
    this.outgoing = undefined;
  }

  private receive({ server, moved, left, told }: News): void {
    for (const player of left) this.roster.remove(server, player);
    // Only a server that is known to be there can be missed later, and take its players with it.
    if (this.servers.has(server)) for (const person of moved) this.roster.put(server, person);
    for (const each of told) this.deliver(each);
  }

  private deliver(told: Told): void {
    if ("player" in told) this.handTo(told.player, [told]);
    else this.tellPlace(told.place, told);
  }

  /**
   * In a crowd, handing each event to everyone as it comes would cost the square of the crowd, in one piece.
   * So events are gathered there for a moment, and each person then gets them all in a turn of their own.
   */
  private tellPlace(place: string, told: Told): void {
    const earlier = this.gathered.get(place);
    if (earlier) return void earlier.push(told);
    const [people, events] = [this.roster.list(place), [told]];
    if (people.length > WORLD_LIMITS.crowd.players) {
      this.gathered.set(place, events);
      this.scope.after(WORLD_LIMITS.crowd.gatherMs, () => {
        this.gathered.delete(place);
        this.handInTurns(this.roster.list(place), events);
      });
    } else for (const { player } of people) this.handTo(player, events);
  }

  private handInTurns(people: Person[], told: Told[]): void {
    const person = people.pop();
    if (!person) return;
    this.handTo(person.player, told);
    schedule(() => this.handInTurns(people, told));
  }

  /** Nobody hears what they told a place themselves. */
  private handTo(player: string, told: Told[]): void {
    const sessions = this.sessions.get(player) ?? [];
    const news = sessions.length > 0 ? told.filter((each) => each.from !== player || "player" in each) : [];
    if (news.length > 0) for (const session of sessions) session.hear(news);
  }
}
