// What a captain may type at each stage of a duel. Every answer is a move to make on the match.
import { Complaint, enter, type Io, menu, type Prompt } from "../../api/index.ts";
import { placingPrompt } from "../fleet/placing.ts";
import { isPlaced, SIZE } from "../fleet/waters.ts";
import { shotPrompt } from "../grid.ts";
import { claim, fire, isToMove, type Match, offerRematch, place, resign } from "./rules.ts";
import type { Scene } from "./screens.ts";

export type Move = (match: Match) => Match;

export function invitationPrompt(url: string): Prompt<Move | "leave"> {
  return {
    label: "Waiting for a rival",
    choices: [{ label: "Call it off", value: "quit" }],
    copy: { label: "Copy invitation", text: url },
    parse: () => new Complaint("Nobody has accepted yet. Wait, or type quit."),
  };
}

export function duelPrompt(io: Io, scene: Scene): Prompt<Move | "leave"> {
  const { match, me, rival } = scene;
  const { player } = io;
  if (rival.afterwards === "left") return { ...enter("Enter to exit", "Exit"), parse: () => "leave" };
  if (match.result) {
    return menu<Move | "leave">("R for a rematch, C to exit", [
      { key: "R", label: "Rematch", value: (latest) => offerRematch(latest, player, io.now()) },
      { key: "C", label: "Exit", value: "leave" },
    ]);
  }
  if (!isPlaced(me.waters)) {
    return orResign(player, placingPrompt(io, me.waters), (latest, waters) =>
      place(latest, player, waters, io.now()),
    );
  }
  if (isToMove(match, player)) {
    return orResign(player, shotPrompt(SIZE, rival.waters.shots), (latest, cell) =>
      fire(latest, player, cell, io.now()),
    );
  }
  return orResign(player, waitingPrompt(scene), (latest) => claim(latest, player, io.now()));
}

function waitingPrompt({ mayClaim }: Scene): Prompt<true> {
  return {
    label: "Waiting",
    choices: mayClaim ? [{ label: "Claim the match", value: "claim" }] : [],
    parse(line) {
      if (line !== "claim") return new Complaint("It is not your turn. Wait, or type resign.");
      return mayClaim || new Complaint("You can claim after 5 minutes without their move.");
    },
  };
}

function orResign<Answer>(
  player: string,
  prompt: Prompt<Answer>,
  move: (match: Match, answer: Answer) => Match,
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
