import { expect, test } from "vitest";
import { withPlugins } from "../../server/hosted/plugins.ts";

const fail = async () => {
  throw new Error("broken");
};

test.each([
  ["another plugin cannot prepare it", fail, async () => expect.unreachable()],
  ["its process cannot be started", async () => async () => {}, fail],
  ["another plugin cannot release it", async () => fail, async () => {}],
])("a run gives back what a slow plugin gave it when %s", async (_, prepare, run) => {
  let released = 0;
  const slow = { prepare: () => new Promise((resolve) => setImmediate(resolve, async () => released++)) };
  await expect(withPlugins([{ prepare }, slow], {}, {}, run)).rejects.toThrow("broken");
  expect(released).toBe(1);
});
