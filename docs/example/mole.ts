// Mole begins, saves and scores its rounds by hand, where most games would use `playRounds`.
import {
  type Board,
  blue,
  fewest,
  type Game,
  green,
  identify,
  outcomeLine,
  playAgain,
  wholeNumber,
  z,
} from "termcade";

const schema = z.object({ version: z.literal(1), mole: z.int(), dug: z.array(z.int()) });
type Round = z.infer<typeof schema>;

const BOARD: Board = { id: "mole", title: "Mole", shown: 10, heading: "Holes", merit: fewest };

function news({ mole, dug }: Round): string {
  const last = dug.at(-1);
  if (last === undefined) return "A mole is under one of nine molehills.";
  return Math.abs(last - mole) === 1 ? `You hear snoring next to ${last}.` : `Only worms at ${last}.`;
}

const mole: Game<Round> = {
  id: "mole",
  title: "Mole",
  tagline: "dig him out",
  background: ["He has had the lawn to himself for long enough."],
  rules: ["Dig at a molehill from 1 to 9. The fewer holes, the better."],
  farewell: "The mole sleeps on.",
  boards: [BOARD],
  schema,
  async play(io, saved) {
    if (!saved) await identify(io);
    for (let resumed = saved; ; resumed = undefined) {
      let round = resumed ?? io.begin({ version: 1, mole: io.random().int(1, 9), dug: [] });
      while (!round.dug.includes(round.mole)) {
        io.show(() => [blue(news(round))]);
        round = { ...round, dug: [...round.dug, await io.ask(wholeNumber("Dig at", 1, 9))] };
        io.save(round);
      }
      const outcome = await io.finish({ board: BOARD, score: round.dug.length });
      if (!(await playAgain(io, () => [green("Got him!"), outcomeLine(outcome, BOARD)], BOARD))) return;
    }
  },
};
export default mole;
