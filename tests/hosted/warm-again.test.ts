// The tests of hosted programs that a warm start could change, once more with every program warm.
import { describe } from "vitest";
import { starts } from "../support/system.ts";

const FILES = [
  "input",
  "endings",
  "windows",
  "terminal-cases",
  "limits",
  "host",
  "own-files",
  "scores",
  "lasting",
];

starts.warm = true;
describe.skipIf(process.platform !== "linux").each(FILES)("%s, warm", async (name) => {
  await import(`./${name}.test.ts`);
});
