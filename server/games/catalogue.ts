// A set of games and their boards, by id.

import type { Game } from "./api/game.ts";
import type { Board } from "./api/leaderboard.ts";

export class Catalogue {
  readonly boards: Board[];

  constructor(
    readonly games: Game[],
    readonly dailies: Game[] = [],
  ) {
    this.boards = [...games, ...dailies].flatMap((game) => game.boards);
  }

  game(id: string | undefined): Game | undefined {
    return [...this.games, ...this.dailies].find((game) => game.id === id);
  }

  board(id: string): Board | undefined {
    return this.boards.find((board) => board.id === id);
  }
}
