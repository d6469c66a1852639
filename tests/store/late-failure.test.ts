import { expect, test, vi } from "vitest";
import { LIMITS } from "../../server/config/limits.ts";
import { Outage } from "../../server/runtime/outage.ts";
import { Connection } from "../../server/store/connection.ts";
import { MemoryEngine } from "../../server/testing/memory-engine.ts";
import { TestClock } from "../support/clock.ts";

test("a query that fails after its outage is over begins no other", async () => {
  const engine = Object.assign(new MemoryEngine(), { connections: 2, faultOf: () => "outage" });
  const clock = new TestClock();
  const connection = new Connection(engine, { clock, log: { error() {}, info() {} } });
  await connection.open();
  let giveUp;
  const hung = connection.run(() => new Promise((_, reject) => (giveUp = reject)));
  await expect(connection.run(() => Promise.reject(new Error("timeout")))).rejects.toThrow(Outage);
  await clock.advance(LIMITS.databaseRetryMs);
  await vi.waitUntil(() => connection.up, 30_000);
  giveUp(new Error("timeout"));
  await expect(hung).rejects.toThrow(Outage);
  expect(connection).toMatchObject({ up: true, errors: 1 });
  await connection.close();
});
