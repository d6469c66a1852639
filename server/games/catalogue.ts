// What a site offers, and its boards, by id.
import type { Game } from "./api/game.ts";
import type { Board } from "./api/leaderboard.ts";

/** A hosted program, as the lobby and the pages list it. */
export interface Listing extends Pick<Game, "id" | "title" | "tagline" | "background" | "boards"> {
  /** False if it is missing or broken. */
  available: boolean;
}

export class Catalogue {
  readonly everyGame: Game[];
  /** Games, daily challenges and programs. */
  readonly entries: (Game | Listing)[];
  readonly boards: Board[];

  constructor(
    readonly games: Game[],
    readonly dailies: Game[] = [],
    readonly programs: Listing[] = [],
  ) {
    this.everyGame = [...games, ...dailies];
    this.entries = [...this.everyGame, ...programs];
    this.boards = this.entries.flatMap((entry) => entry.boards);
  }

  game(id: string | undefined): Game | undefined {
    return this.everyGame.find((game) => game.id === id);
  }

  entry(id: string | undefined): Game | Listing | undefined {
    return this.entries.find((entry) => entry.id === id);
  }

  board(id: string): Board | undefined {
    return this.boards.find((board) => board.id === id);
  }
}
