// Reads and checks the environment's settings.
import { z } from "zod";
import { shelteredFiles } from "./database-place.ts";
import { LIMITS } from "./limits.ts";
import { OperatorError } from "./operator-error.ts";
import { isLoopback, type Platform, platformOf } from "./platform.ts";

/** `variable` is the setting that names the database, or that would. */
export type DatabaseSetting =
  SqliteSetting | { engine: "postgres"; variable: string; url: string; tls: boolean };

export interface SqliteSetting {
  engine: "sqlite";
  variable: string;
  /** The path that the setting gives. */
  named: string;
  /** This is where the file is. It differs if `named` was within a program's reach. */
  path: string;
}

export interface Settings {
  port: number;
  /** The server listens on every interface if this is undefined. */
  host: string | undefined;
  /** It is empty, or has a leading slash and no closing one. */
  basePath: string;
  /** How many proxies stand in front of the server. */
  trustProxy: number;
  /** The platform gives the visitor's address in this header, and X-Forwarded-For is not read. */
  addressHeader: string | undefined;
  /** This is false if neither the operator nor the platform has given the number. `trustProxy` is then 0. */
  proxiesKnown: boolean;
  platform: Platform | undefined;
  maxSessions: number;
  maxSessionsPerAddress: number;
  metricsToken: string | undefined;
  /** With this, the site is private. */
  siteCode: string | undefined;
  /** There are no owner's pages without it. */
  ownerPassword: string | undefined;
  sourceUrl: string | undefined;
  /** The other sites that may show this one in a frame, or `*` for all. */
  embedOrigins: string[];
}

const DEFAULT_DATABASE = "file:termcade.db";
/** node-postgres would take any other word in PGSSLMODE to mean no encryption. */
const SSL_MODES = ["disable", "prefer", "require", "no-verify", "verify-ca", "verify-full"];

/** Each origin goes into a header, so nothing else is let through. A subdomain may be `*`. */
const originsShape = z
  .string()
  .transform((text) =>
    text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((origin) => origin.replace(/\/$/, "")),
  )
  .pipe(z.array(z.string().regex(/^(?:\*|https?:\/\/(?:\*\.)?[a-z\d.-]+(?::\d+)?)$/i)));

function read<Value>(
  env: NodeJS.ProcessEnv,
  name: string,
  shape: z.ZodType<Value>,
  expected: string,
): Value | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const parsed = shape.safeParse(text);
  // The value is not repeated: it may hold a password.
  if (!parsed.success) throw new OperatorError(`${name} must be ${expected}.`);
  return parsed.data;
}

export function readSettings(env: NodeJS.ProcessEnv, defaultMaxSessions: number): Settings {
  const digits = z.string().regex(/^\d+$/).transform(Number);
  const whole = (name: string, min: number, max: number): number | undefined =>
    read(env, name, digits.pipe(z.number().min(min).max(max)), `a whole number from ${min} to ${max}`);
  const port = whole("PORT", 0, 65_535);
  const host =
    read(env, "HOST", z.string().regex(/^[\w.:%-]+$/), "a host name or an IP address") ??
    (port === undefined ? "localhost" : undefined);
  const platform = platformOf(env, host);
  const givenProxies = whole("TRUST_PROXY", 0, 10);
  const proxies = givenProxies ?? platform?.proxies;
  const path = z.string().regex(/^(?:\/(?!\.+(?:\/|$))[\w.~-]+)*\/?$/);
  return {
    port: port ?? 8000,
    host,
    basePath: (read(env, "BASE_PATH", path, "a path such as /games") ?? "").replace(/\/$/, ""),
    trustProxy: proxies ?? 0,
    addressHeader: givenProxies === undefined ? platform?.addressHeader : undefined,
    proxiesKnown: proxies !== undefined,
    platform,
    maxSessions: whole("MAX_SESSIONS", 1, 1_000_000) ?? defaultMaxSessions,
    maxSessionsPerAddress: whole("MAX_SESSIONS_PER_IP", 1, 1_000_000) ?? LIMITS.sessionsPerAddress,
    metricsToken: read(env, "METRICS_TOKEN", z.string().regex(/^[!-~]+$/), "ASCII text with no spaces"),
    siteCode: env.SITE_CODE?.trim().normalize() || undefined,
    ownerPassword: env.OWNER_PASSWORD?.trim().normalize() || undefined,
    sourceUrl: read(env, "SOURCE_URL", z.url({ protocol: /^https?$/ }), "an http or https address"),
    embedOrigins:
      read(
        env,
        "EMBED_ORIGINS",
        originsShape,
        "* or origins separated by commas, such as https://moodle.example.org",
      ) ?? [],
  };
}

/** With TERMCADE_DATABASE_URL, DATABASE_URL is left to a hosted program. */
export function databaseVariable(env: NodeJS.ProcessEnv): string {
  return env.TERMCADE_DATABASE_URL?.trim() ? "TERMCADE_DATABASE_URL" : "DATABASE_URL";
}

export function readDatabaseSetting(env: NodeJS.ProcessEnv): DatabaseSetting {
  const variable = databaseVariable(env);
  const shape = z.union([z.string().regex(/^file:./), z.url({ protocol: /^postgres(?:ql)?$/ })]);
  const hint = variable === "DATABASE_URL" ? ". If it is a program's own, set TERMCADE_DATABASE_URL too" : "";
  const url =
    read(env, variable, shape, `postgres://USER:PASSWORD@HOST/NAME or file:PATH${hint}`) ?? DEFAULT_DATABASE;
  if (url.startsWith("file:")) {
    const named = url.replace(/^file:(?:\/\/)?/, "");
    return { engine: "sqlite", variable, named, path: shelteredFiles(named, env)[0] ?? named };
  }
  const { hostname } = new URL(url);
  const local = hostname === "" || isLoopback(hostname);
  const tls = !local || env.DYNO !== undefined;
  return { engine: "postgres", variable, url: withSslMode(url, variable, env), tls };
}

/** Checks the mode, and adds PGSSLMODE to a URL that has no mode of its own. */
function withSslMode(url: string, variable: string, env: NodeJS.ProcessEnv): string {
  const expected = `one of ${SSL_MODES.join(", ")}`;
  const asked = new URL(url).searchParams;
  if (asked.getAll("sslmode").some((mode) => !SSL_MODES.includes(mode)))
    throw new OperatorError(`${variable} has an sslmode that is not ${expected}.`);
  if (asked.has("sslmode") || asked.has("ssl")) return url;
  const mode = read(env, "PGSSLMODE", z.enum(SSL_MODES), expected);
  return mode ? `${url}${url.includes("?") ? "&" : "?"}sslmode=${mode}` : url;
}
