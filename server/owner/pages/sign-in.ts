// Lets only the owner past. A sign-in is a cookie that is signed with a key made from the password, so every server
// accepts it, nothing is stored, and a new password ends all sign-ins.
import { createHmac, scryptSync } from "node:crypto";
import { parse } from "cookie";
import { type CookieOptions, type Request, type Response, Router, urlencoded } from "express";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { idOf, isSame, newToken } from "../../runtime/tokens.ts";
import { addressOf, isOwnOrigin, originOf } from "../../web/address.ts";
import { OWNER_LIMITS } from "../limits.ts";
import { fieldsOf } from "./forms.ts";
import type { OwnerParts } from "./parts.ts";
import type { Views } from "./views.ts";

const GUESS_TOPIC = "owner-guess";
const EVERYONE = "";
/** A row of a sheet comes back with the form that changes it. */
const LARGEST_FORM = "1mb";
/** After signing in, the owner goes on to the page that was asked for. */
const ownPath = z
  .string()
  .regex(/^(?:\/[\w.-]+)*\/?(?:\?[\w=&%.-]*)?$/)
  .catch("");

export function signIn({ password, settings, scope }: OwnerParts, views: Views): Router {
  const { clock, bus, log } = scope.runtime;
  const { guesses, signedInMs } = OWNER_LIMITS;
  // The key is slow to make, so that a stolen cookie is of little use for guessing the password.
  const key = scryptSync(password, "termcade owner", 32);
  const signed = (text: string): string => createHmac("sha256", key).update(text).digest("base64url");
  const wrongGuesses = new LRUCache<string, { count: number; since: number }>({ max: 10 * guesses.inAll });

  function guessesOf(who: string): { count: number; since: number } {
    const known = wrongGuesses.get(who);
    return known && clock.now() - known.since < guesses.windowMs ? known : { count: 0, since: clock.now() };
  }
  // Every server counts each wrong password, wherever it was given.
  scope.subscribe<string>(GUESS_TOPIC, (guesser) => {
    for (const who of [guesser, EVERYONE]) {
      const { count, since } = guessesOf(who);
      wrongGuesses.set(who, { count: count + 1, since });
    }
  });

  function cookieFor(request: Request): { name: string; options: CookieOptions } {
    const { protocol, port } = new URL(originOf(request, settings.trustProxy));
    return {
      // A cookie is sent to every port, where another site may have an owner of its own.
      name: `termcade-owner${port && `-${port}`}`,
      options: { path: views.root, httpOnly: true, sameSite: "strict", secure: protocol === "https:" },
    };
  }

  /** Returns the sign-in that the request carries, if it is good. */
  function ticketOf(request: Request): string | undefined {
    const cookie = parse(request.headers.cookie ?? "")[cookieFor(request).name] ?? "";
    const [, ticket = "", ends, signature = ""] = /^((\d+)\.\w+)\.([\w-]+)$/.exec(cookie) ?? [];
    return isSame(signature, signed(ticket)) && Number(ends) > clock.now() ? ticket : undefined;
  }

  function askForPassword(response: Response, status: number, next: string, refusal?: string): void {
    views.show(response.status(status), "sign-in", { title: "Sign in", next, refusal });
  }

  const router = Router();
  router.use((request, response, next) => {
    const foreign =
      !isOwnOrigin(request, settings.trustProxy) || request.get("Sec-Fetch-Site")?.endsWith("-site");
    if (isRead(request) || !foreign) return next();
    views.problem(response, 403, "Not allowed", "That request came from another site. Nothing was changed.");
  });

  router.post("/sign-in", urlencoded({ limit: "4kb" }), (request, response) => {
    const form = fieldsOf(request.body, { password: z.string(), next: ownPath });
    // The address is sent to the other servers, and so it is disguised.
    const guesser = signed(addressOf(request, settings));
    if (guessesOf(guesser).count >= guesses.perAddress || guessesOf(EVERYONE).count >= guesses.inAll) {
      const refusal = `Too many wrong passwords. Try again in ${guesses.windowMs / 60_000} minutes.`;
      response.set("Retry-After", String(guesses.windowMs / 1000));
      return askForPassword(response, 429, form.next, refusal);
    }
    if (!isSame(form.password.trim().normalize(), password)) {
      bus.publish(GUESS_TOPIC, guesser);
      log.warn("Someone gave a wrong password for /owner");
      return askForPassword(response, 401, form.next, "That is not the password.");
    }
    const ticket = `${Math.floor(clock.now()) + signedInMs}.${idOf(newToken())}`;
    const { name, options } = cookieFor(request);
    views.goTo(response.cookie(name, `${ticket}.${signed(ticket)}`, options), form.next);
  });

  router.use((request, response, next) => {
    const ticket = ticketOf(request);
    response.locals.formToken = ticket && signed(`form ${ticket}`);
    if (ticket) next();
    else if (!isRead(request))
      askForPassword(response, 401, "", "You are not signed in. Nothing was changed.");
    else askForPassword(response, request.path === "/" ? 200 : 401, ownPath.parse(request.url));
  });

  router.use(urlencoded({ limit: LARGEST_FORM }), (request, response, next) => {
    if (isRead(request) || isSame(String(request.body?.token), response.locals.formToken)) return next();
    const explanation =
      "That form is from an earlier sign-in. Nothing was changed. Go back, and reload the page.";
    views.problem(response, 403, "Not allowed", explanation);
  });

  router.get("/sign-in", (_, response) => views.goTo(response, ""));
  return router.post("/sign-out", (request, response) => {
    const { name, options } = cookieFor(request);
    views.goTo(response.clearCookie(name, options), "", "You are signed out.");
  });
}

function isRead({ method }: Request): boolean {
  return method === "GET" || method === "HEAD";
}
