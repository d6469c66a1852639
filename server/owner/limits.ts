// The limits of the owner's commands and pages. docs/owner.md states them too.
import { availableParallelism } from "node:os";

const SECOND = 1000;
const MINUTE = 60 * SECOND;

export const OWNER_LIMITS = {
  /** A program that has neither asked nor ended by then is busy. Some introductions take 20 s, letter by letter. */
  busyMs: 30 * SECOND,
  /** One that prints nothing is busy sooner. Importing pandas takes a few seconds on a busy machine. */
  silentMs: 15 * SECOND,
  /** A command tries this many programs at once. Most only sleep or wait, but more could make each other look busy. */
  checksAtOnce: Math.min(16, 4 * availableParallelism()),
  /** A server tries fewer, since it has visitors to think of. */
  checksAtOnceInServer: 3,
  /** The first page has its programs checked again when it is opened after this long. */
  checkedMs: 10 * MINUTE,
  replaysAtOnce: 2,
  /** Two texts that differ in more lines than this are shown whole, one after the other. */
  differingLines: 2000,
  /** The wrong passwords that one address, and all together, may try on all servers. */
  guesses: { perAddress: 10, inAll: 100, windowMs: 10 * MINUTE },
  /** A sign-in lasts a school day. */
  signedInMs: 12 * 60 * MINUTE,
  /** The rows of one page of a list. */
  pageRows: 50,
};
