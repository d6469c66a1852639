// The people in a world, by place, and which servers vouch for each.
import type { Person } from "../../games/api/world.ts";

export interface Whereabouts extends Person {
  /** When they went there. Of two reports, the later one holds. */
  since: number;
}

export class Roster {
  private readonly people = new Map<string, Whereabouts>();
  private readonly places = new Map<string, Map<string, Whereabouts>>();
  private readonly servers = new Map<string, Set<string>>();

  find(player: string): Whereabouts | undefined {
    return this.people.get(player);
  }

  isOn(server: string, player: string): boolean {
    return this.servers.get(server)?.has(player) ?? false;
  }

  on(server: string): Whereabouts[] {
    return [...(this.servers.get(server) ?? [])].flatMap((player) => this.people.get(player) ?? []);
  }

  /** In a place, they are in the order in which they came. */
  list(place?: string): Whereabouts[] {
    return [...((place === undefined ? this.people : this.places.get(place))?.values() ?? [])];
  }

  put(server: string, person: Whereabouts): void {
    const { player, place, since } = person;
    this.servers.set(server, (this.servers.get(server) ?? new Set<string>()).add(player));
    if (since <= (this.people.get(player)?.since ?? -1)) return;
    this.takeOut(player);
    this.people.set(player, Object.freeze(person));
    this.places.set(place, (this.places.get(place) ?? new Map<string, Whereabouts>()).set(player, person));
  }

  remove(server: string, player: string): void {
    const players = this.servers.get(server);
    if (players?.delete(player) && players.size === 0) this.servers.delete(server);
    if (![...this.servers.values()].some((others) => others.has(player))) this.takeOut(player);
  }

  /** These are all the people that the server has. */
  replace(server: string, people: Whereabouts[]): void {
    const staying = new Set(people.map(({ player }) => player));
    for (const player of this.servers.get(server) ?? [])
      if (!staying.has(player)) this.remove(server, player);
    for (const person of people) this.put(server, person);
  }

  private takeOut(player: string): void {
    const place = this.people.get(player)?.place;
    if (place === undefined) return;
    this.people.delete(player);
    const there = this.places.get(place);
    if (there?.delete(player) && there.size === 0) this.places.delete(place);
  }
}
