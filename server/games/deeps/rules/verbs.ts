// The words that the Deeps add to the parser's own.
import { type Command, Parser, type Verb } from "../../adventure/index.ts";

export const VERBS = {
  buy: {
    words:
      "buy, purchase, shop, order, list, browse, go shopping, prices, wares, trade, haggle, barter, rent, hire",
  },
  sell: { words: "sell, flog, pawn" },
  fight: {
    words:
      "a, join fight, join the fight, join in, fight, f, k, attack, kill, hit, strike, slay, stab, punch, whack, wallop, bash, slap, smack, slash, beat, thump, charge, shoot, murder, defeat, fight back, headbutt, bonk, clobber, tackle, thwack",
    alone: "There is no monster here. You shadow-box a little.",
    on: "You have no quarrel with %.",
  },
  block: {
    words: "block, b, parry, defend, guard, shield, brace",
    alone: "You put up your guard. Nothing tries it.",
    on: "You stand guard over % for a while. Nothing tries it.",
  },
  dodge: { words: "dodge, duck, sidestep, evade, swerve", alone: "You dodge. It would have missed anyway." },
  plunge: {
    words: "plunge, unblock, unclog",
    alone: "Nothing here is blocked in that way.",
    on: "Plunging would not improve %.",
  },
  choose: { words: "choose, select, opt for", on: "You settle on %. It is nice to have a favourite." },
  fit: { words: "fit", on: "You try % this way and that, and leave things as they were." },
  loot: {
    words: "loot, plunder",
    alone: "A beaten monster pays up on the spot, and nothing else is lying about.",
    on: "You would get nothing out of %.",
  },
  recall: {
    words: "recall, teleport, portal",
    alone:
      "A homing slipper takes you to the inn: the shop sells them. Or ride the Dumb Waiter from any hatch.",
  },
  options: { words: "what can i do here, what is there to do, what can i do now, what else can i do" },
  level: { words: "what level am i, what is my level, whats my level" },
  more: { words: "more" },
  coins: { words: "coins, money, gold, wealth" },
} satisfies Record<string, Verb>;

export type Order = Command<keyof typeof VERBS>;

export const parser = new Parser(VERBS);
