// What is known of one run's work on files: what it has open, what its Python has noted, and how it ended.

import { constants, readdirSync, readlinkSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { orUndefined } from "../../config/operator-error.ts";
import type { LaunchRequest, StartedRun } from "../launch.ts";
import { readText, statOf } from "../process/proc.ts";
import { inParent, statsAt } from "./anchored.ts";
import { type Found, read } from "./disk.ts";

const { O_APPEND, O_RDWR, O_WRONLY } = constants;
/** A program can think of any number of file names to be told about. */
const MOST_REMEMBERED = 100;
const MOST_DESCRIPTORS = 256;
const LONGEST_NAME = 255;

export class WatchedRun {
  /** A run has `failed` if it was cut off, was killed or crashed. */
  state: "waiting" | "running" | "finished" | "failed" = "waiting";
  /**
   * If it was hung up on, this says which files it was rewriting then. It had finished with any other that last changed
   * before `wholeUntil`, by the system's clock.
   */
  cutOff: { wholeUntil: number; rewriting: string[] } | undefined;
  private members: StartedRun["members"] = new Map();
  private exitCode: number | undefined;
  private readonly told = new Set<string>();

  /** python/_termcade/files.py writes to the folder `notes`. */
  constructor(
    readonly request: LaunchRequest,
    readonly notes: string,
  ) {
    request.events.once("started", ({ members }) => (this.members = members));
    request.events.once("ended", ({ code }) => (this.exitCode = code));
    request.signal.addEventListener("abort", this.noteCutOff);
  }

  /** Its processes must be gone. */
  end(): void {
    this.request.signal.removeEventListener("abort", this.noteCutOff);
    if (this.state === "running") this.state = this.exitCode === 0 && !this.cutOff ? "finished" : "failed";
  }

  /** Lists the full paths of the files that it has open only to write, and not to append. Those were emptied first. */
  rewriting(): string[] {
    return this.descriptors().flatMap(({ pid, number }) => {
      const flags = Number.parseInt(
        /^flags:\s*(\d+)/m.exec(readText(`/proc/${pid}/fdinfo/${number}`))?.[1] ?? "",
        8,
      );
      if ((flags & (O_WRONLY | O_RDWR | O_APPEND)) !== O_WRONLY) return [];
      return orNone(() => [readlinkSync(`/proc/${pid}/fd/${number}`)]);
    });
  }

  /** Only a Python program says which files it has opened for writing. */
  wrote(path: string): boolean {
    const name = noteName(path);
    return Buffer.byteLength(name) <= LONGEST_NAME && statsAt(join(this.notes, name)) !== undefined;
  }

  /** Tells whether its Python has removed the link to a shared file that was no longer at this path. */
  droppedLink(path: string): boolean {
    return this.wrote(`${path}/`);
  }

  forgetDroppedLink(path: string): void {
    inParent(this.notes, noteName(`${path}/`), unlinkSync);
  }

  /** Gives what the file held when this run last emptied it, if its Python noted that. */
  overwritten(path: string): Found {
    return read(this.notes, noteName(path));
  }

  /** Says each thing once. */
  tell(text: string): void {
    if (this.told.has(text)) return;
    if (this.told.size > MOST_REMEMBERED) this.told.clear();
    this.told.add(text);
    this.request.port.notify(text);
  }

  /** If the player was told `text`, `sequel` takes its place. */
  retract(text: string, sequel: string): void {
    if (this.told.delete(text)) this.request.port.notify(sequel);
  }

  private readonly noteCutOff = (): void => {
    if (this.descriptors().length === 0) return;
    // A run that is at work may be on its way out already, as after Ctrl-C.
    const busy = [...this.members.keys()].some((pid) => statOf(pid)?.busy);
    this.cutOff = { wholeUntil: busy ? 0 : Date.now() + 1, rewriting: this.rewriting() };
  };

  private descriptors(): { pid: number; number: string }[] {
    return [...this.members.keys()]
      .flatMap((pid) => orNone(() => readdirSync(`/proc/${pid}/fd`)).map((number) => ({ pid, number })))
      .slice(0, MOST_DESCRIPTORS);
  }
}

/** Gives those of the runs that may have written a file. */
export function writersOf(runs: Iterable<WatchedRun>, path: string): WatchedRun[] {
  const started = [...runs].filter(({ state }) => state !== "waiting");
  const known = started.filter((run) => run.wrote(path));
  return known.length > 0 ? known : started;
}

function noteName(path: string): string {
  return path.replaceAll("%", "%25").replaceAll("/", "%2F");
}

/** A process may go at any moment, and some systems have no /proc. */
function orNone(list: () => string[]): string[] {
  return orUndefined(list) ?? [];
}
