// Whatever the prose of either dungeon mentions has an answer. Both are here, so that the tagger is loaded once.
import { describe, expect, test } from "vitest";
import { outline } from "../../server/games/adventure/index.ts";
import { PLACES, START } from "../../server/games/deeps/world/atlas.ts";
import { sceneryOf } from "../../server/games/deeps/world/details.ts";
import { characterIn } from "../../server/games/dungeon/characters.ts";
import { MONSTERS } from "../../server/games/dungeon/monsters.ts";
import { ROOMS } from "../../server/games/dungeon/rooms.ts";
import { nounsHere } from "../../server/games/dungeon/situation.ts";
import { ALL_THINGS, THINGS } from "../../server/games/dungeon/things.ts";
import { unanswered } from "../support/mentions.ts";
import { inRoom, type } from "./dungeon-player.ts";

describe("in the dungeon, everything that is mentioned has an answer", () => {
  const NOTHING_TO_SEE =
    "years excitement feeling size end moment thousands hour age work nobody spring pause duty state heart day manners heat".split(
      " ",
    );
  const MISTAKEN_FOR_NOUNS =
    "here having left upward past swap lie has hold looks overhead enough wobbles rears".split(" ");
  // "Room" is answered by `look`.
  const ALLOWED = [...NOTHING_TO_SEE, ...MISTAKEN_FOR_NOUNS, "room"];

  test("in a room", () => {
    const gaps = ROOMS.flatMap(({ text }, room) =>
      unanswered(`${text} ${characterIn(room)?.seen ?? ""}`, nounsHere(inRoom(room)), ALLOWED),
    );
    expect(gaps).toEqual([]);
  });

  test("of a monster or a thing", () => {
    for (const [monster, { arrives }] of Object.entries(MONSTERS))
      expect(unanswered(arrives, nounsHere(inRoom(7, { monster })), ALLOWED)).toEqual([]);
    for (const thing of ALL_THINGS)
      expect(unanswered(THINGS[thing].taken, nounsHere(inRoom(7, { carried: [thing] })), ALLOWED)).toEqual(
        [],
      );
  });

  test("and no feature hides another, or shares its answer", () => {
    const hidden = ROOMS.flatMap(({ features }, room) =>
      features
        .filter(({ names, look }) => type(inRoom(room), `x ${names[0]}`).text !== look)
        .map(({ the }) => the),
    );
    expect(hidden).toEqual([]);
    const looks = ROOMS.flatMap(({ features }) => features.map(({ look }) => look));
    expect(new Set(looks).size).toBe(looks.length);
  });

  test("and what an answer mentions in passing is not denied", () => {
    const denied = ROOMS.flatMap(({ features }, room) => {
      const words = unanswered(features.map(({ look }) => look).join(" "), nounsHere(inRoom(room)));
      return words.filter((word) => type(inRoom(room), `x ${word}`).text.includes("no such thing"));
    });
    expect(denied).toEqual([]);
  });
});

/** Words that cannot be looked at, and words that the tagger mistakes for nouns. */
const NOT_THINGS =
  `everything something anything nothing somebody someone anyone everybody nobody all here there
  years time times minutes week january past while order size sight side sides directions way height attention dream
  things self air pony foot head smell forth round in go lie lies stops groaning points comes says is has overhead
  shifts groans ajar stand tower rise biscuity brothers home mouth east inside back on having`.split(/\s+/);

test("in the Deeps, every noun that a description mentions has an answer", () => {
  const missing = [...PLACES.values()].flatMap(({ id, texts: scenes, change, local, scenery, floor }) => {
    const names = [local?.names ?? "", id === START ? "notice board" : ""];
    const scope = [
      ...scenery,
      ...sceneryOf(outline(floor.details)),
      ...names.map((all) => ({ names: all.split("/") })),
    ];
    const texts = [
      ...scenes.map(({ text }) => text),
      change?.before,
      change?.after,
      local?.seen,
      local?.afterwards?.seen,
    ];
    return unanswered(texts.join(" "), scope)
      .filter((noun) => !NOT_THINGS.includes(noun))
      .map((noun) => `${id}: ${noun}`);
  });
  expect(missing).toEqual([]);
});
