// Where the server runs, as far as that changes what is a safe setting.
import { existsSync, statfsSync, statSync } from "node:fs";
import { packagePath } from "./package-files.ts";
import { nearestExisting } from "./real-path.ts";

export interface Platform {
  name: string;
  /** Its proxies add this many addresses to X-Forwarded-For. It is undefined where its makers do not say. */
  proxies: number | undefined;
  /** Its proxy puts the visitor's address in this header, which is read in place of X-Forwarded-For. */
  addressHeader?: string;
  /** It throws away the file systems of these folders. This is undefined if it throws all of them away. */
  discarded: string[] | undefined;
  /** It does so at this time, which completes the words "Scores last only until". */
  wiped: string;
  /** This tells the operator how to make data last. */
  remedy: string;
}

/** A host may mount the app apart from the system, and keeps neither. */
const WITH_VOLUMES = {
  proxies: undefined,
  discarded: ["/", packagePath(".")],
  wiped: "the server is next restarted or updated",
  remedy: "Set DATABASE_URL to a PostgreSQL database, or to a file on a volume or persistent disk.",
};

/** Each platform is recognised by a variable that it sets. */
const HOSTS: Record<string, Platform> = {
  DYNO: {
    name: "Heroku",
    proxies: 1,
    discarded: undefined,
    wiped: "the server restarts, which it does at least once a day",
    remedy: "Run: heroku addons:create heroku-postgresql:essential-0",
  },
  // After the visitor's address, Fly adds the app's own.
  FLY_APP_NAME: { ...WITH_VOLUMES, name: "Fly", proxies: 2 },
  RENDER: { ...WITH_VOLUMES, name: "Render" },
  RAILWAY_PROJECT_ID: { ...WITH_VOLUMES, name: "Railway", proxies: 1, addressHeader: "x-real-ip" },
};
const CONTAINER: Platform = {
  ...WITH_VOLUMES,
  name: "a container",
  discarded: ["/"],
  wiped: "the server is next updated",
};
/** Linux gives this type to a file system that is held in memory. */
const TMPFS = 0x01021994;
/** Docker and Podman put one of these files in each container. */
const CONTAINER_FILES = ["/.dockerenv", "/run/.containerenv"];

/** A container whose server only listens on loopback is used for development, and does not count. */
export function platformOf(env: NodeJS.ProcessEnv, host: string | undefined): Platform | undefined {
  const known = Object.entries(HOSTS).find(([variable]) => env[variable])?.[1];
  if (known || (host !== undefined && isLoopback(host))) return known;
  const contained =
    env.KUBERNETES_SERVICE_HOST || env.container || CONTAINER_FILES.some((path) => existsSync(path));
  return contained ? CONTAINER : undefined;
}

/** Says whether a file there outlives a restart and a deploy. On a platform it must be on a volume: a file system of its own. */
export function lasts(path: string, platform: Platform | undefined): boolean {
  if (!platform) return true;
  const existing = nearestExisting(path);
  if (!platform.discarded || statfsSync(existing).type === TMPFS) return false;
  return platform.discarded.every((folder) => statSync(folder).dev !== statSync(existing).dev);
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127\.[\d.]+|\[?::1\]?)$/.test(host);
}
