// The database, for a command that works on it beside any running servers.

import { existsSync } from "node:fs";
import { OperatorError } from "../config/operator-error.ts";
import { type DatabaseSetting, readDatabaseSetting } from "../config/settings.ts";
import { Bus } from "../runtime/bus.ts";
import { SYSTEM_CLOCK } from "../runtime/clock.ts";
import { createLog } from "../runtime/log.ts";
import { Outage } from "../runtime/outage.ts";
import { Store } from "../store/store.ts";
import type { Context } from "./context.ts";

/** A command that is run in the wrong folder must not make an empty database and report on that. */
export function existingDatabase(env: NodeJS.ProcessEnv): DatabaseSetting {
  const setting = readDatabaseSetting(env);
  if (setting.engine === "sqlite" && !existsSync(setting.path)) {
    throw new OperatorError(
      `There is no database at ${setting.path}. Set DATABASE_URL, or run this where the server runs.`,
    );
  }
  return setting;
}

export async function withStore(
  { env, stderr }: Context,
  work: (store: Store) => Promise<void>,
  setting = existingDatabase(env),
): Promise<void> {
  const store = await Store.open(setting, {
    bus: new Bus(),
    clock: SYSTEM_CLOCK,
    log: createLog(stderr),
  });
  try {
    await work(store);
  } catch (error) {
    throw error instanceof Outage ? new OperatorError("The database is not answering.") : error;
  } finally {
    await store.close();
  }
}
