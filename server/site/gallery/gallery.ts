// The gallery's cards. Each version of an entry has its picture taken once, in the background and one at a time.
import { readdirSync } from "node:fs";
import pLimit from "p-limit";
import { decodeText } from "../../config/text-file.ts";
import type { Game } from "../../games/api/game.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Card } from "../../web/entry-routes.ts";
import type { LiveSite, OpenProgram } from "../live-site.ts";
import { README, summaryOf } from "../markdown.ts";
import { ownFile } from "../own-file.ts";
import type { KeepPicture } from "./first-screens.ts";

const README_BYTES = 1_000_000;
/** Unless the site opens on its gallery, the visitors who come back after a restart have the machine first. */
const VISITORS_FIRST_MS = 30_000;

type Screens = typeof import("./first-screens.ts");

export class Gallery {
  /** An earlier version's picture stays until the new one has been taken. The key is the entry's id. */
  private readonly pictures = new Map<string, Card["picture"]>();
  /** This has the game, or the version of the program, whose picture was last ordered for an id. */
  private readonly ordered = new Map<string, object>();
  /** These programs' pictures have been ordered, and their turn has not come yet. */
  private readonly waiting = new Set<string>();
  /** The README is read again after each change to the site. */
  private readonly summaries = new WeakMap<OpenProgram, string>();
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly live: LiveSite,
    private readonly env: NodeJS.ProcessEnv,
    private readonly scope: Scope,
  ) {}

  /** Takes the programs' pictures that are missing or out of date. */
  takePicturesSoon(): void {
    const { home, opensOnGallery } = this.live.site;
    if (home || this.live.programs.length === 0) return;
    this.scope.after(opensOnGallery ? 0 : VISITORS_FIRST_MS, () => {
      for (const program of this.live.programs) if (!program.hidden) this.pictureOf(program);
    });
  }

  cards(): Card[] {
    const programs = this.live.programs.filter(({ hidden }) => !hidden).map((each) => this.programCard(each));
    return [...programs, ...this.live.catalogue.games.map((game) => this.gameCard(game))];
  }

  /** Resolves once no program is running for its picture. */
  close(): Promise<void> {
    this.scope.close();
    return this.inTurn(() => {});
  }

  private programCard(program: OpenProgram): Card {
    const { spec, author, tagline } = program;
    const summary = this.summaries.get(program) ?? (tagline || readSummary(spec.folder));
    this.summaries.set(program, summary);
    return { id: spec.id, title: spec.title, author, summary, picture: this.pictureOf(program) };
  }

  private gameCard(game: Game): Card {
    const { id, title, tagline } = game;
    const picture = this.picture(id, game, () =>
      this.take([id], async (screens, keep) => keep(id, await screens.pictureOfGame(game))),
    );
    return { id, title, author: "", summary: tagline, picture };
  }

  private pictureOf({ spec: { id }, hosting }: OpenProgram): Card["picture"] {
    if (!hosting) return "unavailable";
    if (this.ordered.get(id) !== hosting) this.waiting.add(id);
    return this.picture(id, hosting, () => this.takeWaiting());
  }

  /** Gives the picture that there is now. If none has been ordered of this version, `take` is called in its turn. */
  private picture(id: string, version: object, take: () => Promise<void>): Card["picture"] {
    if (this.ordered.get(id) !== version) void this.inTurn(take);
    this.ordered.set(id, version);
    return this.pictures.get(id) ?? "coming";
  }

  private takeWaiting(): Promise<void> {
    const { site } = this.live;
    const ids = site.programs.map(({ spec }) => spec.id).filter((id) => this.waiting.has(id));
    this.waiting.clear();
    return this.take(ids, (screens, keep) =>
      screens.takePicturesOfPrograms(site, this.env, { ids, signal: this.scope.signal }, keep),
    );
  }

  /** If `work` fails, the entries that it has not reached have no picture. */
  private async take(
    ids: string[],
    work: (screens: Screens, keep: KeepPicture) => Promise<void>,
  ): Promise<void> {
    if (this.scope.closed || ids.length === 0) return;
    const left = new Set(ids);
    try {
      await work(await import("./first-screens.ts"), (id, picture) => {
        this.pictures.set(id, picture ?? "none");
        left.delete(id);
      });
    } catch (err) {
      for (const id of left) {
        this.pictures.set(id, "none");
        if (!this.scope.closed)
          this.scope.runtime.log.warn({ err, program: id }, "A picture could not be taken");
      }
    }
  }
}

/** A README that is missing or cannot be read only leaves the card without its line. */
function readSummary(folder: string): string {
  try {
    const name = readdirSync(folder).find((each) => README.test(each)) ?? "README.md";
    return ownFile(folder, name, README_BYTES, (bytes) => summaryOf(decodeText(bytes, name)))();
  } catch {
    return "";
  }
}
