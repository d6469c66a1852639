// The game API, which is the package `termcade`: everything that a game may import from outside its own folder.
export { z } from "zod";
export type { Choice } from "../../protocol.ts";
export { isEnglishWord } from "../../runtime/dictionary.ts";
export { Outage, unlessOutage } from "../../runtime/outage.ts";
export type { Standing } from "../../runtime/standing.ts";
export {
  art,
  type Block,
  beside,
  type Display,
  FILL,
  type Figure,
  framed,
  grid,
  item,
  link,
  picture,
  TYPEWRITER,
  type View,
} from "../../terminal/blocks.ts";
export { clickable } from "../../terminal/clickable.ts";
export {
  blue,
  bold,
  cyan,
  green,
  grey,
  heading,
  inverse,
  magenta,
  type Paint,
  red,
  unpainted,
  yellow,
} from "../../terminal/colour.ts";
export { ARROWS } from "../../terminal/controls.ts";
export { sideBySide } from "../../terminal/layout.ts";
export {
  buttons,
  Complaint,
  enter,
  isYes,
  listed,
  menu,
  type Option,
  type Prompt,
  tidy,
  wholeNumber,
  wholeNumberIn,
  YES_NO,
  yesNo,
} from "../../terminal/prompts.ts";
export { Quit, unlessQuit } from "../../terminal/quit.ts";
export { count, padEnd, padStart, shorten, widthOf } from "../../terminal/text.ts";
export { wrap } from "../../terminal/wrap.ts";
export { characters } from "../../unicode/characters.ts";
export { dailyOf } from "./daily.ts";
export type { Game, Leaving } from "./game.ts";
export type { Endings, GameIo, Io, Ladder, TurnIo } from "./io.ts";
export {
  type Board,
  fewest,
  most,
  type Period,
  type Score,
} from "./leaderboard.ts";
export { boardBlocks, outcomeLine, periodPrompt } from "./leaderboard-screen.ts";
export { logo } from "./logo.ts";
export { isOffensive } from "./name-filter.ts";
export { cityPrompt, hasName, identify, LETTERS_ONLY, namePrompt } from "./names.ts";
export { Random, seedSchema } from "./random.ts";
export { FIRST_RATING, MOST_AHEAD, type Rating } from "./rating.ts";
export { chooseAgain, playAgain, playRounds, playTurns } from "./rounds.ts";
export { QuickMatch, SharedRound } from "./shared-round.ts";
export type { Person, Trace, World, WorldState } from "./world.ts";
