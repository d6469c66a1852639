// What the owner's pages are made from.
import type { Settings } from "../../config/settings.ts";
import type { RunHistory } from "../../hosted/runs/history.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Sessions } from "../../sessions/sessions.ts";
import type { LiveSite } from "../../site/live-site.ts";
import type { Store } from "../../store/store.ts";
import type { Assets } from "../../web/assets.ts";

export interface SiteParts {
  settings: Settings;
  env: NodeJS.ProcessEnv;
  /** The site changes while the server runs, and so each request reads it afresh. */
  live: LiveSite;
  store: Store;
  history: RunHistory;
  /** It closes when the server begins to stop. */
  scope: Scope;
}

export interface OwnerParts extends SiteParts {
  password: string;
  sessions: Sessions;
  assets: Assets;
  /** The server waits for this work before it exits, as for a trial that must take its processes with it. */
  finishBeforeExit<Result>(work: Promise<Result>): Promise<Result>;
}
