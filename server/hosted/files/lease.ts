// Linux's file leases. One is granted only while no other process has the file open, and keeps it so meanwhile.
import { constants } from "node:os";
import { codeOf } from "../../config/operator-error.ts";
import { call } from "../process/libc.ts";

const F_SETSIG = 10;
const F_SETLEASE = 1024;
const KINDS = { writers: 0, everyone: 1 };
const F_UNLCK = 2;

/** A lease is `unavailable` on other systems, on some file systems, and for another user's file. */
export type Lease = "held" | "refused" | "unavailable";

/**
 * Calls `act`, with `keptOut` kept out of the file if none of them has it open. One who opens it meanwhile waits, so
 * `act` must be short. To keep out only writers, `descriptor` must be open for reading alone.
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
