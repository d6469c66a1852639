// What the lobby looks like.
import type { Game } from "../../games/api/game.ts";
import { logo } from "../../games/api/logo.ts";
import type { Block, Display } from "../../terminal/blocks.ts";
import { blue, bold, cyan, green, grey, yellow } from "../../terminal/colour.ts";
import { listed, type Option } from "../../terminal/prompts.ts";
import { padEnd } from "../../terminal/text.ts";
import type { Player } from "../player.ts";

export const LOBBY_RULES = [
  "Type a game's number or name, then Enter. In a game, help shows its rules and costs no turn.",
  "quit, Ctrl-C or Ctrl-D ends a round for good. To put a round aside, just close the page, go back, or press Run Program: it is kept for 30 days.",
  "There are no accounts. This browser is you, and your player code makes another device you as well.",
];

const LOGO = logo("Termcade", cyan);
const WIDE = 70;

export function lobbyScreen(
  games: Option<Game>[],
  pages: Option<unknown>[],
  player: Player,
  { cols }: Display,
): Block[] {
  const column = Math.max(...games.map((game) => game.label.length)) + 3;
  const line = ({ key, label, detail = "", value }: Option<Game>): string =>
    `${yellow(`[${key}]`)} ${cols >= WIDE ? padEnd(bold(label), column) + blue(detail) : bold(label)}${player.hasRoundOf(value.id) ? green(" (saved)") : ""}`;
  return [
    LOGO,
    blue(player.name ? `Welcome back, ${player.name}.` : "Welcome! No coins needed."),
    "",
    ...games.map(line),
    "",
    ...listed(pages),
    "",
    grey("help and quit work at every prompt."),
  ];
}

export function goodbyeScreen(): Block[] {
  return [LOGO, "", blue("Thanks for playing. Press Enter to start again.")];
}
