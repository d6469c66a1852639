// The locks that the server takes beside running programs. It never waits for one.
import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { codeOf } from "../../config/operator-error.ts";
import { call } from "../process/libc.ts";

const F_SETSIG = 10;
const F_SETLEASE = 1024;
const KINDS = { writers: 0, everyone: 1 };
const F_UNLCK = 2;
const LOCK_EX = 2;
const LOCK_NB = 4;

/** A lease is `unavailable` on other systems, on some file systems, and for another user's file. */
export type Lease = "held" | "refused" | "unavailable";

/**
 * Calls `act` with a Linux lease on a file, if it can get one. A lease is refused while any of `keptOut` has the file
 * open. One who opens it meanwhile waits, so `act` must be short. To keep out only writers, `descriptor` must be open
 * for reading alone.
 */
export function withLease<Result>(
  descriptor: number,
  keptOut: keyof typeof KINDS,
  act: (lease: Lease) => Result,
): Result {
  if (process.platform !== "linux") return act("unavailable");
  try {
    // The holder is signalled when someone waits. The usual signal would end the server, and this one is ignored.
    call("fcntl", descriptor, F_SETSIG, constants.signals.SIGURG);
    call("fcntl", descriptor, F_SETLEASE, KINDS[keptOut]);
  } catch (error) {
    return act(codeOf(error) === "EAGAIN" ? "refused" : "unavailable");
  }
  try {
    return act("held");
  } finally {
    call("fcntl", descriptor, F_SETLEASE, F_UNLCK);
  }
}

/** Calls `act` with an exclusive `flock` on a folder. While a run has a lock on it, this does nothing. */
export function ifUnlocked(folder: string, act: () => void): void {
  const descriptor = openSync(folder, "r");
  try {
    if (!isLocked(descriptor)) act();
  } finally {
    closeSync(descriptor);
  }
}

function isLocked(descriptor: number): boolean {
  try {
    call("flock", descriptor, LOCK_EX | LOCK_NB);
    return false;
  } catch (error) {
    // Any other error means that the file system has no such locks.
    return codeOf(error) === "EAGAIN";
  }
}
