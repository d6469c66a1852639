// A site as it is now. It follows termcade.toml and the programs' folders. A program that has changed is opened
// anew, and its earlier version stays open for as long as a session uses it.
import pLimit from "p-limit";
import { messageOf, OperatorError } from "../config/operator-error.ts";
import { liesIn } from "../config/real-path.ts";
import { Catalogue, type Listing } from "../games/catalogue.ts";
import type { Hosting } from "../hosted/host.ts";
import type { HostingParts } from "../hosted/launch.ts";
import { refuseUnfitSystem } from "../hosted/process/system.ts";
import { boardOf } from "../hosted/scores/board.ts";
import type { ProgramSpec } from "../hosted/spec.ts";
import { within } from "../runtime/clock.ts";
import type { Scope } from "../runtime/scope.ts";
import { Look } from "./look.ts";
import { checkFiles, checkScript } from "./open-programs.ts";
import { reachOf } from "./open-store.ts";
import { ProgramVersion } from "./program-version.ts";
import type { ProgramEntry, Site } from "./site.ts";
import { readSite, stampOf } from "./site-file.ts";

export interface OpenProgram extends ProgramEntry, Pick<ProgramVersion, "hosting" | "problem"> {
  look: Look;
  /** These say what is amiss that does not keep it from running, such as a missing stylesheet. */
  readonly warnings: string[];
}

/** The files are polled, since notifications do not work on every file system or with every editor's way of saving. */
const LOOK_EVERY_MS = 500;
/** With two, one slow build holds up no other program. */
const OPENED_AT_ONCE = 2;
/** A host gives a server a minute to listen. A program that takes longer than this to open joins the site later. */
const START_WAITS_MS = 20_000;
/** At a stop, what the other programs have written must still be stored in time. */
const STOP_WAITS_MS = 1000;

export class LiveSite {
  programs: OpenProgram[] = [];
  /** It is replaced only when something that the lobby shows has changed. */
  catalogue: Catalogue;
  /** This says why termcade.toml, as it was last saved, is not in use. */
  mistake: string | undefined;
  /** It is called after each change, once the site is open. */
  onChange = (): void => {};
  private readonly parts: HostingParts;
  private readonly scope: Scope;
  private readonly versions = new Map<string, ProgramVersion>();
  /** These versions were replaced or removed, and may still have runs. Each is kept with what its page showed. */
  private readonly earlier = new Map<ProgramVersion, OpenProgram | undefined>();
  private readonly opening = new Map<string, Promise<void>>();
  /** These programs have not been looked at since the file was saved. One that is opening waits until it is open. */
  private readonly unchecked = new Set<string>();
  private readonly inTurn = pLimit(OPENED_AT_ONCE);
  private readonly looks = new WeakMap<ProgramEntry, Look>();
  private hosting: Promise<(spec: ProgramSpec) => Promise<Hosting>> | undefined;
  private following: Promise<void> | undefined;
  /** These are the file's stamps at the last look and at the last reading. */
  private readonly stamps: { seen?: string; read?: string };
  private listed = "";
  private closed = false;

  /** `database` is the path of the SQLite file, if there is one. */
  constructor(
    public site: Site,
    parts: Omit<HostingParts, "site" | "filePlugins">,
    private readonly database: string | undefined,
  ) {
    const folders = (): string[] => this.site.programs.map(({ spec }) => spec.folder);
    this.parts = {
      ...parts,
      filePlugins: new Map(),
      site: {
        file: site.file,
        get folders() {
          return folders();
        },
      },
    };
    this.scope = parts.scope.child();
    this.catalogue = site.games;
    this.stamps = { seen: site.stamp, read: site.stamp };
  }

  /** A program that stands alone is refused with an `OperatorError`. Among others, it is only unavailable. */
  async open(): Promise<void> {
    const { home, file, programs } = this.site;
    if (programs.length > 0) refuseUnfitSystem();
    if (home) await this.openAlone(home);
    else await within(START_WAITS_MS, Promise.all(programs.map(({ spec }) => this.reopen(spec))));
    this.publish();
    if (file || programs.some(({ spec }) => spec.watch)) this.scope.every(LOOK_EVERY_MS, () => this.look());
  }

  /** Finds the page of a program that runs, or that still has a run from before it was removed. */
  running(id: string): OpenProgram | undefined {
    return [...this.programs, ...this.earlier.values()].find((each) => each?.spec.id === id && each.hosting);
  }

  /** It is called after every session has ended. */
  async close(): Promise<void> {
    this.scope.close();
    await Promise.allSettled([this.following, within(STOP_WAITS_MS, Promise.all(this.opening.values()))]);
    this.closed = true;
    await Promise.all([...this.versions.values(), ...this.earlier.keys()].map((version) => version.close()));
  }

  private async openAlone(entry: ProgramEntry): Promise<void> {
    checkScript(entry.spec);
    const [problem] = new Look(entry, () => {}).problems;
    if (problem) throw new OperatorError(`--${problem}`);
    const version = new ProgramVersion(entry.spec, this.parts.env);
    this.versions.set(entry.spec.id, version);
    await version.open((spec) => this.openHosting(spec));
  }

  private async openHosting(spec: ProgramSpec): Promise<Hosting> {
    const { database } = this;
    if (!this.site.home) checkFiles(spec, this.parts.env);
    if (database && reachOf(spec).some((folder) => liesIn(database, folder)))
      throw new OperatorError(
        "it could reach the database. Restart the server, which then moves the database.",
      );
    refuseUnfitSystem();
    // Only a site that has programs loads the terminals for them.
    this.hosting ??= import("../hosted/host.ts").then(({ startHosting }) => startHosting(this.parts));
    return (await this.hosting)(spec);
  }

  /** Opens a new version of a program. The earlier one serves the visitors until it is ready. */
  private reopen(spec: ProgramSpec): Promise<void> {
    const { id, title } = spec;
    const opened = this.inTurn(async () => {
      if (this.scope.closed) return;
      const version = new ProgramVersion(spec, this.parts.env);
      await version
        .open((wanted) => this.openHosting(wanted))
        .catch((error: unknown) => {
          const err = error instanceof OperatorError ? undefined : error;
          this.parts.log.warn({ program: id, err }, `${title} is unavailable: ${version.problem}`);
        });
      if (this.closed) return version.close();
      const entry = this.site.programs.find((each) => each.spec.id === id);
      for (const problem of [...(entry?.problems ?? []), ...version.buildProblems])
        this.parts.log.warn({ program: id }, `${title}: ${problem}`);
      this.retire(id);
      this.versions.set(id, version);
      this.publish();
      if (!spec.watch || !version.hosting || this.scope.closed) return;
      for (const old of this.earlier.keys())
        if (old.spec.id === id) this.scope.run(() => old.hosting?.restartSessions());
    }).finally(() => this.opening.delete(id));
    this.opening.set(id, opened);
    return opened;
  }

  private retire(id: string): void {
    const version = this.versions.get(id);
    if (!version) return;
    this.versions.delete(id);
    this.earlier.set(
      version,
      this.programs.find(({ spec }) => spec.id === id),
    );
    version.hosting?.retire();
  }

  private async look(): Promise<void> {
    if (this.following) return;
    this.following = this.follow();
    await this.following.finally(() => (this.following = undefined));
  }

  private async follow(): Promise<void> {
    const saved = await this.readIfSaved();
    const wanted = this.site.programs.map(({ spec }) => spec);
    for (const id of this.versions.keys()) if (!wanted.some((spec) => spec.id === id)) this.retire(id);
    if (saved) this.publish();
    for (const spec of wanted) {
      if (saved) this.unchecked.add(spec.id);
      if (this.opening.has(spec.id)) continue;
      const thorough = this.unchecked.delete(spec.id);
      const outdated = (await this.versions.get(spec.id)?.isOutdated(spec, thorough)) ?? true;
      if (outdated) this.scope.run(() => this.reopen(spec));
    }
    for (const version of this.earlier.keys()) {
      if (version.hosting?.inUse()) continue;
      this.earlier.delete(version);
      await version.close();
    }
  }

  /** Returns true if the site is now as the file describes it, after a save. */
  private async readIfSaved(): Promise<boolean> {
    const { site, stamps, parts } = this;
    if (!site.file) return false;
    const [before, now] = [stamps.seen, stampOf(site.file)];
    stamps.seen = now;
    // An editor may be half way through writing the file, so it must stand still from one look to the next.
    if (now !== before || now === stamps.read) return false;
    stamps.read = now;
    try {
      this.site = await readSite(site.file);
      this.mistake = undefined;
      parts.log.info(`${site.file} was saved, and is in use`);
    } catch (error) {
      this.mistake = messageOf(error);
      parts.log.error(`The site stays as it was, because of a mistake. ${this.mistake}`);
    }
    return this.mistake === undefined;
  }

  private publish(): void {
    const { title, games, programs, opensOnGallery } = this.site;
    this.programs = programs.flatMap((entry) => {
      const version = this.versions.get(entry.spec.id);
      return version ? openProgram(entry, version, this.lookOf(entry)) : [];
    });
    const listings = this.programs.map(listingOf);
    const listed = JSON.stringify([title, games.everyGame.map(({ id }) => id), listings, opensOnGallery]);
    if (listed !== this.listed)
      this.catalogue = new Catalogue(games.games, games.dailies, listings, opensOnGallery);
    this.listed = listed;
    if (!this.scope.closed) this.onChange();
  }

  private lookOf(entry: ProgramEntry): Look {
    const known = this.looks.get(entry);
    if (known) return known;
    const { id, title } = entry.spec;
    const look = new Look(entry, (problem) =>
      this.parts.log.warn({ program: id }, `${title} runs without one of its page's files. Its ${problem}`),
    );
    this.looks.set(entry, look);
    return look;
  }
}

function openProgram(
  entry: ProgramEntry,
  { spec, hosting, problem, buildProblems }: ProgramVersion,
  look: Look,
): OpenProgram {
  return {
    ...entry,
    spec: { ...spec, title: entry.spec.title },
    hosting,
    problem,
    look,
    get warnings() {
      return [...entry.problems, ...buildProblems, ...look.problems];
    },
  };
}

function listingOf({ spec, tagline, about, hidden, hosting }: OpenProgram): Listing {
  return {
    id: spec.id,
    title: spec.title,
    tagline,
    background: about,
    boards: spec.board ? [boardOf(spec)] : [],
    available: hosting !== undefined,
    hidden,
  };
}
