// What the lobby looks like.
import { logo } from "../../games/api/logo.ts";
import type { Block, Display } from "../../terminal/blocks.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, bold, cyan, green, grey, heading, yellow } from "../../terminal/colour.ts";
import { listed, type Option } from "../../terminal/prompts.ts";
import { padEnd, padStart, shorten, widthOf } from "../../terminal/text.ts";

export const LOBBY_RULES = [
  "Type a game's number or name, then Enter. In a game, help shows its rules and costs no turn.",
  "quit, Ctrl-C or Ctrl-D ends a round for good. To put a round aside, just close the page, go back, or press Run Program: it is kept for 30 days.",
  "There are no accounts. This browser is you, and your player code makes another device you as well.",
];

const LOGO = logo("Termcade", cyan);
const WIDE = 70;
const WIDEST_TITLE = 34;
/** On the narrowest screens a title wraps, rather than be cut to less than this. */
const NARROWEST_TITLE = 20;
const MARKS = { saved: green(" (saved)"), unavailable: grey(" (unavailable)") };

export type Mark = keyof typeof MARKS;
type EntryLine = Option<unknown> & { mark: Mark | undefined };

interface Lobby {
  /** Undefined for Termcade's own. */
  title: string | undefined;
  name: string;
  entries: EntryLine[];
  more: string[];
  pages: Option<unknown>[];
}

export function lobbyScreen({ title, name, entries, more, pages }: Lobby, { cols }: Display): Block[] {
  const keys = Math.max(...entries.map(({ key }) => key.length)) + 2;
  const column = Math.min(WIDEST_TITLE, Math.max(...entries.map(({ label }) => widthOf(label)))) + 3;
  /** Each takes one row, whatever its length. */
  function line({ key, label, detail = "", mark }: EntryLine): string {
    const ending = mark ? MARKS[mark] : "";
    const room = cols - keys - 1 - widthOf(ending);
    const text =
      cols >= WIDE && detail
        ? padEnd(bold(shorten(label, WIDEST_TITLE)), column) + blue(shorten(detail, room - column))
        : bold(shorten(label, Math.max(NARROWEST_TITLE, room)));
    return clickable(`${yellow(padStart(`[${key}]`, keys))} ${text}${ending}`, key);
  }
  return [
    banner(title),
    blue(name ? `Welcome back, ${name}.` : "Welcome! No coins needed."),
    "",
    ...entries.map(line),
    ...more,
    "",
    ...listed(pages),
    "",
    grey("help and quit work at every prompt."),
  ];
}

export function goodbyeScreen(title: string | undefined): Block[] {
  return [banner(title), "", blue("Thanks for playing. Press Enter to start again.")];
}

function banner(title: string | undefined): Block {
  return title ? heading(title) : LOGO;
}
