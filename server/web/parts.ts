// What the routes and the gateway of one server share.
import type { Settings } from "../config/settings.ts";
import type { Runtime } from "../runtime/scope.ts";
import type { Sessions } from "../sessions/sessions.ts";
import type { Assets } from "./assets.ts";
import type { Metrics } from "./metrics.ts";
import type { Pages } from "./pages.ts";
import type { SiteCode } from "./site-code.ts";

export interface WebParts extends Runtime {
  settings: Settings;
  sessions: Sessions;
  metrics: Metrics | undefined;
  assets: Assets;
  pages: Pages;
  /** A public site has none. */
  siteCode: SiteCode | undefined;
}
