// Runs a server until it is signalled, and shuts it down.
import { blameGame } from "../arcade/game-faults.ts";
import { within } from "../runtime/clock.ts";
import { createLog } from "../runtime/log.ts";
import type { Site } from "../site/site.ts";
import { type Context, giveUp } from "./context.ts";

/** Docker sends SIGKILL ten seconds after SIGTERM. */
const STOP_MS = 9500;

export async function serveUntilStopped(describe: () => Promise<Site>, { env }: Context): Promise<void> {
  // The listeners stay: Heroku may send SIGTERM more than once, and a second must not cut the writes short.
  const signalled = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const log = createLog();
  const running = await (await import("../site/serve-site.ts")).serveSite(await describe(), env, log);
  if (running.store) running.store.connection.onRefused = giveUp;
  process.on("uncaughtException", (error) => blameGame(error) || giveUp(error));
  log.info({ signal: await signalled }, "Stopping");
  await within(STOP_MS, running.stop());
  process.exit(0);
}
