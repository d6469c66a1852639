import { expect, test } from "vitest";
import * as api from "../../server/games/api/index.ts";
import { declarations, reference } from "./reference.ts";

test("the reference shows the public names as they are", async () => {
  const shown = declarations().map(({ name }) => name);
  expect(Object.keys(api).filter((name) => !shown.includes(name))).toEqual(["z"]);
  await expect(reference()).toMatchFileSnapshot("../../docs/game-api.md");
});

test("every public name and member has a doc comment", () => {
  const bare = declarations()
    .flatMap((each) => [each, ...each.members])
    .filter(({ comment }) => !comment);
  expect(bare.map(({ code }) => code)).toEqual([]);
});
