// What the lobby looks like.
import { scoreText } from "../../games/api/leaderboard.ts";
import { logo } from "../../games/api/logo.ts";
import type { Catalogue } from "../../games/catalogue.ts";
import type { Block, Display } from "../../terminal/blocks.ts";
import { clickable } from "../../terminal/clickable.ts";
import { blue, bold, cyan, green, grey, heading, type Paint, yellow } from "../../terminal/colour.ts";
import { flow } from "../../terminal/layout.ts";
import type { Option } from "../../terminal/prompts.ts";
import { padEnd, padStart, shorten, widthOf } from "../../terminal/text.ts";
import { wrap } from "../../terminal/wrap.ts";
import type { DailyState, DailySummary } from "../daily/tries.ts";
import type { Feat } from "./life.ts";

/** What the lobby says of `help`, `quit` and saved rounds is true of games, and not of a site's hosted programs. */
export type Offer = Pick<Catalogue, "games" | "programs">;

export function lobbyRules({ games, programs }: Offer): string[] {
  const ofGames = [
    "In a built-in game, help shows its rules and costs no turn. quit, Ctrl-C or Ctrl-D ends a round for good. To put a round aside, just close the page, go back, or press Run Program: it is kept for 30 days.",
    "Run Program is the button above the terminal. It opens the lobby or the game that you are in afresh, and offers you the round that you were playing.",
  ];
  const ofPrograms =
    "A hosted program has commands of its own, and keeps only what it saves itself. There Run Program, the button above the terminal, starts it from its beginning.";
  return [
    "Click a line, or type its number or name and then Enter.",
    ...(games.length > 0 ? ofGames : []),
    ...(programs.length > 0 ? [ofPrograms] : []),
    "There are no accounts. This browser is you, and your player code makes another device you as well.",
  ];
}

const LOGO = logo("Termcade", cyan);
const WIDE = 70;
const FEATS_SHOWN = { wide: 3, narrow: 1 };
const HELP = clickable("help", "help");
const WIDEST_TITLE = 34;
/** On the narrowest screens a title wraps, rather than be cut to less than this. */
const NARROWEST_TITLE = 20;
const MARKS = { saved: green(" (saved)"), unavailable: grey(" (unavailable)") };

export type Mark = keyof typeof MARKS;
type EntryLine = Option<unknown> & { mark: Mark | undefined };

export interface Lobby {
  /** This is undefined for Termcade's own. */
  title: string | undefined;
  name: string;
  offer: Offer;
  entries: EntryLine[];
  more: string[];
  daily: Option<unknown> | undefined;
  pages: Option<unknown>[];
  dailies: DailySummary;
  playing: number;
  feats: Feat[];
  /** The news that stands above the prompt. */
  footer: string[];
}

export function lobbyScreen(lobby: Lobby, display: Display): Block[] {
  const { title, name, entries, more, daily, pages, dailies, footer } = lobby;
  const { cols } = display;
  const menu = [
    banner(title),
    blue(name ? `Welcome back, ${name}.` : "Welcome! No coins needed."),
    "",
    ...entryLines(entries, cols),
    ...more,
    "",
    ...(daily ? dailyLines(daily, dailies, cols) : []),
    ...pageLines(pages, display),
    "",
  ];
  // A blank line and the prompt come after it.
  const spare = display.rows - flow([...menu, ...footer], display).length - 2;
  return [...menu, ...closingLines(lobby, cols, spare)];
}

/** Gives as many lines as there are rows for, so that they never push the logo out. A newcomer's hints come before feats. */
function closingLines({ name, offer, playing, feats }: Lobby, cols: number, spare: number): string[] {
  const size = cols >= WIDE ? "wide" : "narrow";
  const hints = hintsOf(offer, size).map(grey);
  const life = [
    // Nobody is told that they are alone.
    ...(playing > 1 ? [cyan(`${playing} playing now.`)] : []),
    ...feats.slice(0, FEATS_SHOWN[size]).map((feat) => featLine(feat, cols)),
  ];
  const wanted = name ? [...life, ...hints] : [...hints, ...life];
  let left = spare;
  const kept = wanted.filter((line) => {
    const rows = wrap(line, cols).length;
    if (rows > left) return false;
    left -= rows;
    return true;
  });
  const among = (lines: string[]): string[] => lines.filter((line) => kept.includes(line));
  return [...among(life), ...(left > 0 ? [""] : []), ...among(hints)];
}

/** The games come first in the menu, so on a site that has programs too, their numbers say which are meant. */
function hintsOf({ games, programs }: Offer, size: "wide" | "narrow"): string[] {
  const wide = size === "wide";
  if (games.length === 0)
    return [wide ? "Run Program, above, starts a program afresh." : "Run Program starts a program afresh."];
  if (programs.length === 0)
    return [
      `${HELP} and quit work at every prompt.`,
      wide
        ? "Run Program, above, opens a game afresh and keeps your round."
        : "Run Program restarts; rounds are kept.",
    ];
  const which = games.length === 1 ? "game 1" : `games 1 to ${games.length}`;
  return [`In ${which}, ${HELP} and quit work${wide ? " at every prompt, and your round is kept" : ""}.`];
}

/** Sets the pages side by side, in even columns. A screen reader gets one to a line. */
function pageLines(pages: Option<unknown>[], { cols, reader }: Display): string[] {
  const cells = pages.map(({ key, label }) => clickable(`${yellow(`[${key}]`)} ${bold(label)}`, key));
  const width = Math.max(...cells.map(widthOf)) + 3;
  const across = reader ? 1 : Math.max(1, Math.floor((cols + 3) / width));
  return Array.from({ length: Math.ceil(cells.length / across) }, (_, row) =>
    cells
      .slice(row * across, (row + 1) * across)
      .map((cell) => padEnd(cell, width))
      .join("")
      .trimEnd(),
  );
}

function entryLines(entries: EntryLine[], cols: number): string[] {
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
  return entries.map(line);
}

export function goodbyeScreen(title: string | undefined): Block[] {
  return [banner(title), "", blue("Thanks for playing. Press Enter to start again.")];
}

function banner(title: string | undefined): Block {
  return title ? heading(title) : LOGO;
}

const STATES: [DailyState, Paint][] = [
  ["open", blue],
  ["begun", yellow],
  ["done", green],
];
const PLACES = ["", "1st", "2nd", "3rd"];
const INDENT = "    ";

/** These take two rows at the most. Where the games' names do not fit, it gives their numbers. */
function dailyLines({ key, label }: Option<unknown>, { games, next }: DailySummary, cols: number): string[] {
  const head = `${yellow(`[${key}]`)} ${bold(label)}`;
  const time = grey(` (new in ${next})`);
  const groups = STATES.map(([state, paint]) => ({
    state,
    paint,
    titles: games.filter((game) => game.state === state).map(({ title }) => title),
  })).filter(({ titles }) => titles.length > 0);
  const wordings = [
    groups.map(({ state, paint, titles }) => paint(`${titles.join(", ")} ${state}`)).join("; "),
    groups.map(({ state, paint, titles }) => paint(`${titles.length} ${state}`)).join(", "),
  ];
  const states = wordings.find((text) => widthOf(INDENT + text) <= cols);
  if (!states) return [clickable(head + time, key)];
  const together = `${head}${time}: ${states}`;
  return (widthOf(together) <= cols ? [together] : [head + time, INDENT + states]).map((line) =>
    clickable(line, key),
  );
}

function featLine({ name, board, period, rank, score }: Feat, cols: number): string {
  const when = period === "week" ? " this week" : board.daily ? " today" : "";
  const feat = `${name} is ${PLACES[rank]} on ${shorten(board.title, 34)}${when}`;
  const scored = `${feat} (${board.heading.toLowerCase()}: ${scoreText(board, score)}).`;
  return cyan(widthOf(scored) <= cols ? scored : `${feat}.`);
}
