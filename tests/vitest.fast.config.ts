// Rules, screens and flows: no browser, PostgreSQL, Python or packaging.
import { defineConfig } from "vitest/config";
import everything from "./vitest.config.ts";

export default defineConfig({
  test: {
    ...everything.test,
    include: ["tests/{terminal,games,arcade}/*.test.ts"],
    globalSetup: "tests/support/build.ts",
    provide: { programs: {} },
    // Loading the server once for each worker, and not for each file, saves a third of the time.
    isolate: false,
  },
});
