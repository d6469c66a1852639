// The page of the player code, for sites whose programs keep a player's own files, and the check of a code.
import { Router } from "express";
import { LIMITS } from "../config/limits.ts";
import { unlessOutage } from "../runtime/outage.ts";
import { asToken, idOf } from "../runtime/tokens.ts";
import type { Store } from "../store/store.ts";
import { addressOf, FOREIGN_ORIGIN, isOwnOrigin } from "./address.ts";
import { rateLimit } from "./address-limits.ts";
import type { WebParts } from "./parts.ts";
import { playerInCookie } from "./player-cookie.ts";

export const CODE_PATH = "/code";

/** The routes exist only while `isOffered` says so. */
export function codeRoutes(store: Store, { settings, pages }: WebParts, isOffered: () => boolean): Router {
  const { perPlayer, perAddress, windowMs } = LIMITS.codeGuesses;
  const playerMayTry = rateLimit(perPlayer, windowMs);
  const addressMayTry = rateLimit(perAddress, windowMs);

  async function isStored(token: string | undefined): Promise<boolean> {
    return token !== undefined && store.forgotten.isStored(idOf(token));
  }

  const router = Router();
  router.use(CODE_PATH, (_, __, next) => next(isOffered() ? undefined : "router"));
  router.get(CODE_PATH, (_, response) => {
    const description = "Be the same player, with the same files, on another device.";
    pages.render(response, "code", { title: "Player code", description, script: "code.js" });
  });
  // Tokens come in headers, which another site cannot send and which logs leave out.
  router.post(CODE_PATH, async (request, response) => {
    const refuse = (status: number, error: string): void => void response.status(status).json({ error });
    response.set("Cache-Control", "no-store");
    if (!isOwnOrigin(request, settings.trustProxy)) return refuse(403, FOREIGN_ORIGIN);
    const code = asToken(request.get("Termcade-Code"));
    const own = asToken(request.get("Termcade-Player")) ?? playerInCookie(request, settings);
    if (!code) return refuse(400, "A code is 20 letters and digits.");
    if (code === own) return refuse(400, "That is this device's own code.");
    if ((own && !(await playerMayTry(own))) || !(await addressMayTry(addressOf(request, settings))))
      return refuse(429, "Too many tries at a code. Come back in ten minutes.");
    const stored = await unlessOutage(Promise.all([isStored(code), isStored(own)]));
    if (!stored) return refuse(503, "The database is not answering. Try again in a while.");
    const [known, leavesData] = stored;
    if (!known)
      return refuse(404, "No player has that code. A code works once its player has saved something.");
    response.json({ leavesData });
  });
  return router;
}
