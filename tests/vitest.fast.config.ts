// Rules, screens and flows: no browser, PostgreSQL, Python or packaging.
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import everything from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...everything.test,
    include: ["tests/{terminal,games,arcade}/*.test.ts"],
    globalSetup: "tests/support/build.ts",
    provide: { programs: {} },
    maxWorkers: Math.min(4, availableParallelism()),
  },
});
