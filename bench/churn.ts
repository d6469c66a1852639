// 100,000 sessions come and go, and memory should return to its level.
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../server/config/limits.ts";
import { Bot, inTurns } from "./bot.ts";
import { progress, result } from "./report.ts";
import { type Server, startArcade } from "./servers.ts";

const SESSIONS = 100_000;
const TOKEN = "bench";
/** After the last session has expired, for the server to notice and give memory back. */
const SETTLE_MS = 30_000;

async function memoryOf(server: Server): Promise<{ resident: number; heap: number }> {
  const response = await fetch(`http://127.0.0.1:${server.port}/metrics`, {
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  const heap = Number(/^nodejs_heap_size_used_bytes (\d+)/m.exec(await response.text())?.[1]) / 2 ** 20;
  return { resident: server.residentMb(), heap };
}

/** Sessions linger for minutes, so this returns the function that waits them out and reports. */
export async function startChurn(database: string): Promise<() => Promise<void>> {
  const server = await startArcade(database, { METRICS_TOKEN: TOKEN });
  const before = await memoryOf(server);
  await inTurns(SESSIONS, 50, async (number) => {
    if (number % 20_000 === 0) progress(`Churn: ${number} of ${SESSIONS} have come and gone`);
    const bot = new Bot(number);
    await bot.connect(server.port);
    await bot.play(1);
    bot.line.close();
  });
  const peak = await memoryOf(server);
  const settled = sleep(LIMITS.detachedGameMs + SETTLE_MS);
  return async () => {
    progress("Churn: waiting for the last detached sessions to expire");
    await settled;
    const after = await memoryOf(server);
    for (const kind of ["heap", "resident"] as const) {
      const course = `${before[kind].toFixed(0)} MB before, ${peak[kind].toFixed(0)} MB as the last one left`;
      result(
        `After 100,000 came and went: ${kind}`,
        `${after[kind].toFixed(0)} MB`,
        course,
        "within 25% of before",
        after[kind] <= before[kind] * 1.25,
      );
    }
    await server.stop();
  };
}
