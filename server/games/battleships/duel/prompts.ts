// What a captain may type at each stage of a duel. Most answers are a move to make on the match.
import { Complaint, enter, type Io, menu, type Prompt } from "../../api/index.ts";
import { placingPrompt } from "../fleet/placing.ts";
import { isPlaced, SIZE } from "../fleet/waters.ts";
import { cellButtons, shotPrompt } from "../grid.ts";
import { claim, fire, isToMove, type Match, offerRematch, place, resign } from "./rules.ts";
import { AFTER_DUEL, AFTER_QUICK_MATCH, INSTEAD_OF_INVITING, type Scene } from "./screens.ts";

type Move = (match: Match) => Match;
/** `quick` leaves for a quick match. */
export type Answer = Move | "leave" | "quick" | "board";

/** They keep their places while the rival fires, so that a phone's screen does not jump at every turn. */
const IDLE_BUTTONS = cellButtons(SIZE).map((choice) => ({ ...choice, disabled: true }));

export function invitationPrompt(url: string): Prompt<Answer> {
  const prompt = menu("Waiting for a rival", INSTEAD_OF_INVITING);
  return {
    ...prompt,
    copy: { label: "Copy invitation", text: url },
    parse(line, typed) {
      const answer = prompt.parse(line, typed);
      return answer instanceof Complaint
        ? new Complaint("Nobody has accepted yet. Wait, or type quit.")
        : answer;
    },
  };
}

export function duelPrompt(io: Io, scene: Scene, steadySince: () => number): Prompt<Answer> {
  const { match, me, rival } = scene;
  const { player } = io;
  if (match.result && match.quick) return menu("A, B or C", AFTER_QUICK_MATCH);
  if (rival.afterwards === "left") return { ...enter("Enter to exit", "Exit"), parse: () => "leave" };
  if (match.result) {
    const rematch: Move = (latest) => offerRematch(latest, player, io.now());
    const options = AFTER_DUEL.map((option) => ({
      ...option,
      value: option.value === "rematch" ? rematch : option.value,
    }));
    return menu<Answer>("R for a rematch, C to exit", options);
  }
  if (!isPlaced(me.waters)) {
    return orResign(player, placingPrompt(io, me.waters), (latest, waters) =>
      place(latest, player, waters, io.now()),
    );
  }
  if (isToMove(match, player)) {
    return orResign(player, shotPrompt(SIZE, rival.waters.shots), (latest, cell) =>
      fire(latest, player, cell, io.now(), steadySince()),
    );
  }
  return orResign(player, waitingPrompt(scene), (latest) => claim(latest, player, io.now()));
}

function waitingPrompt({ match, mayClaim }: Scene): Prompt<true> {
  return {
    label: "Waiting",
    choices: mayClaim ? [{ label: "Claim the match", value: "claim" }] : IDLE_BUTTONS,
    parse(line) {
      if (line !== "claim") return new Complaint("It is not your turn. Wait, or type resign.");
      if (match.quick) return new Complaint("No need: you win if their clock runs out.");
      return mayClaim || new Complaint("You can claim after 5 minutes without their move.");
    },
  };
}

function orResign<Order>(
  player: string,
  prompt: Prompt<Order>,
  move: (match: Match, answer: Order) => Match,
): Prompt<Move> {
  return {
    ...prompt,
    // The button only fills the line in, so that a slip of the thumb does not lose the match.
    choices: [...(prompt.choices ?? []), { label: "Resign", value: "resign", part: 0 }],
    parse(line, typed) {
      if (line === "resign") return (match) => resign(match, player);
      const answer = prompt.parse(line, typed);
      return answer instanceof Complaint ? answer : (match) => move(match, answer);
    },
  };
}
