// The screens of a duel.
import { type Block, blue, bold, type Display, green, heading, link, red, yellow } from "../../api/index.ts";
import { battleChart, finalChart, ourShot, placingScreen, theirShot } from "../fleet/screens.ts";
import { isPlaced } from "../fleet/waters.ts";
import { SHIP } from "../welcome.ts";
import { type Captain, isToMove, type Match } from "./rules.ts";

/** A match as one captain sees it at one moment. */
export interface Scene {
  match: Match;
  me: Captain;
  rival: Captain;
  rivalHere: boolean;
  mayClaim: boolean;
}

function titleOf({ name }: Captain): string {
  return name ? `Captain ${name}` : "Your rival";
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
  ];
}

export function duelScreen(scene: Scene, display: Display): Block[] {
  const { match, me, rival } = scene;
  const presence = rival.afterwards === "left" ? "has left" : scene.rivalHere ? "is here" : "is away";
  const title = `${heading("Duel:")} ${(scene.rivalHere ? green : yellow)(`${titleOf(rival)} ${presence}`)}`;
  if (!match.result && !isPlaced(me.waters)) return [title, "", ...placingScreen(me.waters, display)];
  const sides = { own: me.waters, enemy: rival.waters };
  const chart = battleChart(sides, display);
  const [ours, theirs] = [ourShot(rival.waters), theirShot(me.waters, titleOf(rival))];
  if (match.result) {
    const lastShot = match.result.how !== "sunk" ? [] : match.result.loser === me.player ? theirs : ours;
    return [
      title,
      "",
      finalChart(sides, display, false),
      "",
      ...lastShot,
      verdict(scene),
      ...rematchNews(scene),
    ];
  }
  if (isToMove(match, me.player))
    return [title, "", ...chart, "", ...ours, ...theirs, bold(blue("Your turn. Fire!"))];
  const waiting = scene.mayClaim
    ? yellow("No move for 5 minutes. You may type claim.")
    : blue(isPlaced(rival.waters) ? "Their turn. Hold fast." : "They are still placing their ships.");
  return [title, "", ...chart, "", ...theirs, ...ours, waiting];
}

function verdict({ match, me, rival }: Scene): string {
  const how = match.result?.how ?? "sunk";
  if (match.result?.loser === me.player) {
    const reasons = {
      sunk: "Your fleet is sunk.",
      resigned: "You resigned.",
      claimed: "The match was claimed after 5 minutes.",
    };
    return bold(red(`${reasons[how]} You lose!`));
  }
  const reasons = {
    sunk: "Their fleet is sunk.",
    resigned: `${titleOf(rival)} resigned.`,
    claimed: "You claimed the match.",
  };
  return bold(green(`${reasons[how]} You win!`));
}

function rematchNews({ me, rival }: Scene): string[] {
  if (rival.afterwards === "rematch") return [yellow(`${titleOf(rival)} offers a rematch.`)];
  return me.afterwards === "rematch" && rival.afterwards !== "left"
    ? [blue("Rematch offered. Waiting for an answer.")]
    : [];
}
