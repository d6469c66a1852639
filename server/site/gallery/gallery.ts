// The gallery's cards. Each version of an entry has its picture taken once, in the background and one at a time.
// For that it is started with no visitor and on throwaway data, by code that is loaded only then.
import { readdirSync } from "node:fs";
import pLimit from "p-limit";
import { decodeText } from "../../config/text-file.ts";
import type { Game } from "../../games/api/game.ts";
import type { Snapshot } from "../../runtime/program.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Card } from "../../web/entry-routes.ts";
import type { LiveSite, OpenProgram } from "../live-site.ts";
import { README, summaryOf } from "../markdown.ts";
import { ownFile } from "../own-file.ts";

const GAME_SIZE = { cols: 60, rows: 24 };
const README_BYTES = 1_000_000;
/** Unless the site opens on its gallery, the visitors who come back after a restart have the machine first. */
const VISITORS_FIRST_MS = 30_000;

type KeepScreen = (id: string, screen: Snapshot | undefined) => void;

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
      this.take([id], async (keep) => keep(id, await firstScreenOf(game))),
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
    return this.take(ids, async (keep) => {
      const { checkPrograms } = await import("../../owner/check.ts");
      // They share one throwaway database, which costs more to open than most programs do to run.
      await checkPrograms(site, this.env, {
        ids,
        signal: this.scope.signal,
        atOnce: 1,
        onChecked: ({ id, screen }) => keep(id, screen),
      });
    });
  }

  /** An entry that shows nothing has no picture. Nor, if `work` fails, have those that it has not reached. */
  private async take(ids: string[], work: (keep: KeepScreen) => Promise<void>): Promise<void> {
    if (this.scope.closed || ids.length === 0) return;
    const left = new Set(ids);
    try {
      const { pictureOf } = await import("./picture.ts");
      await work((id, screen) => {
        this.pictures.set(id, (screen && pictureOf(screen)) ?? "none");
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

async function firstScreenOf(game: Game): Promise<Snapshot> {
  const { HeadlessArcade } = await import("../../testing/headless-arcade.ts");
  const arcade = await HeadlessArcade.open({ games: [game] });
  try {
    const { output } = await arcade.join({ game: game.id, ...GAME_SIZE });
    return { ...GAME_SIZE, text: output };
  } finally {
    await arcade.close();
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
