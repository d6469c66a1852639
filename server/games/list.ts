// The games of this arcade, in the lobby's order. A new game is one folder and one line here.

import { duel } from "./battleships/duel/play.ts";
import { battleships } from "./battleships/play.ts";
import { Catalogue } from "./catalogue.ts";
import { deeps } from "./deeps/play.ts";
import { dailyDungeon, dungeon } from "./dungeon/play.ts";
import { dailyHangman, hangman } from "./hangman/play.ts";
import { number } from "./number/play.ts";
import { dailyRiddles, riddles } from "./riddles/play.ts";

export const CATALOGUE = new Catalogue(
  [hangman, battleships, riddles, number, dungeon, duel, deeps],
  [dailyHangman, dailyRiddles, dailyDungeon],
);
