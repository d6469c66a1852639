// A bot that really plays: it reads each prompt, and makes a move that the game accepts and saves.
import { cellName } from "../server/games/battleships/grid.ts";
import { unpainted } from "../server/terminal/colour.ts";
import { SocketIoLine } from "./lines.ts";
import type { Typist } from "./typing.ts";

const GAMES = ["hangman", "battleships", "riddles", "number", "dungeon"];
const IN_ROUND = /Letter or word|Your (?:shot|answer|guess)|Health:/;

export const isScreen = (text: string): boolean => text.includes("\r\n");

export class Bot implements Typist {
  line!: SocketIoLine;
  private screen = "";
  private moves = 0;
  private exits: string[] = [];

  constructor(private readonly number: number) {}

  private get game(): string | undefined {
    return GAMES[this.number % GAMES.length];
  }

  private get prompt(): string {
    return unpainted(this.screen.slice(-120)).split("\r\n").slice(-2).join(" ");
  }

  async connect(port: number): Promise<void> {
    const tokens = this.line?.tokens;
    this.line = new SocketIoLine(port, { game: this.game, reducedMotion: true, ...tokens }, this.number);
    this.line.tokens = tokens ?? {};
    this.saw(await this.line.next(isScreen));
  }

  /** Plays until it has made `moves` moves in all, and is in the middle of a round. */
  async play(moves: number): Promise<void> {
    while (this.moves < moves || !IN_ROUND.test(this.prompt)) {
      this.line.type(`${this.nextLine()}\r`);
      this.saw(await this.line.next(isScreen));
    }
  }

  /** What must be the same after a restart. The dungeon tells its room anew, so there it is the prompt and the exits. */
  get position(): string {
    if (this.game === "dungeon") return `${/Health:.*$/.exec(this.prompt)?.[0]} ${this.exits.join()}`;
    return this.screen.slice(0, this.screen.lastIndexOf("\r\n"));
  }

  saw(screen: string): void {
    this.screen = screen;
    const exits = /Exits: ([a-z, ]+)/.exec(screen)?.[1]?.split(", ");
    if (exits) this.exits = exits;
  }

  nextLine(): string {
    const { prompt } = this;
    if (!IN_ROUND.test(prompt)) {
      if (/name|city/.test(prompt)) return "Robin";
      if (/Mode|Opponent/.test(prompt)) return prompt.includes("Mode") ? "2" : "3";
      if (prompt.includes("Level")) return "4";
      return prompt.includes("Carrier") ? "random" : prompt.includes("A, B or C") ? "a" : "";
    }
    const move = this.moves++;
    const letter = "etaoinsrhldcumfpgwybvkxjqz"[move % 26] ?? "e";
    if (prompt.includes("Letter")) return letter;
    if (prompt.includes("shot")) return cellName((move * 37) % 100, 10);
    if (prompt.includes("answer")) return `fish${letter}`;
    if (prompt.includes("guess")) return String(1 + ((move * 3571) % 10_000));
    return prompt.includes("flee") ? "flee" : (this.exits[move % this.exits.length] ?? "north");
  }
}

/** Runs `visit` for the numbers below `count`, so many at a time. */
export async function inTurns(
  count: number,
  atOnce: number,
  visit: (number: number) => Promise<void>,
): Promise<void> {
  let next = 0;
  const worker = async (): Promise<void> => {
    while (next < count) await visit(next++);
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
