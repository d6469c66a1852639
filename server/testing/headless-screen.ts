// The terminal that the page uses, with no browser around it.

import headless from "@xterm/headless";
import { CLICK_MARK, type ClickOffer, type Size } from "../protocol.ts";
import { useCharacters } from "../unicode/characters.ts";

export class HeadlessScreen {
  protected offer: ClickOffer | undefined;
  private readonly terminal: headless.Terminal;
  /** Kept until the next drawing, since a test reads a screen several times. */
  private read: string | undefined;

  constructor({ cols, rows }: Size) {
    this.terminal = new headless.Terminal({ cols, rows, allowProposedApi: true, logLevel: "off" });
    useCharacters(this.terminal);
    this.terminal.parser.registerOscHandler(CLICK_MARK, (json) => {
      this.offer = JSON.parse(json);
      return true;
    });
  }

  /** The text is read from the cells that were offered, as a player would see it under the pointer. */
  get clickable(): { text: string; answer: string }[] {
    const targets = this.offer?.targets ?? [];
    const buffer = this.terminal.buffer.active;
    return (targets === "anywhere" ? [] : targets).map(([up, col, width, answer]) => {
      const line = buffer.getLine(buffer.baseY + buffer.cursorY - up);
      return { text: line?.translateToString(false, col, col + width) ?? "", answer };
    });
  }

  get screen(): string {
    this.read ??= this.lines(this.terminal.buffer.active.baseY)
      .map((line) => line.translateToString(true).trimEnd())
      .join("\n")
      .trimEnd();
    return this.read;
  }

  get overflow(): { right: boolean; top: boolean } {
    return {
      right: this.lines(0).some((line) => line.isWrapped),
      top: this.terminal.buffer.active.baseY > 0,
    };
  }

  async draw(output: string): Promise<void> {
    // Straight after input, xterm.js draws at once and not on a timer.
    this.terminal.input("");
    await new Promise<void>((resolve) => this.terminal.write(output, resolve));
    this.read = undefined;
  }

  private lines(first: number): headless.IBufferLine[] {
    const buffer = this.terminal.buffer.active;
    const lines = Array.from({ length: buffer.length - first }, (_, row) => buffer.getLine(first + row));
    return lines.filter((line) => line !== undefined);
  }
}
