// Landlock, the part of Linux with which a process gives up its access to files and to other processes.
import { closeSync, fstatSync, openSync } from "node:fs";
import { codeOf, orUndefined } from "../../config/operator-error.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { call, longs } from "../process/libc.ts";
import { numberOf } from "../process/system-calls.ts";

/** A grant gives access to a file, or to a folder and all that is in it. Nothing can take a part of it back. */
export interface Grant {
  /** It has no link in it. */
  path: string;
  access: keyof typeof RIGHTS;
}

/** These are the first versions of Landlock that have a say in each of these things. */
export const ABI = { files: 1, moves: 2, truncation: 3, signals: 6, sockets: 9 };

const EXECUTE = 1 << 0;
const WRITE_FILE = 1 << 1;
const READ_FILE = 1 << 2;
const READ_DIR = 1 << 3;
const REMOVE_FILE = 1 << 5;
const MAKE_REG = 1 << 8;
const REFER = 1 << 13;
const TRUNCATE = 1 << 14;
const RESOLVE_UNIX = 1 << 16;
const FIRST_RIGHTS = REFER - 1;
/** A rule on anything but a folder may give only these. */
const FILE_RIGHTS = EXECUTE | WRITE_FILE | READ_FILE | TRUNCATE | RESOLVE_UNIX;
const SCOPE_ABSTRACT_SOCKETS = 1 << 0;
const SCOPE_SIGNALS = 1 << 1;

const RIGHTS = {
  list: READ_DIR,
  read: EXECUTE | READ_FILE | READ_DIR | RESOLVE_UNIX,
  write: FIRST_RIGHTS | REFER | TRUNCATE | RESOLVE_UNIX,
  /** Files can be made and used there, but not listed. */
  unlisted: READ_FILE | WRITE_FILE | MAKE_REG | REMOVE_FILE | TRUNCATE,
};

const ASK_FOR_VERSION = 1;
const RULE_PATH_BENEATH = 1;
const O_PATH = 0x200000;
const O_NOFOLLOW = process.arch === "arm64" ? 0x8000 : 0x20000;

/** Returns the version of Landlock to use, or 0 if this kernel has none. */
export function landlockAbi(): number {
  const offered = orUndefined(() =>
    call("syscall", numberOf("landlock_create_ruleset"), 0, 0, ASK_FOR_VERSION),
  );
  return Math.min(offered ?? 0, HOSTED_LIMITS.landlockAbi);
}

export function includesAccess(wider: Grant["access"], narrower: Grant["access"]): boolean {
  return (RIGHTS[narrower] & ~RIGHTS[wider]) === 0;
}

/** Returns a descriptor for `landlock_restrict_self`, which the caller closes. All that is not granted is refused. */
export function openRuleset(grants: Grant[], abi: number): number {
  const since = (version: number, bits: number): number => (abi >= version ? bits : 0);
  const handled =
    FIRST_RIGHTS |
    since(ABI.moves, REFER) |
    since(ABI.truncation, TRUNCATE) |
    since(ABI.sockets, RESOLVE_UNIX);
  const attributes = longs(handled, 0, since(ABI.signals, SCOPE_ABSTRACT_SOCKETS | SCOPE_SIGNALS));
  const ruleset = call("syscall", numberOf("landlock_create_ruleset"), attributes, attributes.length, 0);
  try {
    for (const { path, access } of grants) addRule(ruleset, path, RIGHTS[access] & handled);
    return ruleset;
  } catch (error) {
    closeSync(ruleset);
    throw error;
  }
}

function addRule(ruleset: number, path: string, rights: number): void {
  let file: number;
  try {
    // If a program has just put a link in its place, the rule is on that link and gives nothing.
    file = openSync(path, O_PATH | O_NOFOLLOW);
  } catch (error) {
    if (["ENOENT", "ENOTDIR", "EACCES"].includes(codeOf(error))) return;
    throw error;
  }
  try {
    const given = fstatSync(file).isDirectory() ? rights : rights & FILE_RIGHTS;
    if (given)
      call("syscall", numberOf("landlock_add_rule"), ruleset, RULE_PATH_BENEATH, longs(given, file), 0);
  } finally {
    closeSync(file);
  }
}
