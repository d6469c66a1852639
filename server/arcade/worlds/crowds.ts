// Events in crowded places. Handing each to everyone as it comes would cost the square of the crowd, in one
// piece. So they are gathered for a moment, and each person then gets them all in a turn of their own.

import { schedule } from "../../runtime/scheduler.ts";
import type { Scope } from "../../runtime/scope.ts";
import { WORLD_LIMITS } from "./limits.ts";

export class Crowds<Event> {
  private readonly gathered = new Map<string, Event[]>();

  constructor(
    private readonly scope: Scope,
    private readonly peopleIn: (place: string) => { player: string }[],
    private readonly hear: (player: string, events: Event[]) => void,
  ) {}

  tell(place: string, event: Event): void {
    const earlier = this.gathered.get(place);
    if (earlier) return void earlier.push(event);
    const people = this.peopleIn(place);
    const events = [event];
    if (people.length > WORLD_LIMITS.crowd.players) {
      this.gathered.set(place, events);
      this.scope.after(WORLD_LIMITS.crowd.gatherMs, () => this.handOut(place, events));
    } else for (const { player } of people) this.hear(player, events);
  }

  private handOut(place: string, events: Event[]): void {
    this.gathered.delete(place);
    const left = this.peopleIn(place);
    const next = (): void => {
      const person = left.pop();
      if (!person) return;
      this.hear(person.player, events);
      schedule(next);
    };
    schedule(next);
  }
}
