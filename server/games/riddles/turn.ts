// One answer to one riddle, in any mode.
import { Complaint, type Io } from "../api/index.ts";
import { afterMove, type Move, readAnswer } from "./asked.ts";
import { pairText, riddleScreen, type Scene } from "./screens.ts";

/** The caller saves the move. */
export async function schedule(io: Io, scene: Scene): Promise<Move> {
  const { name } = io;
  io.show((_, complaint) => riddleScreen(scene, name, complaint), { ownComplaints: true });
  const move = await io.ask({ label: "Your answer", parse: (line) => readAnswer(scene.riddle, line, name) });
  if (move.kind === "pair") io.complain(new Complaint(pairText(afterMove(scene.riddle, move))));
  return move;
}
