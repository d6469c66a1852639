// A headless xterm.js, with the parts of it that its public API leaves out: parsing at once, and much of
// the state that a program can set. The reload tests fail if a new version moves any of them.

import unicode from "@xterm/addon-unicode11";
import headless from "@xterm/headless";
import type { Size } from "../../protocol.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { Links } from "./links.ts";
import { type ColourRequest, Palette } from "./palette.ts";

/** Colours and styles, packed as xterm.js packs them. */
export interface Pen {
  fg: number;
  bg: number;
  extended: { _ext: number; urlId: number };
}

export type Cell = Pen & headless.IBufferCell;
/** Undefined is ASCII. */
export type Charset = object | undefined;

export interface Line {
  isWrapped: boolean;
  loadCell(x: number, cell: Cell): Cell;
}

/** The normal screen or the alternate one. */
export interface Screen {
  lines: { get(row: number): Line };
  /** How many lines are above the screen. */
  ybase: number;
  /** One past the last column while a wrap is pending. */
  x: number;
  y: number;
  scrollTop: number;
  scrollBottom: number;
  tabs: Record<number, boolean>;
  savedX: number;
  savedY: number;
  savedCurAttrData: Pen;
  savedCharset: Charset;
}

interface Core {
  buffers: { active: Screen; normal: Screen; alt: Screen };
  coreService: { isCursorHidden: boolean; decPrivateModes: { cursorStyle?: string; cursorBlink?: boolean } };
  coreMouseService: { activeEncoding: string };
  _charsetService: { charset: Charset; glevel: number; _charsets: Charset[] };
  _inputHandler: {
    parse(text: string): void;
    getAttrData(): Pen;
    onColor(listener: (requests: ColourRequest[]) => void): void;
    _oscLinkService: Links;
    /** `precedingJoinState` is not 0 just after a character, which can then be repeated or given a mark. */
    _parser: { precedingJoinState: number; reset(): void };
  };
}

export class Xterm {
  readonly terminal: headless.Terminal;
  readonly core: Core;
  readonly links = new Links();
  readonly palette = new Palette();
  private answers = "";

  constructor({ cols, rows }: Size) {
    this.terminal = new headless.Terminal({
      cols,
      rows,
      scrollback: HOSTED_LIMITS.scrollback,
      allowProposedApi: true,
      logLevel: "off",
      windowOptions: { getWinSizeChars: true },
    });
    this.terminal.loadAddon(new unicode.Unicode11Addon());
    this.terminal.unicode.activeVersion = "11";
    this.core = (this.terminal as unknown as { _core: Core })._core;
    this.core._inputHandler._oscLinkService = this.links;
    this.core._inputHandler.onColor((requests) => {
      for (const request of requests) this.answers += this.palette.handle(request);
    });
    this.terminal.onData((answer) => {
      this.answers += answer;
    });
  }

  parse(text: string): void {
    try {
      this.core._inputHandler.parse(text);
    } catch {
      // xterm.js throws at a few sequences, such as ESC[1J in the last cell. They are left half done.
      this.core._inputHandler._parser.reset();
    }
  }

  /** Changes nothing, since the browser's terminal never sees the query. */
  answer(query: string): string {
    const parser = this.core._inputHandler._parser;
    const { precedingJoinState } = parser;
    this.answers = "";
    this.parse(query);
    parser.precedingJoinState = precedingJoinState;
    return this.answers;
  }

  newCell(): Cell {
    return this.terminal.buffer.active.getNullCell() as Cell;
  }

  hasScrollRegion(screen = this.core.buffers.active): boolean {
    return screen.scrollTop > 0 || screen.scrollBottom < this.terminal.rows - 1;
  }
}

let charsetNames: Map<Charset, string> | undefined;

/** The letter that chooses a character set. xterm.js keeps only its table, so each letter is tried once. */
export function nameOf(charset: Charset): string {
  if (!charset) return "B";
  if (!charsetNames) {
    const trial = new Xterm({ cols: 2, rows: 1 });
    charsetNames = new Map();
    for (const name of "0A4CRQKYEZH=") {
      trial.parse(`\x1b(${name}`);
      charsetNames.set(trial.core._charsetService.charset, name);
    }
  }
  return charsetNames.get(charset) ?? "B";
}
