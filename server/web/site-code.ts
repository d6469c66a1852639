// A private site. A request gets in by SITE_CODE in its address, or by the cookie that such a request is given.
import { createHmac } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import type { Request, RequestHandler, Response } from "express";
import { LRUCache } from "lru-cache";
import { LIMITS } from "../config/limits.ts";
import type { Settings } from "../config/settings.ts";
import type { Clock } from "../runtime/clock.ts";
import { idOf, isSame, newToken } from "../runtime/tokens.ts";
import { addressOf, originOf, queryOf } from "./address.ts";
import type { Pages } from "./pages.ts";
import { COOKIE_LIFE_MS } from "./player-cookie.ts";

type Verdict = "cookie" | "link" | Refusal;
type Refusal = keyof typeof REFUSALS;

const REFUSALS = {
  missing: { status: 401, error: "This site is private. Enter its code to go in." },
  wrong: { status: 401, error: "That is not this site's code." },
  "too many": {
    status: 429,
    error: "Too many wrong codes came from your network. Come back in ten minutes.",
  },
};
/** At most this many good cookies, and this many addresses that have guessed, are held in memory. */
const REMEMBERED = 10_000;
/** This word in an address says that the browser has been offered the cookie. */
const OFFERED = "cookie";

export class SiteCode {
  /** These cookies are good, and work even while wrong guesses have shut their address out. */
  private readonly goodCookies = new LRUCache<string, true>({ max: REMEMBERED });
  /** This has the different wrong guesses of each address. A page that keeps trying an old code has guessed once. */
  private readonly guesses: LRUCache<string, Set<string>>;

  constructor(
    private readonly code: string,
    private readonly settings: Settings,
    clock: Clock,
  ) {
    this.guesses = new LRUCache({
      max: REMEMBERED,
      ttl: LIMITS.siteCodeGuesses.windowMs,
      ttlResolution: 0,
      perf: clock,
    });
  }

  admits(request: IncomingMessage): boolean {
    return !(this.judge(request) in REFUSALS);
  }

  /** Returns the middleware that stands before every route. */
  gate(pages: Pages, onRefused: () => void): RequestHandler {
    return (request, response, next) => {
      const verdict = this.judge(request);
      response.set("X-Robots-Tag", "noindex, nofollow");
      if (verdict !== "cookie" && verdict !== "link") {
        onRefused();
        return refuse(verdict, response, pages);
      }
      const tidier = tidierAddress(request, verdict);
      if (verdict === "link") {
        this.setCookie(response);
        // The browser may be one that keeps no cookies, as in a frame. The page then passes the code on itself.
        response.locals.codeQuery = `?${new URLSearchParams({ code: this.code }).toString()}`;
      }
      if (tidier) response.set("Cache-Control", "no-store").redirect(303, tidier);
      else next();
    };
  }

  private judge(request: IncomingMessage): Verdict {
    const cookie = parse(request.headers.cookie ?? "")[this.cookieName(request)];
    if (cookie && this.isGoodCookie(cookie, request)) return "cookie";
    const given = queryOf(request).get("code")?.trim().normalize();
    if (!given) return "missing";
    const right = this.guess("code", request, given, this.code);
    return right === undefined ? "too many" : right ? "link" : "wrong";
  }

  /** A cookie can be made from a guess at the code, so wrong cookies are limited too. */
  private isGoodCookie(cookie: string, request: IncomingMessage): boolean {
    if (this.goodCookies.get(cookie)) return true;
    if (!this.guess("cookie", request, cookie, this.signed(cookie.split(".")[0] ?? ""))) return false;
    this.goodCookies.set(cookie, true);
    return true;
  }

  /** Says whether the two are the same, or gives undefined if the address has had its guesses of that kind. */
  private guess(kind: string, request: IncomingMessage, given: string, right: string): boolean | undefined {
    const key = `${kind} ${addressOf(request, this.settings)}`;
    const wrong = this.guesses.get(key) ?? new Set();
    if (wrong.size >= LIMITS.siteCodeGuesses.perAddress) return undefined;
    if (isSame(given, right)) return true;
    if (wrong.size === 0) this.guesses.set(key, wrong);
    wrong.add(idOf(given));
    return false;
  }

  private setCookie(response: Response): void {
    const cookie = this.signed(newToken());
    this.goodCookies.set(cookie, true);
    const secure = originOf(response.req, this.settings.trustProxy).startsWith("https:");
    response.cookie(this.cookieName(response.req), cookie, {
      httpOnly: true,
      path: this.settings.basePath || "/",
      maxAge: COOKIE_LIFE_MS,
      // Only a partitioned cookie is kept in a frame on another site, and that needs https.
      ...(secure ? { secure, partitioned: true, sameSite: "none" } : { sameSite: "lax" }),
    });
  }

  /** A cookie is sent to every port and every deeper path, where another site may have a code of its own. */
  private cookieName(request: IncomingMessage): string {
    const { port } = new URL(originOf(request, this.settings.trustProxy));
    return `termcade-site-${idOf(port + this.settings.basePath).slice(0, 8)}`;
  }

  private signed(token: string): string {
    return `${token}.${createHmac("sha256", this.code).update(token).digest("base64url")}`;
  }
}

/**
 * The code should not stay in the address bar, where it would be projected or copied. So a browser is redirected
 * once with the cookie, and if it brings that back, once more to the plain address. A frame has no address bar.
 */
function tidierAddress(request: Request, verdict: "cookie" | "link"): string | undefined {
  const query = queryOf(request);
  const isPage = request.method === "GET" && request.get("accept")?.includes("text/html");
  if (!isPage || !query.has("code") || query.has("embed")) return undefined;
  if (verdict === "link" && query.has(OFFERED)) return undefined;
  if (verdict === "link") query.set(OFFERED, "offered");
  else for (const name of ["code", OFFERED]) query.delete(name);
  // An address that began with two slashes would lead to another site.
  return request.path.replace(/^[/\\]+/, "/") + (query.size > 0 ? `?${query.toString()}` : "");
}

function refuse(refusal: Refusal, response: Response, pages: Pages): void {
  const { status, error } = REFUSALS[refusal];
  response.status(status).set({ "Cache-Control": "no-store", "WWW-Authenticate": "Termcade-Site-Code" });
  if (response.req.path.includes("/api/")) return void response.json({ error });
  const kept = [...queryOf(response.req)].filter(([name]) => name !== "code" && name !== OFFERED);
  pages.renderBare(response, "private", { error, mistaken: refusal !== "missing", kept });
}
