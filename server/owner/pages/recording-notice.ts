// /recording, where a visitor reads what is recorded, and can be forgotten on a site that has no lobby.
import { Router } from "express";
import { LIMITS } from "../../config/limits.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import { idOf, TOKEN } from "../../runtime/tokens.ts";
import { addressOf, isOwnOrigin } from "../../web/address.ts";
import { rateLimit } from "../../web/address-limits.ts";
import type { Pages } from "../../web/pages.ts";
import { playerInCookie } from "../../web/player-cookie.ts";
import { forgetPlayer } from "../moderation.ts";
import type { SiteParts } from "./parts.ts";

export function recordingNotice({ settings, live, store, history }: SiteParts, pages: Pages): Router {
  const mayAsk = rateLimit(LIMITS.codeGuesses.perAddress, LIMITS.codeGuesses.windowMs);
  const router = Router();
  router.use("/recording", (_request, _response, next) =>
    next(live.programs.some(({ spec }) => spec.record) ? undefined : "router"),
  );
  router.get("/recording", (_, response) => {
    const description = "What this site records of a run, and how to have it erased.";
    pages.render(response, "recording", { title: "Recorded runs", description, script: "forget.js" });
  });
  return router.post("/recording/forget", async (request, response) => {
    const answer = (status: number, text: string): void => void response.status(status).json({ text });
    // The header comes from this site's script alone. It is empty in a browser that has lost all but the cookie.
    const header = request.get("Termcade-Player");
    if (header === undefined || !isOwnOrigin(request, settings.trustProxy))
      return answer(403, "This page belongs to another site.");
    if (!(await mayAsk(addressOf(request, settings))))
      return answer(429, "Too many tries. Come back in ten minutes.");
    const token = TOKEN.exec(header)?.[0] ?? playerInCookie(request, settings);
    await history.flush();
    const erasure = token ? await unlessOutage(forgetPlayer(store, idOf(token))) : { outcome: "unknown" };
    if (!erasure) answer(503, "The database is not answering, so nothing was erased. Try again in a while.");
    else if (erasure.outcome === "erased") answer(200, "All that was stored about you has been erased.");
    else answer(200, "Nothing is stored about you.");
  });
}
