// One tab's stay in a game's shared world.
import { AsyncResource } from "node:async_hooks";
import type { ZodType } from "zod";
import type { Person, World, WorldOptions, WorldState } from "../../games/api/world.ts";
import { unlessAborted } from "../../runtime/abort.ts";
import { newToken } from "../../runtime/tokens.ts";
import { blameGame } from "../game-faults.ts";
import type { Visit } from "../visit.ts";
import type { Member, Told } from "./presence.ts";
import { stateOf } from "./state.ts";

const NAMELESS = "Somebody";

/** An event is checked once, however many hear it. */
const checked = new WeakMap<Told, { schema: ZodType; event: unknown }>();

/** The player leaves the world when `signal` is aborted. */
export function openWorld<Event>(
  visit: Visit,
  signal: AbortSignal,
  options: WorldOptions<Event>,
): World<Event> {
  signal.throwIfAborted();
  const { store, clock, worlds } = visit.services;
  const game = visit.place.game ?? "";
  const player = visit.player.id;
  const { stored, presence } = worlds.of(game);
  const shows = (name: string): boolean => !store.bans.has(name);
  const nameNow = (): string => (options.name && shows(options.name) ? options.name : NAMELESS);
  let place: string | undefined;

  function goTo(next: string): void {
    place = next;
    if (!signal.aborted && visit.attached) presence.goTo({ player, name: nameNow(), place });
  }

  function tell(told: Told): void {
    if (!signal.aborted) presence.tell(told);
  }

  if (!visit.player.isStored) visit.spendQuota();
  visit.player.save();
  const member: Member = { player, awaySince: undefined, hear: listenerFor(options) };
  const stopWatching = visit.watchPresence(() => {
    member.awaySince = visit.attached ? undefined : clock.now();
    if (place !== undefined) goTo(presence.placeOf(player) ?? place);
  });
  presence.join(member);
  visit.inWorld = true;
  signal.addEventListener("abort", () => {
    visit.inWorld = false;
    stopWatching();
    presence.leave(member);
  });

  return {
    get name() {
      return nameNow();
    },
    async change<Result>(move: (state: WorldState) => Result): Promise<Result> {
      signal.throwIfAborted();
      const mover = { player, name: nameNow(), now: clock.now(), shows };
      return unlessAborted(
        signal,
        stored.change(player, (draft) => move(stateOf(draft, mover))),
      );
    },
    goTo,
    people(where): Person[] {
      const others = presence.people(where, player);
      if (store.bans.isEmpty) return others;
      return others.map((person) => (shows(person.name) ? person : { ...person, name: NAMELESS }));
    },
    tell: (where, event) => tell({ from: player, place: where, event }),
    tellPlayer: (other, event) => tell({ from: player, player: other, event }),
    newInvite() {
      visit.spendQuota();
      return newToken();
    },
    urlOf: (invite) => `${visit.siteUrl}/play/${game}/${invite}`,
  };
}

function eventOf<Event>(told: Told, schema: ZodType<Event>): Event | undefined {
  const known = checked.get(told);
  if (known?.schema === schema) return known.event as Event | undefined;
  const event = schema.safeParse(told.event).data;
  checked.set(told, { schema, event });
  return event;
}

/** It runs as the hearer's own game, so that a bug in it does not reach whoever told the event. */
function listenerFor<Event>(options: WorldOptions<Event>): Member["hear"] {
  const schema = options.events;
  return AsyncResource.bind((news: Told[]) => {
    try {
      for (const told of news) {
        const event = eventOf(told, schema);
        if (event !== undefined) options.hear(event, told.from);
      }
    } catch (error) {
      blameGame(error);
    }
  });
}
