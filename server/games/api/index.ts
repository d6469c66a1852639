// The game API, which is the package `termcade`: everything that a game may import from outside its own folder.
export { z } from "zod";
export type { Choice } from "../../protocol.ts";
export { Outage, unlessOutage } from "../../runtime/outage.ts";
export { FIRST_RATING, MOST_AHEAD, type Rating, type Verdict } from "../../runtime/rating.ts";
export type { Details, Entry, Standing } from "../../runtime/standing.ts";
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
export { ARROWS, type Controls } from "../../terminal/controls.ts";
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
export { characters, count, padEnd, padStart, shorten, widthOf } from "../../terminal/text.ts";
export { wrap } from "../../terminal/wrap.ts";
export { dailyOf } from "./daily.ts";
export type { Game, Leaving } from "./game.ts";
export type { Challenge, GameIo, Io, Ladder, Search, TurnIo } from "./io.ts";
export {
  type Board,
  type Ending,
  fewest,
  most,
  type Outcome,
  type Period,
  type Score,
} from "./leaderboard.ts";
export { boardBlocks, outcomeLine, periodPrompt } from "./leaderboard-screen.ts";
export { logo } from "./logo.ts";
export { chooseAgain, playAgain } from "./menus.ts";
export { isOffensive } from "./name-filter.ts";
export { cityPrompt, hasName, identify, LETTERS_ONLY, type NameRule, namePrompt } from "./names.ts";
export { QuickMatch } from "./quick-match.ts";
export { Random, seedSchema } from "./random.ts";
export type { Draw, Rotation } from "./rotation.ts";
export { playRounds, type RoundPlan } from "./rounds.ts";
export { SharedRound } from "./shared-round.ts";
export type { Person, Trace, World, WorldOptions, WorldState } from "./world.ts";
