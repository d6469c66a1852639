import { onTestFinished } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";

/** Changes limits for one test, and for the servers that it starts in its own process. */
export function withLimits(changes, table = LIMITS) {
  const before = { ...table };
  Object.assign(table, changes);
  onTestFinished(() => void Object.assign(table, before));
}
