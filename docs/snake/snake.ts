import type { Block, Board, Game, GameIo } from "termcade";
import {
  ARROWS,
  blue,
  bold,
  count,
  green,
  grid,
  identify,
  inverse,
  logo,
  most,
  playRounds,
  Random,
  red,
  seedSchema,
  z,
} from "termcade";

// A cell is two columns wide, so the field and its walls fit a phone's 40.
const [WIDTH, HEIGHT] = [18, 14];
const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;
const BOARD: Board = { id: "snake", title: "Snake", shown: 10, heading: "Apples", merit: most };

// A cell's number is y * WIDTH + x. The body begins behind the head.
const schema = z.object({
  version: z.literal(1),
  head: z.int(),
  body: z.array(z.int()),
  way: z.enum(["up", "down", "left", "right"]),
  apple: z.int(),
  seed: seedSchema,
  over: z.boolean(),
});
export type Round = z.infer<typeof schema>;
type Way = Round["way"];

const times = <Item>(length: number, make: (index: number) => Item): Item[] =>
  [...Array(length).keys()].map(make);
const apples = ({ body }: Round): number => body.length - 2;
const isTurn = (from: Way, to: Way): boolean => (STEPS[from][0] === 0) !== (STEPS[to][0] === 0);

function newRound({ seed }: Random): Round {
  const head = (HEIGHT / 2) * WIDTH + 4;
  return { version: 1, head, body: [head - 1, head - 2], way: "right", apple: head + 8, seed, over: false };
}

function step(round: Round, way: Way): Round {
  const x = (round.head % WIDTH) + STEPS[way][0];
  const y = Math.floor(round.head / WIDTH) + STEPS[way][1];
  const head = y * WIDTH + x;
  const body = [round.head, ...(head === round.apple ? round.body : round.body.slice(0, -1))];
  if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT || body.includes(head)) return { ...round, over: true };
  const moved = { ...round, head, body, way };
  if (head !== round.apple) return moved;
  const free = times(WIDTH * HEIGHT, (cell) => cell).filter((cell) => cell !== head && !body.includes(cell));
  if (free.length === 0) return { ...moved, over: true };
  const random = new Random(round.seed);
  return { ...moved, apple: random.pick(free), seed: random.seed };
}

function field(round: Round, news: string): Block[] {
  const { head, body, apple, over } = round;
  const draw = (cell: number): string => {
    if (cell === head) return inverse(over ? red("xx") : green("oo"));
    return body.includes(cell) ? green("██") : cell === apple ? inverse(red("()")) : "  ";
  };
  const rows = times(
    HEIGHT,
    (y) => blue("│") + times(WIDTH, (x) => draw(y * WIDTH + x)).join("") + blue("│"),
  );
  const wall = "──".repeat(WIDTH);
  const place = (cell: number): string => `row ${Math.floor(cell / WIDTH) + 1}, column ${(cell % WIDTH) + 1}`;
  const words = `You are at ${place(head)}. The apple is at ${place(apple)}.`;
  return [
    `${bold(count(apples(round), "apple"))}  ${news}`,
    grid([blue(`╭${wall}╮`), ...rows, blue(`╰${wall}╯`)], words),
  ];
}

async function playRound(io: GameIo<Round>, start: Round): Promise<Round> {
  let round = start;
  // Two quick turns within one tick are taken one a tick, so that a U-turn works.
  const turns: Way[] = [];
  while (!round.over) {
    io.show(() => field(round, ""));
    for (const key of await io.tick(ARROWS, Math.max(80, 180 - 4 * apples(round))))
      if (turns.length < 2 && isTurn(turns.at(-1) ?? round.way, key)) turns.push(key);
    round = step(round, turns.shift() ?? round.way);
    io.save(round);
  }
  return round;
}

const snake: Game<Round> = {
  id: "snake",
  title: "Snake",
  tagline: "eat, grow, and mind your tail",
  background: ["The snake is always hungry, and it never learned to stop."],
  rules: [
    "Steer with the arrows, or swipe. Each apple makes you longer and faster. Mind the walls, and your tail.",
  ],
  farewell: "The snake curls up.",
  boards: [BOARD],
  schema,
  async play(io, saved) {
    io.show(() => [logo("Snake", green), "", ...snake.rules.map(blue)]);
    if (!saved) await identify(io);
    await playRounds(io, saved, {
      board: BOARD,
      async deal() {
        const round = newRound(io.random());
        io.show(() => field(round, blue("Steer to start.")));
        const way = await io.key(ARROWS);
        return isTurn(round.way, way) ? { ...round, way } : round;
      },
      playRound: (round) => playRound(io, round),
      score: (round) => ({ score: apples(round) }),
      ending: (round) => () => field(round, red("Game over.")),
    });
  },
};
export default snake;
