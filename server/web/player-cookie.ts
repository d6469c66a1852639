// The player's token in a cookie, which outlasts the page's own storage. Only `POST /player` sets it, so no
// response that a cache may keep ever carries it.
import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import type { RequestHandler } from "express";
import { DAY_MS } from "../config/limits.ts";
import type { Settings } from "../config/settings.ts";
import { asToken, idOf } from "../runtime/tokens.ts";
import { FOREIGN_ORIGIN, isOwnOrigin, originOf } from "./address.ts";

/** Browsers keep no cookie for longer. */
export const COOKIE_LIFE_MS = 400 * DAY_MS;

/** Browsers let no other host set a cookie so named, not even a neighbouring subdomain. It needs https and the path `/`. */
const OWN_HOST = "__Host-";

interface CookieShape {
  /** The name lacks the `__Host-` prefix. */
  name: string;
  secure: boolean;
  prefixed: boolean;
}

function shapeFor(request: IncomingMessage, { basePath, trustProxy }: Settings): CookieShape {
  const { protocol, port } = new URL(originOf(request, trustProxy));
  // A cookie is sent to every port and every deeper path, where another site may have players of its own.
  const site = port + basePath;
  const secure = protocol === "https:";
  return {
    name: site ? `termcade-player-${idOf(site).slice(0, 8)}` : "termcade-player",
    secure,
    prefixed: secure && basePath === "",
  };
}

export function playerInCookie(request: IncomingMessage, settings: Settings): string | undefined {
  const { name, prefixed } = shapeFor(request, settings);
  const cookies = parse(request.headers.cookie ?? "");
  // A polling request has no Origin, so it may have come over https without our knowing.
  return asToken(cookies[OWN_HOST + name]) ?? (prefixed ? undefined : asToken(cookies[name]));
}

/** The page asks for this at each visit, which renews the cookie. */
export function setPlayerCookie(settings: Settings): RequestHandler {
  return (request, response) => {
    response.set("Cache-Control", "no-store");
    // The token comes in a header, which neither a form nor a script of another site can send.
    const token = asToken(request.get("Termcade-Player"));
    if (!isOwnOrigin(request, settings.trustProxy)) {
      response.status(403).json({ error: FOREIGN_ORIGIN });
    } else if (!token) {
      response.status(400).json({ error: "The header Termcade-Player must hold a player's token." });
    } else {
      const { name, secure, prefixed } = shapeFor(request, settings);
      const path = `${settings.basePath}/`;
      const options = { httpOnly: true, sameSite: "strict", secure, path, maxAge: COOKIE_LIFE_MS } as const;
      response.cookie(prefixed ? OWN_HOST + name : name, token, options).sendStatus(204);
    }
  };
}
