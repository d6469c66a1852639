// The screens of a duel.
import {
  type Block,
  blue,
  bold,
  clickable,
  type Display,
  green,
  heading,
  link,
  listed,
  type Option,
  type Rating,
  red,
  shorten,
  yellow,
} from "../../api/index.ts";
import { battleChart, finalChart } from "../fleet/charts.ts";
import { placingScreen } from "../fleet/placing.ts";
import { ourShot, theirShot } from "../fleet/screens.ts";
import { isPlaced } from "../fleet/waters.ts";
import { SHIP } from "../welcome.ts";
import { FAIR_FIGHT } from "./ladder.ts";
import { type Captain, hasBegun, isToMove, type Match } from "./rules.ts";

/** A match as one captain sees it at one moment. */
export interface Scene {
  match: Match;
  me: Captain;
  rival: Captain;
  rivalHere: boolean;
  mayClaim: boolean;
  /** In milliseconds, for whoever is to move. Infinite with no clock. */
  timeLeft: number;
  ratings: Record<"own" | "rival", Rating | undefined>;
}

export const INSTEAD_OF_INVITING: Option<"quick" | "leave">[] = [
  { key: "Q", label: "Quick match", detail: "meet a stranger instead", value: "quick", aliases: ["quick"] },
  { key: "C", label: "Call it off", value: "leave" },
];
export const AFTER_DUEL: Option<"rematch" | "leave">[] = [
  { key: "R", label: "Rematch", value: "rematch" },
  { key: "C", label: "Exit", value: "leave" },
];
export const AFTER_QUICK_MATCH: Option<"quick" | "board" | "leave">[] = [
  { key: "A", label: "Another match", value: "quick", aliases: ["again", "y", "yes"] },
  { key: "B", label: "Leaderboard", value: "board" },
  { key: "C", label: "Exit", value: "leave", aliases: ["n", "no"] },
];

/** The clock goes down in steps of this, until this much is left. Then it counts seconds. */
const STEP_MS = 10_000;
const LIMITS: Record<NonNullable<Rating["limit"]>, string> = {
  void: "",
  early: `No gain: they fired under ${FAIR_FIGHT} shots.`,
  "same-rival": "That is the limit between you two.",
  newcomers: "That is the limit from newcomers.",
};

/** Gives the milliseconds until the clock on the screen changes. */
export function nextTickOf(timeLeft: number): number {
  if (timeLeft === Number.POSITIVE_INFINITY) return timeLeft;
  const step = timeLeft > STEP_MS ? STEP_MS : 1000;
  return timeLeft > 0 ? timeLeft % step || step : step;
}

/** Words the time that is left. A screen reader gets it only in steps, or it would speak every second. */
function clockOf({ match, timeLeft }: Scene, { reader }: Display): string {
  if (!match.quick) return "";
  const step = timeLeft > STEP_MS || reader ? STEP_MS : 1000;
  const text = ` ${(Math.max(0, Math.ceil(timeLeft / step)) * step) / 1000} s left.`;
  return timeLeft > STEP_MS ? text : red(text);
}

function titleOf({ name }: Captain): string {
  return name ? `Captain ${name}` : "Your rival";
}

export function tabTitle({ match, me, rival, mayClaim }: Scene): string {
  if (match.result) return rival.afterwards === "rematch" ? "Rematch offered" : "Match over";
  if (isToMove(match, me.player)) return isPlaced(me.waters) ? "Your turn!" : "Your turn to place ships!";
  return mayClaim ? "You may claim the match" : "";
}

export function invitationScreen(url: string, { watcher }: Display): Block[] {
  return [
    heading("Duel: invite a friend"),
    "",
    SHIP,
    "",
    blue("Send this link. The first to accept it is your rival."),
    "",
    watcher ? "(hidden from watchers)" : link(url),
    "",
    ...listed(INSTEAD_OF_INVITING),
  ];
}

function headline({ match, rival, rivalHere, ratings }: Scene, { cols }: Display): string {
  const presence = rival.afterwards === "left" ? "has left" : rivalHere ? "is here" : "is away";
  const rating = ratings.rival ? ` (${ratings.rival.before})` : "";
  const [label, rest] = [match.quick && cols >= 60 ? "Quick match:" : "Duel:", `${rating} ${presence}`];
  const who = shorten(titleOf(rival), Math.max(12, cols - label.length - rest.length - 1));
  return `${heading(label)} ${(rivalHere ? green : yellow)(who + rest)}`;
}

export function duelScreen(scene: Scene, display: Display): Block[] {
  const { match, me, rival } = scene;
  const title = headline(scene, display);
  if (match.result) return [title, "", ...ending(scene, display)];
  const clock = clockOf(scene, display);
  if (!isPlaced(me.waters))
    return [title, clock && `Place your fleet.${clock}`, "", ...placingScreen(me.waters, display)];
  const chart = battleChart({ own: me.waters, enemy: rival.waters }, display);
  const [ours, theirs] = [ourShot(rival.waters), theirShot(me.waters, shortTitleOf(rival, display))];
  if (isToMove(match, me.player))
    return [title, "", ...chart, "", ...ours, ...theirs, bold(blue("Your turn. Fire!")) + clock];
  const waiting = scene.mayClaim
    ? clickable(yellow("No move for 5 minutes. You may type claim."), "claim")
    : blue(isPlaced(rival.waters) ? "Their turn. Hold fast." : "They are still placing their ships.");
  return [title, "", ...chart, "", ...theirs, ...ours, waiting + clock];
}

function shortTitleOf(captain: Captain, { cols }: Display): string {
  return shorten(titleOf(captain), Math.max(20, cols - 20));
}

function ending(scene: Scene, display: Display): Block[] {
  const { match, me, rival, ratings } = scene;
  const who = shortTitleOf(rival, display);
  const ways = match.quick
    ? listed(AFTER_QUICK_MATCH)
    : rival.afterwards === "left"
      ? []
      : listed(AFTER_DUEL);
  if (match.quick && !hasBegun(match)) return [SHIP, "", ...calledOff(scene, who), "", ...ways];
  const lost = match.result?.loser === me.player;
  const lastShot =
    match.result?.how !== "sunk" ? [] : lost ? theirShot(me.waters, who) : ourShot(rival.waters);
  return [
    finalChart({ own: me.waters, enemy: rival.waters }, display),
    "",
    ...lastShot,
    verdict(scene, who),
    ...(ratings.own ? ratingNews(ratings.own) : rematchNews(scene, who)),
    "",
    ...ways,
  ];
}

function calledOff({ match, me }: Scene, who: string): string[] {
  const late = isPlaced(me.waters)
    ? `${who} did not place a fleet in time.`
    : "The time for placing ships ran out.";
  const left =
    match.result?.loser === me.player ? "You left before the battle." : `${who} left before the battle.`;
  return [yellow(match.result?.how === "timed-out" ? late : left), "The match is off, and no rating moves."];
}

function verdict({ match, me }: Scene, who: string): string {
  const [lost, won] = {
    sunk: ["Your fleet is sunk.", "Their fleet is sunk."],
    resigned: ["You resigned.", `${who} resigned.`],
    claimed: ["The match was claimed after 5 minutes.", "You claimed the match."],
    "timed-out": ["Your clock ran out.", "Their clock ran out."],
  }[match.result?.how ?? "sunk"];
  return bold(match.result?.loser === me.player ? red(`${lost} You lose!`) : green(`${won} You win!`));
}

function ratingNews({ before, change, limit }: Rating): string[] {
  if (change === undefined) return [yellow("Your rating waits for the database.")];
  const news = `Your rating: ${bold(String(before + change))} (${change > 0 ? `+${change}` : change || "no change"})`;
  return limit && LIMITS[limit] ? [news, LIMITS[limit]] : [news];
}

function rematchNews({ me, rival }: Scene, who: string): string[] {
  if (rival.afterwards === "rematch") return [yellow(`${who} offers a rematch.`)];
  return me.afterwards === "rematch" && rival.afterwards !== "left"
    ? [blue("Rematch offered. Waiting for an answer.")]
    : [];
}
