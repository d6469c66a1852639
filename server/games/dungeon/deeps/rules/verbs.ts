// The words that the Deeps add to the parser's own.
import { type Command, Parser, type Verb } from "../../parser/index.ts";

export const VERBS = {
  buy: { words: "buy, purchase, shop, order, list, browse, prices, wares, trade" },
  sell: { words: "sell, flog, pawn" },
  fight: {
    words:
      "a, join fight, join the fight, join in, fight, f, k, attack, kill, hit, strike, slay, stab, punch, whack, wallop, bash",
    alone: "There is no monster here. You shadow-box a little.",
    on: "You have no quarrel with %.",
  },
  block: {
    words: "block, b, parry, defend, guard, shield, brace",
    alone: "You put up your guard. Nothing tries it.",
  },
  dodge: { words: "dodge, duck, sidestep, evade, swerve", alone: "You dodge. It would have missed anyway." },
  plunge: {
    words: "plunge, unblock, unclog",
    alone: "Nothing here is blocked in that way.",
    on: "Plunging would not improve %.",
  },
  put: { words: "fit", on: "You try % this way and that, and leave things as they were." },
  more: { words: "more" },
  coins: { words: "coins, money, gold, wealth" },
} satisfies Record<string, Verb>;

export type Order = Command<keyof typeof VERBS>;

export const parser = new Parser(VERBS);

/** In place of the parser's replies, where those belong to the dungeon above. */
export const REPLIES: Partial<Record<Order["verb"], string>> = {
  time: "It is one minute to teatime. It is always best to assume so.",
  wake: "You pinch yourself. No, this is all really happening.",
  think: "You think. It is mostly about buns.",
  steal: "You were brought up better than that.",
  wish: "You wish. It goes on the pile.",
  restart: "You have only the one hero, and everybody has grown fond of them.",
  quit: "To go back to the lobby, type quit by itself. Your hero will keep.",
  farewell: "If you must go, type quit. Your hero will keep.",

  help: "Type help by itself for the rules, or hint for what to do next.",
  again: "You have done nothing yet that bears repeating.",
};
