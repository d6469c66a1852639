// Decides which typing may be shown before the server has echoed it. A line is trusted when the server
// vouches for it or when its echo has been seen. Either must be about the line that these very keys will
// reach, and not about an earlier one, since the next may be a password.
import { type Guess, TypedLine } from "./typed-line.ts";

/** Enter, Ctrl-C, Ctrl-D, Ctrl-Z and Ctrl-\ each end a line. */
const LINE_ENDS = /[\r\n\x03\x04\x1a\x1c]/g;
/** Text such as "Connecting..." is no prompt. */
const BUSY = /\.\.|…/;
/** This bounds the page's memory when typing is never echoed. */
const MOST_REMEMBERED = 1000;

export class Guesser {
  private line = new TypedLine();
  /** This line came before the last key that could not be guessed. It stays on show until the server has that key. */
  private ending: TypedLine | undefined;
  /** The echo of this earlier typing may still come, and must not be taken for this line's. */
  private earlier: string[] = [];
  /** This counts the keys that could not be guessed, and that the server has yet to receive. */
  private keysInFlight = 0;
  /** This counts the line ends that Python's editor has not accounted for. Any of them may end the line that it is reading. */
  private lineEnds = Infinity;
  /** A mark in the latest output said that the line is visible, and that the server has this many characters of it. */
  private confirmedLength: number | undefined;
  /** The program marks its visible lines, and has not marked this one. */
  private unmarkedLine = false;
  /** The server has vouched for this line, but some keys were typed before it began and may have gone elsewhere. */
  private oneEchoWillDo = false;

  constructor(
    private readonly inGames: boolean,
    private readonly textBeforeCursor: () => string | undefined,
  ) {
    this.restart(false);
  }

  get guess(): Guess | undefined {
    return (this.ending ?? this.line).guess;
  }

  /** This is what the screen should show next, if anything is awaited. */
  get awaited(): string | undefined {
    return this.ending?.awaited[0] ?? this.line.awaited[0];
  }

  /** `anew` is true if the program has just started, and so has no earlier keys to read. */
  restart(anew: boolean): void {
    this.giveUp();
    this.unmarkedLine = this.inGames;
    this.lineEnds = anew && this.keysInFlight === 0 ? 0 : Infinity;
  }

  /** Keys are being sent. If it returns a function, call that when the server has them, in order with its output. */
  typed(keys: string): (() => void) | undefined {
    // During an animation, a game keeps a letter for its question, but not a space.
    const nudge = this.unmarkedLine && keys === " ";
    if (!nudge && this.line.add(keys)) return undefined;
    const { line } = this;
    this.beginLine(keys);
    const lineEnds = keys.match(LINE_ENDS)?.length ?? 0;
    // The arrows that steer a game or an editor are not worth an answer each.
    if (lineEnds === 0 && (this.unmarkedLine || this.textBeforeCursor() === undefined)) return undefined;
    if (line.guess) this.ending = line;
    this.lineEnds += lineEnds;
    this.keysInFlight++;
    return () => {
      this.keysInFlight--;
      if (this.ending === line) this.ending = undefined;
    };
  }

  /** Keys were sent that this was not shown. Any of them may have ended a line. */
  missedKeys(): void {
    this.giveUp();
    this.lineEnds = Infinity;
  }

  /** The output holds one of the marks that `ECHO_MARK` describes. */
  marked(mark: string): void {
    const [kind, length] = mark.split(";");
    // A program that marks its visible lines gets no guesses on its other lines.
    this.unmarkedLine = kind !== "game" && kind !== "input";
    if (kind === "entered") this.lineEnds = Math.max(0, this.lineEnds - 1);
    const current = kind === "game" ? this.keysInFlight === 0 : kind === "input" && this.lineEnds === 0;
    this.confirmedLength = current ? Number(length) : undefined;
    if (!current) this.distrust();
  }

  /** Some output has been drawn. */
  drawn(): void {
    const { line, confirmedLength } = this;
    const text = this.textBeforeCursor();
    this.confirmedLength = undefined;
    if (!this.ending?.follow(text) || !this.ending.guess) this.ending = undefined;
    if (this.keysInFlight > 0 || this.unmarkedLine || text === undefined) return this.distrust();
    if (!line.follow(text)) {
      line.findIn(text);
      this.oneEchoWillDo = false;
    }
    if (confirmedLength !== undefined) {
      this.oneEchoWillDo = true;
      line.beginAt(text, confirmedLength);
    }
    const inStep = line.lead !== undefined && (line.shown !== "" || line.awaited.length === 0);
    if (this.oneEchoWillDo ? inStep : this.echoSeen()) this.trust();
  }

  /** The awaited echo has not come. */
  overdue(): void {
    if (this.ending || !this.line.settle()) this.giveUp();
  }

  giveUp(): void {
    this.ending = undefined;
    this.beginLine();
  }

  /**
   * It takes two different characters, because a program may answer each key of a password with a star. A line with no
   * prompt is most likely typed ahead, which the terminal echoes only until the program asks for the password.
   */
  private echoSeen(): boolean {
    const { echoed, lead = "" } = this.line;
    const prompted = lead.trim() !== "" && !BUSY.test(lead);
    return new Set(echoed).size > 1 && prompted && !this.earlier.some((text) => text.includes(echoed));
  }

  private trust(): void {
    this.line.trusted = true;
    this.earlier = [];
    this.lineEnds = 0;
  }

  private distrust(): void {
    this.oneEchoWillDo = false;
    this.line.losePlace();
  }

  private beginLine(...otherKeys: string[]): void {
    const { trusted, shown, awaited } = this.line;
    this.earlier = [...this.earlier, trusted ? "" : shown, ...awaited, ...otherKeys].slice(-MOST_REMEMBERED);
    this.line = new TypedLine();
    this.line.findIn(this.textBeforeCursor());
    this.oneEchoWillDo = false;
    this.confirmedLength = undefined;
  }
}
