// The games' rules, screens and flows, and the terminal. It needs no browser, PostgreSQL, Python or packaging.
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import everything from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...everything.test,
    include: ["tests/{terminal,games}/*.test.ts"],
    exclude: ["**/*network.test.ts"],
    globalSetup: "tests/support/build.ts",
    provide: { programs: {} },
    // Compiling the source is a good part of so short a run, so unchanged files are kept from the last one.
    experimental: { fsModuleCache: true },
    maxWorkers: Math.min(4, availableParallelism()),
  },
});
