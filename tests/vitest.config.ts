import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/global-setup.ts",
    maxWorkers: 4,
    // The server is loaded once for each worker, and not for each file. So no test may leave state in a module.
    isolate: false,
    // Tests wait for conditions. These only say when to give up on one.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 50 } },
  },
});
