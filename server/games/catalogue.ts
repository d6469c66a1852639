// What a site offers, and its boards, by id.
import type { Game } from "./api/game.ts";
import type { Board } from "./api/leaderboard.ts";

/** A hosted program, as the lobby and the pages list it. */
export interface Listing extends Pick<Game, "id" | "title" | "tagline" | "background" | "boards"> {
  /** False if it is missing or broken. */
  available: boolean;
  /** It is found by its id, and is on no list. */
  hidden?: boolean;
}

export class Catalogue {
  readonly everyGame: Game[];
  readonly programs: Listing[];
  /** The lines of the lobby. */
  readonly inLobby: (Game | Listing)[];
  /** Games, daily challenges and programs. */
  readonly entries: (Game | Listing)[];
  readonly boards: Board[];

  constructor(
    readonly games: Game[],
    readonly dailies: Game[] = [],
    private readonly everyProgram: Listing[] = [],
    programsFirst = false,
  ) {
    const programs = everyProgram.filter(({ hidden }) => !hidden);
    this.programs = programs;
    this.inLobby = programsFirst ? [...programs, ...games] : [...games, ...programs];
    this.everyGame = [...games, ...dailies];
    this.entries = [...this.everyGame, ...programs];
    this.boards = this.entries.flatMap((entry) => entry.boards);
  }

  game(id: string | undefined): Game | undefined {
    return this.everyGame.find((game) => game.id === id);
  }

  entry(id: string | undefined): Game | Listing | undefined {
    return this.game(id) ?? this.everyProgram.find((program) => program.id === id);
  }

  board(id: string): Board | undefined {
    const hasId = (board: Board): boolean => board.id === id;
    return this.boards.find(hasId) ?? this.everyProgram.flatMap(({ boards }) => boards).find(hasId);
  }
}
