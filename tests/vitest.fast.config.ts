// The games' rules, screens and flows, and the terminal. It needs no build, browser, PostgreSQL or Python.
import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import everything from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...everything.test,
    include: ["tests/{terminal,games}/*.test.ts"],
    // These need a real server or the built package.
    exclude: ["**/*network.test.ts", "**/{example,reference}.test.ts"],
    globalSetup: [],
    // These tests start no process and change no folder, so threads will do, which cost less.
    pool: "threads",
    provide: { programs: {} },
    // Compiling the source is a good part of so short a run, so unchanged files are kept from the last one.
    experimental: { fsModuleCache: true },
    maxWorkers: Math.min(4, availableParallelism()),
  },
});
