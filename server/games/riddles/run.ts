// Plays a run, and keeps Gollum's grudges from one run to the next.
import {
  type Board,
  blue,
  count,
  type GameIo,
  type Io,
  most,
  outcomeLine,
  Quit,
  unlessQuit,
  z,
} from "../api/index.ts";
import {
  applyRunAnswer,
  type Grudge,
  grudgesAfter,
  grudgesSchema,
  isOver,
  newRun,
  type Run,
} from "./run-rules.ts";
import { runScene } from "./run-screens.ts";
import { schedule } from "./turn.ts";

export const RUN_BOARD: Board = {
  id: "riddles-run",
  title: "Gollum's Run",
  shown: 11,
  heading: "Solved",
  late: true,
  merit: most,
};

const GRUDGES_KEY = "riddles-grudges";
const keptSchema = z.object({ day: z.string(), grudges: grudgesSchema });

export function dealRun(io: Io): Run {
  const kept = keptSchema.safeParse(JSON.parse(io.recall(GRUDGES_KEY) ?? "null")).data;
  const run = newRun(io.random(), kept?.day === today(io) ? kept.grudges : []);
  keepGrudges(io, grudgesAfter(run));
  return run;
}

export async function playRun(io: GameIo<unknown>, start: Run): Promise<Run> {
  let run = start;
  while (!isOver(run)) {
    const move = await unlessQuit(schedule(io, runScene(run, io.name)));
    if (!move) return quitRun(io, run);
    run = applyRunAnswer(run, move);
    // With each move, since a saved run can also be given up from outside the game.
    keepGrudges(io, grudgesAfter(run));
    io.save(run);
  }
  return run;
}

async function quitRun(io: GameIo<unknown>, { solved }: Run): Promise<never> {
  if (solved > 0) {
    const outcome = await io.finish({ board: RUN_BOARD, score: solved });
    io.remark(
      `${blue(`You creep off with ${count(solved, "riddle")} solved.`)} ${outcomeLine(outcome, RUN_BOARD)}`,
    );
  }
  throw new Quit();
}

function keepGrudges(io: Io, grudges: Grudge[]): void {
  io.remember(GRUDGES_KEY, JSON.stringify({ day: today(io), grudges }));
}

function today(io: Io): string {
  return new Date(io.now()).toISOString().slice(0, 10);
}
