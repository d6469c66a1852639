// Turns what a program may read, may write and must not see into Landlock's grants.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "../../config/real-path.ts";
import type { Launch } from "../launch.ts";
import type { ProgramSpec } from "../spec.ts";
import type { Reach } from "./confinement.ts";
import type { Grant } from "./landlock.ts";
import { realPaths } from "./paths.ts";
import { type View, type ViewParts, viewFor } from "./view.ts";

const DEVICES = ["null", "zero", "full", "random", "urandom", "tty"];
/** Landlock keeps another process's environment, memory and files out of reach in /proc, whatever is granted there. */
const MACHINE: Grant[] = [
  { path: "/proc", access: "read" },
  { path: "/sys", access: "read" },
  // Python's multiprocessing makes its locks here, under random names.
  { path: "/dev/shm", access: "unlisted" },
  ...DEVICES.map((name): Grant => ({ path: `/dev/${name}`, access: "write" })),
];

/** Returns what a launch of this program may reach. Throws an `OperatorError` if its `allow` cannot be met. */
export function reachFor(spec: ProgramSpec, parts: ViewParts): (launch: Launch) => Reach {
  const viewOf = viewFor(spec, parts);
  const allowsSocket = spec.allow.some((path) => statSync(path).isSocket());
  return (launch) => ({
    grants: grantsFor(viewOf(launch)),
    sockets: allowsSocket || Boolean(launch.hasSocket),
  });
}

function grantsFor({ hide, read, write, divided }: View): Grant[] {
  const readable = realPaths(read);
  return [
    ...MACHINE,
    ...readable.flatMap((path) => around({ path, access: "read" }, hide)),
    ...realPaths(write).flatMap((path) =>
      around({ path, access: "write" }, path === divided ? [...hide, ...readable] : []),
    ),
  ];
}

/** Leaves paths out of a grant, by giving it to each of their neighbours. No new file can then be made beside them. */
function around({ path, access }: Grant, leftOut: string[]): Grant[] {
  const inside = leftOut.filter((each) => each !== path && isWithin(each, path));
  if (inside.length === 0) return [{ path, access }];
  const neighbours = readdirSync(path)
    .map((name) => join(path, name))
    .filter((each) => !inside.includes(each));
  return [{ path, access: "list" }, ...neighbours.flatMap((each) => around({ path: each, access }, inside))];
}
