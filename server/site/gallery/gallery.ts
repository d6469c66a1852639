// The gallery's cards. Each version of an entry has its picture taken once, in the background and one at a time.
import { readdirSync } from "node:fs";
import pLimit from "p-limit";
import { decodeText } from "../../config/text-file.ts";
import type { Game } from "../../games/api/game.ts";
import type { Scope } from "../../runtime/scope.ts";
import type { Card, Picture } from "../../web/entry-routes.ts";
import type { LiveSite, OpenProgram } from "../live-site.ts";
import { README, summaryOf } from "../markdown.ts";
import { ownFile } from "../own-file.ts";

const README_BYTES = 1_000_000;
/** Unless the site opens on its gallery, the visitors who come back after a restart have the machine first. */
const VISITORS_FIRST_MS = 30_000;

type Screens = typeof import("./first-screens.ts");

interface Taken {
  /** This is the game, or the version of the program, that was last asked for. */
  of: object;
  picture: Card["picture"];
}

export class Gallery {
  /** The key is the entry's id. */
  private readonly taken = new Map<string, Taken>();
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
    const picture = this.picture(game.id, game, (screens) => screens.pictureOfGame(game));
    return { id: game.id, title: game.title, author: "", summary: game.tagline, picture };
  }

  private pictureOf({ spec: { id }, hosting }: OpenProgram): Card["picture"] {
    if (!hosting) return "unavailable";
    const { site } = this.live;
    return this.picture(id, hosting, (screens) =>
      screens.pictureOfProgram(site, id, this.env, this.scope.signal),
    );
  }

  /** Gives the picture that there is now. An earlier version's stays until the new one has been taken. */
  private picture(
    id: string,
    of: object,
    take: (screens: Screens) => Promise<Picture | undefined>,
  ): Card["picture"] {
    const earlier = this.taken.get(id);
    if (earlier?.of === of) return earlier.picture;
    const taken: Taken = Object.assign(earlier ?? { picture: "coming" as const }, { of });
    this.taken.set(id, taken);
    void this.inTurn(async () => {
      if (this.scope.closed || taken.of !== of) return;
      try {
        taken.picture = (await take(await import("./first-screens.ts"))) ?? "none";
      } catch (err) {
        taken.picture = "none";
        if (!this.scope.closed)
          this.scope.runtime.log.warn({ err, program: id }, "A picture could not be taken");
      }
    });
    return taken.picture;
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
