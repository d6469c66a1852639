// A headless xterm.js, with the parts of it that its public API leaves out: parsing at once, and much of
// the state that a program can set. So package.json pins its exact version, and the reload tests fail if a new one
// moves any of them.

import headless from "@xterm/headless";
import { LRUCache } from "lru-cache";
import type { Size } from "../../protocol.ts";
import { useCharacters } from "../../unicode/characters.ts";
import { HOSTED_LIMITS } from "../limits.ts";
import { type ColourRequest, Palette } from "./palette.ts";

/** A pen holds colours and styles, packed as xterm.js packs them. */
export interface Pen {
  fg: number;
  bg: number;
  extended: { _ext: number; urlId: number };
}

export type Cell = Pen & headless.IBufferCell;
/** Undefined stands for ASCII. */
export type Charset = object | undefined;

export interface Line {
  isWrapped: boolean;
  loadCell(x: number, cell: Cell): Cell;
}

/** The normal screen or the alternate one. */
export interface Screen {
  lines: { get(row: number): Line };
  /** This many lines are above the screen. */
  ybase: number;
  /** This is one past the last column while a wrap is pending. */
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
    _oscLinkService: { registerLink(link: { id?: string; uri: string }): number; addLineToLink(): void };
    /** `precedingJoinState` is not 0 just after a character, which can then be repeated or given a mark. */
    _parser: { precedingJoinState: number; reset(): void };
  };
}

/** A link costs this much besides its text, so that tiny ones cannot be countless. */
const LINK_OVERHEAD = 64;

export class Xterm {
  readonly terminal: headless.Terminal;
  readonly core: Core;
  /** These are the targets of OSC 8 links, each as the text that follows `OSC 8;`. The oldest are forgotten. */
  readonly links = new LRUCache<number, string>({
    maxSize: HOSTED_LIMITS.keptLinks,
    sizeCalculation: (target) => target.length + LINK_OVERHEAD,
  });
  private lastLink = 0;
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
    useCharacters(this.terminal);
    this.core = (this.terminal as unknown as { _core: Core })._core;
    // xterm.js's own list of links grows with every link that is printed, and slows every scroll.
    this.core._inputHandler._oscLinkService = {
      registerLink: ({ id, uri }) => {
        this.links.set(++this.lastLink, `${id ? `id=${id}` : ""};${uri}`);
        return this.lastLink;
      },
      addLineToLink() {},
    };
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

  /** Answers a query and changes nothing, since the browser's terminal never sees the query. */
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

/** xterm.js keeps only the table of a character set, so each letter that chooses one is tried. */
const CHARSET_NAMES: ReadonlyMap<Charset, string> = new Map(tryCharsets());

function* tryCharsets(): Generator<[Charset, string]> {
  const trial = new Xterm({ cols: 2, rows: 1 });
  for (const name of "0A4CRQKYEZH=") {
    trial.parse(`\x1b(${name}`);
    yield [trial.core._charsetService.charset, name];
  }
}

/** Returns the letter that chooses a character set. */
export function nameOf(charset: Charset): string {
  return (charset && CHARSET_NAMES.get(charset)) ?? "B";
}
