// Nim, for two players: they take turns to take one to three stones, and whoever takes the last one wins.
import {
  type Block,
  Complaint,
  count,
  type Endings,
  enter,
  type Game,
  type GameIo,
  green,
  link,
  Outage,
  type Prompt,
  red,
  SharedRound,
  wholeNumber,
  z,
} from "termcade";

/** The match is one shared round, which both players read and change. */
const matchSchema = z.object({
  version: z.literal(1),
  /** The ids of the players. The first of them has sent the invitation, and moves first. */
  players: z.array(z.string()).max(2),
  stones: z.int().min(0),
  moves: z.int(),
});
type Match = z.infer<typeof matchSchema>;

/** Each player's own round only points to the match, so that a restart brings them back to it. */
const roundSchema = z.object({ version: z.literal(1), invite: z.string() });
type Round = z.infer<typeof roundSchema>;

const WAITING: Prompt<number> = { label: "Waiting", parse: () => new Complaint("It is not your turn.") };

function newMatch(player: string): Match {
  return { version: 1, players: [player], stones: 10, moves: 0 };
}

function join(match: Match, player: string): Match {
  const { players } = match;
  return players.length === 2 || players.includes(player)
    ? match
    : { ...match, players: [...players, player] };
}

function isToMove({ players, moves }: Match, player: string): boolean {
  return players.length === 2 && players[moves % 2] === player;
}

/** The move checks the rules itself, because the match may have changed since the question was asked. */
function take(match: Match, player: string, stones: number): Match {
  if (!isToMove(match, player) || stones > match.stones) return match;
  return { ...match, stones: match.stones - stones, moves: match.moves + 1 };
}

/** The arcade asks this after each move, so that a player who is away at the end gets their result too. */
function endingsOf(match: Match): Endings | undefined {
  if (match.stones > 0) return undefined;
  return Object.fromEntries(match.players.map((player) => [player, { won: !isToMove(match, player) }]));
}

function screen(shared: SharedRound<Match>, player: string, watcher: boolean): Block[] {
  const rival = shared.state.players.find((each) => each !== player);
  // A watcher who saw the link could take the free seat.
  if (!rival) return ["Send this link to a friend:", watcher ? "(hidden)" : link(shared.url)];
  const presence = shared.isHere(rival) ? "Your rival is here." : "Your rival is away.";
  return [`The heap has ${count(shared.state.stones, "stone")}.`, presence];
}

async function playMatch(io: GameIo<Round>, shared: SharedRound<Match>): Promise<void> {
  while (shared.state.stones > 0 && !shared.gone) {
    const myTurn = isToMove(shared.state, io.player);
    const prompt = myTurn ? wholeNumber("Take how many?", 1, Math.min(3, shared.state.stones)) : WAITING;
    io.setTitle(myTurn ? "Your turn" : "");
    io.show(({ watcher }) => screen(shared, io.player, watcher));
    // The answer is undefined if the rival moved, came or went first. The screen is then drawn again.
    const stones = await io.askUntil(prompt, shared.changed());
    if (stones === undefined) continue;
    const stored = await shared.change((match) => take(match, io.player, stones));
    if (!stored) io.complain(new Complaint("That move could not be stored. Try again."));
  }
  io.setTitle("");
}

const nim: Game<Round> = {
  id: "nim",
  title: "Nim",
  tagline: "take the last stone, before a friend does",
  background: ["One heap of stones, and two people who want the last one."],
  rules: ["Take one to three stones in your turn. Whoever takes the last stone wins."],
  farewell: "The stones roll back onto their heap.",
  boards: [],
  schema: roundSchema,
  inviteOf: (round) => round.invite,
  async play(io, saved) {
    const invite = saved?.invite ?? io.invite ?? (await SharedRound.create(io, newMatch(io.player)));
    const shared = await SharedRound.open(io, matchSchema, invite, endingsOf);
    if (!shared) {
      io.discard();
      return { farewell: "That invitation is not known here." };
    }
    if (!saved) {
      if (shared.state.stones === 0) return { farewell: "That match is over." };
      if (!(await shared.change((match) => join(match, io.player)))) throw new Outage();
      if (!shared.state.players.includes(io.player)) return { farewell: "That match has two players." };
      io.begin({ version: 1, invite });
    }
    await playMatch(io, shared);
    if (shared.gone) {
      io.discard();
      return { farewell: "That match is off." };
    }
    const won = !isToMove(shared.state, io.player);
    io.discard({ won });
    io.show(() => [won ? green("You took the last stone. You win!") : red("The heap is empty. You lose!")]);
    await io.ask(enter("Enter to leave"));
  },
};
export default nim;
