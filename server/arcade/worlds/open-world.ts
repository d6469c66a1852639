// Opens a game's shared world for one session.

import { AsyncResource } from "node:async_hooks";
import type { ZodType } from "zod";
import type { Person, World, WorldOptions, WorldState } from "../../games/api/world.ts";
import { Scope, unlessAborted } from "../../runtime/scope.ts";
import { newToken } from "../../runtime/tokens.ts";
import type { ArcadeSession } from "../arcade-session.ts";
import { blameGame } from "../game-faults.ts";
import type { Services } from "../services.ts";
import { Population, type Told, type WorldSession } from "./population.ts";
import { stateOf } from "./state.ts";
import { StoredWorld } from "./stored-world.ts";

const NAMELESS = "Somebody";

/** An event is checked once, however many hear it. */
const checked = new WeakMap<Told, { schema: ZodType; event: unknown }>();

/** The player leaves the world when `scope` closes. */
export function openWorld<Event>(
  session: ArcadeSession,
  scope: Scope,
  options: WorldOptions<Event>,
): World<Event> {
  const { signal } = scope;
  signal.throwIfAborted();
  const { store, clock } = session.services;
  const game = session.place.game ?? "";
  const player = session.player.id;
  if (!session.player.isStored) session.spendQuota();
  session.player.save();
  const { stored, population } = shareOf(session.services, game);
  const shows = (name: string): boolean => !store.bans.has(name);
  const nameNow = (): string => (options.name && shows(options.name) ? options.name : NAMELESS);
  let place: string | undefined;

  function goTo(next: string): void {
    place = next;
    if (!signal.aborted && session.attached) population.goTo({ player, name: nameNow(), place });
  }

  function tell(told: Told): void {
    if (!signal.aborted) population.tell(told);
  }

  const own: WorldSession = { player, awaySince: undefined, hear: listenerFor(options) };
  session.watchAttachment(scope, () => {
    own.awaySince = session.attached ? undefined : clock.now();
    if (place !== undefined) goTo(population.placeOf(player) ?? place);
  });
  population.join(own);
  session.inWorld = true;
  scope.onClose(() => {
    session.inWorld = false;
    population.leave(own);
  });

  return {
    get name() {
      return nameNow();
    },
    async change<Result>(move: (state: WorldState) => Result): Promise<Result> {
      signal.throwIfAborted();
      const context = { player, name: nameNow(), now: clock.now(), shows };
      return unlessAborted(
        signal,
        stored.change(player, (draft) => move(stateOf(draft, context))),
      );
    },
    goTo,
    people(where): Person[] {
      const others = population.people(where, player);
      if (store.bans.isEmpty) return others;
      return others.map((person) => (shows(person.name) ? person : { ...person, name: NAMELESS }));
    },
    tell: (where, event) => tell({ from: player, place: where, event }),
    tellPlayer: (other, event) => tell({ from: player, player: other, event }),
    newInvite() {
      session.spendQuota();
      return newToken();
    },
    urlOf: (invite) => `${session.siteUrl}/play/${game}/${invite}`,
  };
}

/** Gives this server's share of a game's world. The caller must join the population, which ends when its last session leaves. */
function shareOf(services: Services, game: string): { stored: StoredWorld; population: Population } {
  const { store, log, storedWorlds, populations } = services;
  const stored = storedWorlds.get(game) ?? new StoredWorld(store.connection, game);
  storedWorlds.set(game, stored);
  let population = populations.get(game);
  if (!population) {
    const scope = new Scope(services, (error) => log.error({ err: error, game }, "A shared world failed"));
    scope.onClose(() => populations.delete(game));
    population = new Population(game, scope);
    populations.set(game, population);
  }
  return { stored, population };
}

function eventOf<Event>(told: Told, schema: ZodType<Event>): Event | undefined {
  const known = checked.get(told);
  if (known?.schema === schema) return known.event as Event | undefined;
  const event = schema.safeParse(told.event).data;
  checked.set(told, { schema, event });
  return event;
}

/** It runs as the hearer's own game, so that a bug in it does not reach whoever told the event. */
function listenerFor<Event>(options: WorldOptions<Event>): WorldSession["hear"] {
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
