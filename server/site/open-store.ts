// Opens the database that a site needs, where none of its programs can reach it.
import { lasts } from "../config/platform.ts";
import {
  type DatabaseSetting,
  databaseVariable,
  readDatabaseSetting,
  type Settings,
} from "../config/settings.ts";
import { isWiped } from "../hosted/files/unasked.ts";
import { needsStore, type ProgramSpec } from "../hosted/spec.ts";
import type { Runtime } from "../runtime/scope.ts";
import { Store } from "../store/store.ts";
import type { Engine } from "../store/tables.ts";
import type { Site } from "./site.ts";

export interface OpenStore {
  store: Store | undefined;
  /** There may be a database and no store, since PostgreSQL also lets watchers be on another server. */
  database: DatabaseSetting | undefined;
}

export async function openStore(
  site: Site,
  env: NodeJS.ProcessEnv,
  { platform }: Settings,
  runtime: Runtime,
  engine?: Engine,
): Promise<OpenStore> {
  if (!usesStore(site, env)) {
    // DATABASE_URL may be the program's own, so it is not even read.
    const given = databaseVariable(env) !== "DATABASE_URL";
    return { store: undefined, database: given ? readDatabaseSetting(env) : undefined };
  }
  let database = readDatabaseSetting(env);
  if (database.engine === "sqlite") {
    const { shelter } = await import("../store/sqlite-shelter.ts");
    const reachable = site.programs.flatMap(({ spec }) => reachOf(spec));
    database = await shelter(database, { env, platform, reachable, log: runtime.log });
  }
  const store = await (engine ? Store.on(engine, runtime) : Store.open(database, runtime));
  if (database.engine === "sqlite" && !lasts(database.path, platform)) store.wiped = platform?.wiped;
  await store.startUpkeep();
  return { store, database };
}

export function usesStore({ home }: Site, env: NodeJS.ProcessEnv): boolean {
  if (!home || needsStore(home.spec) || env.OWNER_PASSWORD?.trim()) return true;
  // Files are kept unasked on a disk that is wiped, but only in a database that is surely Termcade's.
  return databaseVariable(env) !== "DATABASE_URL" && isWiped(home.spec, env);
}

/** Lists the folders in which a program may open any file. */
export function reachOf(spec: ProgramSpec): string[] {
  return [spec.folder, ...spec.allow];
}
