import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { idOf } from "../../server/runtime/tokens.ts";
import { operate } from "../support/operator.ts";
import { openStore, record } from "../support/stores.ts";
import { tempDatabase } from "../support/system.ts";

const undated = (text) => text.replace(/\d{4}-\d\d-\d\d/g, "DATE");

test("the recipes for moderation print what the page says", async () => {
  const url = tempDatabase();
  const store = await openStore(url);
  for (const [player, name, score, city] of [
    [idOf("7Q2M9XK4T0B8RWD5HZ3C"), "Sam", 700, "Lyon"],
    ["3fa2", "Sam", 725, "Cork"],
    ["bbbb", "Troll", 750, "Oslo"],
    ["cccc", "Tr0ll 99", 775, "Oslo"],
  ]) {
    store.players.remember(player, "name", name, () => {});
    await record(store, player, score, { name, details: { city } });
  }
  const recipes = [
    ...readFileSync("docs/moderation.md", "utf8").matchAll(/^\$ termcade (.*)\n((?:[^$`].*\n)*)/gm),
  ];
  expect(recipes).toHaveLength(7);
  for (const [, command, printed] of recipes) {
    const { stdout, stderr } = await operate(url, ...command.split(" "));
    expect(undated(stdout + stderr), command).toBe(undated(printed));
  }
});
