// What a run of a program can be given beside its terminal, such as a folder of its own or a way to record scores.
import type { Bus } from "../runtime/bus.ts";
import type { Clock } from "../runtime/clock.ts";
import type { Log } from "../runtime/log.ts";
import type { ProgramPort, SessionInfo } from "../runtime/program.ts";
import type { Store } from "../store/store.ts";
import type { ProcessTree } from "./process/process-tree.ts";

/** What all hosted programs on one server share. */
export interface HostingParts {
  /** The server's own environment. */
  env: NodeJS.ProcessEnv;
  log: Log;
  bus: Bus;
  clock: Clock;
  /** There is one whenever a program's options need it. */
  store: Store | undefined;
  /** The file that describes the site, and the folder of every program in it. A sandbox hides them. */
  site: { file: string | undefined; folders: string[] };
}

/** How one run is started. Provisions change it before the process exists. */
export interface Launch {
  command: string[];
  /** A quicker way to start it on `terminal`. Undefined from it means that the command must be run after all. */
  fork?: (terminal: string) => Promise<Started | undefined>;
  /** The working folder. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Paths outside `folder` that a sandbox must let the program reach. */
  reaches: { path: string; writable: boolean }[];
  /** Ends the run when it is aborted. Its reason completes "The program was ended because". */
  veto?: AbortSignal;
}

export interface Started {
  tree: ProcessTree;
  /** The leader's exit code. A signal gives 128 plus its number, as in a shell. */
  exited: Promise<number>;
}

/** Who a run is for. `signal` is aborted if the run is no longer wanted. */
export interface Guest {
  visitor: SessionInfo;
  port: Pick<ProgramPort, "notify">;
  signal: AbortSignal;
}

export interface Provision {
  /** Readies one run. It returns what must be done once that run's processes are gone, or if it never starts. */
  supply(launch: Launch, guest: Guest): Promise<() => Promise<void>>;
  /** At shutdown, after every run has ended and before the store closes. */
  close(): Promise<void>;
}
