// `termcade/server`: starts and stops a site from code.
import { blameGame } from "../arcade/game-faults.ts";
import type { Game } from "../games/api/game.ts";
import { createLog } from "../runtime/log.ts";
import { withInstalled } from "../setup/install/installed.ts";
import { describeSite } from "./describe.ts";
import type { ENTRY_KEYS, Given, PROGRAM_OPTIONS } from "./options.ts";
import { serveSite } from "./serve-site.ts";

/** A `[[program]]` of termcade.toml, with the same keys. */
export interface ProgramDescription extends Given<typeof ENTRY_KEYS & typeof PROGRAM_OPTIONS> {
  id: string;
  folder: string;
}

export interface SiteDescription {
  title?: string;
  /** Each is a game, the id of a built-in one, or the path of a module. The default is all the built-in games. */
  games?: (Game | string)[];
  programs?: ProgramDescription[];
  /** These keys hold for each program that does not give its own. */
  defaults?: Partial<Omit<ProgramDescription, "id">>;
  /** What the site's own address shows. The default is the lobby. */
  home?: "lobby" | "gallery";
  /** The settings, such as `PORT` and `DATABASE_URL`, are read from here. The default is `process.env`. */
  env?: Record<string, string | undefined>;
  /** This is given the log's JSON lines. The default is standard output. */
  log?: { write(line: string): void };
}

export interface StartedSite {
  port: number;
  /** Writes everything that waits, tells the visitors, and frees every resource. */
  stop(): Promise<void>;
}

/** Resolves once it listens. Rejects with a one-line message for a mistake in the description or the settings. */
export async function startSite({
  env = process.env,
  log,
  programs,
  ...rest
}: SiteDescription = {}): Promise<StartedSite> {
  const site = withInstalled(await describeSite({ ...rest, program: programs }, process.cwd()));
  const running = await serveSite(site, env, createLog(log));
  return { port: running.port, stop: () => running.stop() };
}

/**
 * Call this from a listener of `uncaughtException`. If the error came from a game's own timer or promise, that
 * session gets an apology and this returns true.
 */
export function handleGameFault(error: unknown): boolean {
  return blameGame(error);
}
