// Tells an operator who has not set TRUST_PROXY what to set it to. The header itself is not believed.
import type { RequestHandler } from "express";
import type { Settings } from "../config/settings.ts";
import type { Log } from "../runtime/log.ts";

/** Anyone can send the header, so this bounds what they can add to the log. */
const MOST_PROXIES = 5;

export function proxyHint({ proxiesKnown }: Settings, log: Log): RequestHandler {
  const told = new Set<number>();
  return (request, _, next) => {
    const count = proxiesKnown ? undefined : request.get("x-forwarded-for")?.split(",").length;
    if (count && count <= MOST_PROXIES && !told.has(count)) {
      told.add(count);
      log.warn(
        `A request says that it came through ${count === 1 ? "1 proxy" : `${count} proxies`}. If it was your own ` +
          `visit, set TRUST_PROXY=${count}. Until then, all visitors behind a proxy share the limits of one address.`,
      );
    }
    next();
  };
}
