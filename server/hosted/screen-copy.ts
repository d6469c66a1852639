// A copy of a hosted program's screen, from which a returning browser or a watcher is brought up to date.
import serializing from "@xterm/addon-serialize";
import unicode from "@xterm/addon-unicode11";
import headless from "@xterm/headless";
import type { Size } from "../protocol.ts";
import type { Snapshot } from "../runtime/program.ts";

/** Lines above the screen that survive a reload. Each takes 12 bytes a column. */
const SCROLLBACK = 200;
/** Output is only parsed when this much has gathered, or when the screen is asked for. */
const BACKLOG = 512 * 1024;
const BACKLOG_PIECES = 1000;
const LONGEST_SEQUENCE = 256;
/** Parsing lags this far before the program is paused. */
const MOST_UNPARSED = 2 * BACKLOG;
const UNFINISHED_SEQUENCE = /\x1b(?:\[[0-?]*|[()])?$/;
const SETS_REGION = /\x1b\[[\d;]*r/;
/** Modes that curses sets and the serializer leaves out: the cursor's visibility and the mouse's encoding. */
const PRIVATE_MODES = [25, 1006];

export class ScreenCopy {
  private readonly terminal: headless.Terminal;
  private readonly serializer = new serializing.SerializeAddon();
  private backlog = "";
  private pieces = 0;
  private unparsed = 0;
  private lastText = "";
  private readonly modes = new Map<number, string>();
  private scrollRegion = "";
  /** With a scroll region, lines outside it never scroll away, so none may be left out. */
  private regionSeen = false;

  constructor(
    size: Size,
    private readonly onCaughtUp: () => void,
  ) {
    this.terminal = new headless.Terminal({
      cols: size.cols,
      rows: size.rows,
      scrollback: SCROLLBACK,
      allowProposedApi: true,
      logLevel: "off",
    });
    this.terminal.loadAddon(this.serializer);
    this.terminal.loadAddon(new unicode.Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
    this.trackModes();
  }

  get lagging(): boolean {
    return this.unparsed > MOST_UNPARSED;
  }

  write(text: string): void {
    this.lastText = text;
    this.backlog += text;
    if (this.backlog.length > BACKLOG || ++this.pieces > BACKLOG_PIECES) this.parseBacklog();
  }

  resize({ cols, rows }: Size): void {
    this.parseBacklog(() => this.terminal.resize(cols, rows));
    this.scrollRegion = "";
  }

  /** The screen after all that was written before this call, and nothing that is written after it. */
  snapshot(withScrollback: boolean): Promise<Snapshot> {
    const unfinished = UNFINISHED_SEQUENCE.exec(this.lastText.slice(-32))?.[0] ?? "";
    return new Promise((resolve) => {
      this.parseBacklog(() => {
        const { cols, rows, buffer } = this.terminal;
        const screen = this.serializer.serialize({ scrollback: withScrollback ? SCROLLBACK : 0 });
        // Setting a scroll region moves the cursor.
        const region =
          this.scrollRegion &&
          `${this.scrollRegion}\x1b[${buffer.active.cursorY + 1};${buffer.active.cursorX + 1}H`;
        resolve({ cols, rows, text: screen + region + [...this.modes.values()].join("") + unfinished });
      });
    });
  }

  private parseBacklog(then?: () => void): void {
    const { backlog } = this;
    this.regionSeen ||= backlog.includes("\x1b") && SETS_REGION.test(backlog);
    const text = this.regionSeen
      ? backlog
      : withoutScrolledAway(backlog, 2 * this.terminal.rows + SCROLLBACK);
    this.backlog = "";
    this.pieces = 0;
    this.unparsed += text.length;
    this.terminal.write(text, () => {
      this.unparsed -= text.length;
      then?.();
      this.onCaughtUp();
    });
  }

  /** Each handler returns false, so that the terminal acts on the sequence too. */
  private trackModes(): void {
    const { parser } = this.terminal;
    for (const final of ["h", "l"]) {
      parser.registerCsiHandler({ prefix: "?", final }, (params) => {
        for (const mode of PRIVATE_MODES)
          if (params.includes(mode)) this.modes.set(mode, `\x1b[?${mode}${final}`);
        return false;
      });
    }
    parser.registerCsiHandler({ final: "r" }, (params) => {
      this.scrollRegion = `\x1b[${params.join(";")}r`;
      return false;
    });
    parser.registerEscHandler({ final: "c" }, () => {
      this.modes.clear();
      this.scrollRegion = "";
      return false;
    });
  }
}

/**
 * Parsing is far slower than sending, and of a flood of plain lines only the last `keep` can still be
 * seen. So the lines between the last escape sequence and those are left out.
 */
export function withoutScrolledAway(text: string, keep: number): string {
  const lastControl = Math.max(
    ...["\x1b", "\x0e", "\x0f"].map((control) => (text.includes(control) ? text.lastIndexOf(control) : 0)),
  );
  const from = text.indexOf("\r\n", lastControl + LONGEST_SEQUENCE);
  let to = text.length;
  for (let lines = 0; lines <= keep && to > from; lines++) to = text.lastIndexOf("\r\n", to - 1);
  return from !== -1 && to > from ? text.slice(0, from) + text.slice(to) : text;
}
