import { expect, test } from "vitest";
import { waysOut } from "../../server/games/adventure/index.ts";
import { FLOORS, PLACES, START } from "../../server/games/deeps/world/atlas.ts";
import { MONSTERS } from "../../server/games/deeps/world/monsters.ts";
import { QUESTS } from "../../server/games/deeps/world/quests.ts";
import { THINGS } from "../../server/games/deeps/world/things.ts";
import { TOWN } from "../../server/games/deeps/world/town.ts";
import { World } from "./deeps-players.ts";

const places = [...PLACES.values()];
const OPPOSITE = { north: "south", south: "north", east: "west", west: "east", up: "down", down: "up" };

function scenesOf({ scenery, local, actions = [], hidden }) {
  const examined = scenery.map(({ scenes }) => scenes);
  return [...examined, local?.talk ?? [], ...actions.map(({ scenes }) => scenes), hidden ?? []].flat();
}

test("there are at least 60 rooms, each drawn once on its floor's plan and with its own words", () => {
  const drawn = FLOORS.flatMap(({ plan }) => plan.join(" ").match(/[a-z]+/g));
  expect(new Set(drawn)).toEqual(new Set(PLACES.keys()));
  expect(new Set(drawn).size).toBe(drawn.length);
  expect(places.length).toBeGreaterThanOrEqual(60);
  expect(places.filter(({ column }) => !Number.isInteger(column))).toEqual([]);
  expect(new Set(places.flatMap(({ name, text }) => [name, text])).size).toBe(places.length * 2);
});

test("every exit leads somewhere and back, and every room can be reached", () => {
  const reached = new Set([START]);
  for (const id of reached)
    for (const way of waysOut(PLACES.get(id))) {
      const next = PLACES.get(id).exits[way];
      expect(PLACES.get(next)?.exits[OPPOSITE[way]], `${way} from ${id}`).toBe(id);
      reached.add(next);
    }
  expect(reached.size).toBe(places.length);
});

test("the town is safe, and each floor below has a guardian, a resting place and four kinds of monster", () => {
  for (const floor of FLOORS) {
    const rooms = Object.values(floor.rooms);
    const kinds = [...new Set(rooms.map(({ monster }) => MONSTERS[monster]).filter(Boolean))];
    expect(kinds.filter(({ guardian }) => guardian)).toHaveLength(floor === TOWN ? 0 : 1);
    expect(kinds.filter(({ proper }) => !proper)).toHaveLength(floor === TOWN ? 0 : 4);
    expect(rooms.filter(({ rest }) => rest)).toHaveLength(1);
  }
});

test("no two monsters have the same traits and moves", () => {
  const ways = Object.values(MONSTERS).map(({ traits, moves }) =>
    [...traits, ...new Set(moves.map(({ kind, effect }) => effect ?? kind).toSorted())].join(),
  );
  expect(new Set(ways).size).toBe(ways.length);
});

test("examining a thing by any of its names gives its own answer", () => {
  const wrong = [];
  for (const { id, scenery, local } of places) {
    const hero = new World().join("Sam", { room: id });
    const people = local ? [{ names: local.names.split("/"), scenes: [{ text: local.look }] }] : [];
    for (const { names, scenes } of [...scenery, ...people]) {
      const texts = scenes.map(({ text }) => text);
      for (const name of names) {
        const screen = hero.type(`examine ${name}`);
        if (!texts.some((text) => screen.includes(text))) wrong.push(`${id}: ${name}`);
      }
    }
  }
  expect(wrong).toEqual([]);
});

test("whatever is hidden is found by searching the thing that it is in, once", () => {
  for (const { id, hidden } of places.filter((place) => place.hidden)) {
    const hero = new World().join("Sam", { room: id });
    expect(hero.type("search ceiling")).not.toContain(hidden.text);
    expect(hero.type(`search ${hidden.within}`)).toContain(hidden.text);
    expect(hero.type("search")).toContain("already");
  }
});

test("every flag that is needed can be had, and every thing can be come by", () => {
  const scenes = places.flatMap(scenesOf);
  const had = [
    ...scenes.map(({ sets }) => sets),
    ...places.flatMap(({ id, monster }) => [`seen:${id}`, monster && `beat:${id}`]),
  ];
  const needed = [
    ...scenes.flatMap(({ needs = [] }) => needs),
    ...places.flatMap(({ gate, change, actions = [] }) => [
      gate?.needs,
      change?.flag,
      ...actions.map(({ until }) => until),
    ]),
    ...QUESTS.flatMap(({ heard = [], steps }) => [...heard, ...steps.map(({ flag }) => flag)]),
  ];
  expect(needed.filter((flag) => flag && !had.includes(flag))).toEqual([]);
  const given = scenes.flatMap(({ gives = [] }) => gives);
  expect(Object.keys(THINGS).filter((id) => THINGS[id].stocked === undefined && !given.includes(id))).toEqual(
    [],
  );
});
