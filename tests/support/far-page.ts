// The page's guessing at the far end of a link on which nothing moves until the test moves it.

import { Guesser } from "../../client/echo/guesser.ts";
import { textBeforeCursor } from "../../client/echo/typed-line.ts";
import { ECHO_MARK } from "../../server/protocol.ts";
import { headlessTerminal, textOf } from "./player.ts";

export class FarPage {
  /** Keys on their way to the server. */
  up = [];
  /** Output and receipts on their way to the page. */
  down = [];

  constructor(input, { inGames = false, cols = 80 } = {}) {
    this.input = input;
    this.terminal = headlessTerminal(cols, 24);
    this.guesser = new Guesser(inGames, () => textBeforeCursor(this.terminal.buffer.active));
    this.terminal.parser.registerOscHandler(ECHO_MARK, (mark) => (this.guesser.marked(mark), true));
    this.guesser.restart(true);
  }

  get guess() {
    return this.guesser.guess;
  }

  /** What the visitor sees: the terminal, with the guess over it. */
  get screen() {
    const { cursorX, cursorY } = this.terminal.buffer.active;
    const rows = textOf(this.terminal).split("\n");
    const { guess } = this;
    if (guess)
      rows[cursorY] = (rows[cursorY] ?? "").padEnd(cursorX).slice(0, cursorX - guess.erased) + guess.text;
    return rows.join("\n").trimEnd();
  }

  get row() {
    return this.screen.split("\n").at(-1);
  }

  type(keys) {
    for (const key of keys) this.up.push({ key, received: this.guesser.typed(key) });
  }

  send(count = Infinity) {
    for (const { key, received } of this.up.splice(0, count)) {
      if (received) this.down.push(received);
      this.input(key);
    }
  }

  receive(count = Infinity) {
    const arrived = this.down.splice(0, count);
    for (const each of arrived) {
      if (typeof each === "string") this.terminal._core._inputHandler.parse(each);
      else each();
    }
    if (arrived.length > 0) this.guesser.drawn();
  }
}
