// How a run is started, and the plugins that give it something beside its terminal, such as a folder of its own.
import type { EventEmitter } from "node:events";
import type { Size } from "../protocol.ts";
import type { ProgramPort, SessionInfo } from "../runtime/program.ts";
import type { Runtime, Scope } from "../runtime/scope.ts";
import type { Store } from "../store/store.ts";
import type { Excess } from "./capacity/allowance.ts";
import type { InputWatch } from "./process/input-watch.ts";
import type { RunHistory } from "./runs/history.ts";

/** What all hosted programs on one server share. */
export interface HostingParts extends Runtime {
  /** The server's own environment. */
  env: NodeJS.ProcessEnv;
  /** It closes when the server stops, after every plugin has closed. An error in a callback is logged. */
  scope: Scope;
  /** There is a store whenever a program's options need one. */
  store: Store | undefined;
  /** The file that describes the site, and the folder of every program in it. They are hidden from runs. */
  site: { file: string | undefined; folders: string[] };
  /** The versions of one program share the plugin that keeps its files. This is empty at first. */
  filePlugins: Map<string, { plugin: Promise<LaunchPlugin>; borrowers: number }>;
  /** Runs are counted and recorded here. There is one wherever there is a store. */
  history?: RunHistory;
  /** If the runs are only trials, this plugin follows them in place of the one that logs and counts. */
  trial?: LaunchPlugin;
}

/** How one run is started. Plugins change it before the process exists. */
export interface Launch {
  command: string[];
  /** The working folder. */
  folder: string;
  env: NodeJS.ProcessEnv;
  /** Paths outside `folder` that the program must be able to reach, such as a socket to the server. */
  reaches: { path: string; writable: boolean }[];
  /** One of those paths has a socket to the server. */
  hasSocket?: boolean;
  /** Once the run has started, this tells whether a process is one of its own. */
  tree?: { has(pid: number): Promise<boolean> };
}

export interface Ending {
  code: number;
  /** This says why the run was ended, if it did not end by itself. */
  excess: Excess | undefined;
}

/** What a plugin can ask of a run. */
export interface StartedRun {
  /** A warm run has its parent's PYTHONHASHSEED. */
  hashSeed: string | undefined;
  reader: Pick<InputWatch, "waiting" | "reading">;
  /** This has the ids of its processes, as far as they are known. */
  members: ReadonlyMap<number, unknown>;
}

/** What a plugin hears of a run. A run that is cancelled has no `ended`. */
export type RunEvents = EventEmitter<{
  started: [run: StartedRun, size: Size];
  output: [text: string];
  /** `echoed` says whether the terminal shows what is typed. */
  input: [keys: string, echoed: boolean];
  resize: [size: Size];
  ended: [ending: Ending];
}>;

/** Whom a run is for. */
export interface LaunchRequest {
  session: SessionInfo;
  port: Pick<ProgramPort, "notify" | "offerDownloads">;
  /** It is aborted when the run is no longer wanted. Its processes may still be unwinding then. */
  signal: AbortSignal;
  events: RunEvents;
}

/** Gives back what a plugin gave to a run. */
export type Release = () => Promise<void>;

/**
 * A program's plugins all prepare a run at the same time, so none may rely on what another one changes. A warm start
 * and confinement need the finished launch, and so they are not plugins.
 */
export interface LaunchPlugin {
  /** Readies one run. The result is called once that run's processes are gone, or if it never starts. */
  prepare(launch: Launch, request: LaunchRequest): Promise<Release>;
  /** It is called at shutdown, after every run has ended and before the store closes. */
  close?(): Promise<void>;
}
