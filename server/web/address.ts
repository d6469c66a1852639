// Who a request is from, and which site it was meant for.
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import proxyaddr from "proxy-addr";
import type { Settings } from "../config/settings.ts";

/** Each trusted proxy adds one entry on the right of X-Forwarded-For. A client can forge any further left. */
export function addressOf(request: IncomingMessage, { trustProxy, addressHeader }: Settings): string {
  const forwarded: string | undefined = addressHeader
    ? listIn(request, addressHeader).at(-1)
    : proxyaddr(request, (_, hop) => hop < trustProxy);
  // Some proxies add the client's port.
  const claimed = forwarded?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, "$1$2") ?? "";
  return networkOf(isIP(claimed) ? claimed : (request.socket.remoteAddress ?? ""));
}

/** One IPv6 household has a whole /64, which counts as one address. */
function networkOf(address: string): string {
  // The zone names a network card of this machine, and not the visitor.
  const plain = address.replace(/%.*/, "");
  if (!ipaddr.isValid(plain)) return plain;
  const parsed = ipaddr.process(plain);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${parsed.toNormalizedString().split(":", 4).join(":")}::/64`;
}

function listIn(request: IncomingMessage, header: string): string[] {
  return String(request.headers[header] ?? "").match(/[^\s,]+/g) ?? [];
}

export function queryOf({ url = "" }: IncomingMessage): URLSearchParams {
  return new URLSearchParams(url.replace(/^[^?]*/, ""));
}

function hostsOf(request: IncomingMessage, trustedHops: number): string[] {
  return [...(trustedHops > 0 ? listIn(request, "x-forwarded-host") : []), request.headers.host ?? ""];
}

export const FOREIGN_ORIGIN = "This page belongs to another site.";

/** Says whether the request comes from this site's own page, or from a client that sends no Origin. */
export function isOwnOrigin(request: IncomingMessage, trustedHops: number): boolean {
  const { origin } = request.headers;
  if (origin === undefined) return true;
  const url = URL.parse(origin);
  return (
    url !== null &&
    hostsOf(request, trustedHops).some((host) => URL.parse(`${url.protocol}//${host}`)?.host === url.host)
  );
}

/** Returns an origin such as `https://example.com`. It is parsed as a URL, so it is safe in a page or a terminal. */
export function originOf(request: IncomingMessage, trustedHops: number): string {
  const secure =
    request.headers.origin?.startsWith("https:") ||
    (trustedHops > 0 && listIn(request, "x-forwarded-proto")[0] === "https");
  return (
    URL.parse(`${secure ? "https" : "http"}://${hostsOf(request, trustedHops)[0]}`)?.origin ??
    "http://localhost"
  );
}
