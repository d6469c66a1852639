// Joins the owner's pages to a server. Their code is loaded only if there is a password.
import { Router } from "express";
import type { Pages } from "../../web/pages.ts";
import type { OwnerParts, SiteParts } from "./parts.ts";
import { recordingNotice } from "./recording-notice.ts";

const SHORT_PASSWORD = 12;

interface OwnerPages {
  routes: (web: Pick<OwnerParts, "sessions" | "assets"> & { pages: Pages }) => Promise<Router>;
  /** Resolves once the trials that the pages began have ended, and have taken their processes with them. */
  close(): Promise<void>;
}

export function ownerPages(site: SiteParts): OwnerPages {
  const scope = site.scope.child();
  const trials = new Set<Promise<unknown>>();
  function finishBeforeExit<Result>(work: Promise<Result>): Promise<Result> {
    trials.add(work);
    return work.finally(() => trials.delete(work));
  }
  return {
    async routes(web) {
      const router = Router().use(recordingNotice(site, web.pages));
      const password = site.settings.ownerPassword;
      const { log } = scope.runtime;
      if (!password && site.live.site.programs.some(({ spec }) => spec.record))
        log.warn("Runs are recorded, but nobody can see them until OWNER_PASSWORD is set.");
      if (!password) return router;
      if (password.length < SHORT_PASSWORD)
        log.warn("OWNER_PASSWORD is short. Choose one that cannot be guessed, such as four unrelated words.");
      const { ownerRoutes } = await import("./routes.ts");
      return router.use("/owner", ownerRoutes({ ...site, ...web, password, scope, finishBeforeExit }));
    },
    async close() {
      scope.close();
      await Promise.allSettled(trials);
    },
  };
}
