// A hosted program's leaderboard.
import { type Board, fewest, most } from "../../games/api/leaderboard.ts";
import type { ProgramSpec } from "../spec.ts";

export function boardOf({ id, title, board }: Pick<ProgramSpec, "id" | "title" | "board">): Board {
  return { id, title, shown: 10, heading: "Score", merit: board === "fewest" ? fewest : most };
}
