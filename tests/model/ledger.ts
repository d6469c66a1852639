// What really happened to every round, against which the database and each message are checked.
import { expect } from "vitest";
import { z } from "zod";
import { identify, most, playRounds, Quit } from "../../server/games/api/index.ts";
import { Catalogue } from "../../server/games/catalogue.ts";
import { anyLine, tinyGame } from "../support/games.ts";

export const GAMES = ["red", "blue"];

export class Ledger {
  /** By serial number. A `shaken` one was touched in an outage, when two tabs can both believe that they have it. */
  rounds = [];
  /** Each time that a tab began or resumed a round. */
  holds = [];
  /** From the start of an outage until everything is written again. */
  disturbed = false;
  faults = [];
  catalogue = new Catalogue(GAMES.map((id) => this.#game(id)));

  /** `m` is a move and `f` finishes. Each round has a board of its own, where its name can be seen. */
  #game(id) {
    const boardOf = (serial) => ({ id: `round-${serial}`, title: "", shown: 1, heading: "", merit: most });
    const play = async (io, saved) => {
      if (!saved) {
        io.show(() => [`Title of ${id}`]);
        await identify(io);
      }
      let serial;
      await playRounds(io, saved, {
        board: {
          ...boardOf(),
          get id() {
            return `round-${serial}`;
          },
        },
        deal: () => ({ serial: this.rounds.push(undefined) - 1, moves: 0 }),
        playRound: (round) => ((serial = round.serial), this.#playRound(id, io, round)),
        score: (round) => ({ score: round.moves }),
        ending: (round, name) => () => [`End of ${round.serial} by ${name}.`],
      });
    };
    return tinyGame(id, play, { schema: z.object({ serial: z.int(), moves: z.int() }) });
  }

  async #playRound(game, io, start) {
    const { serial } = start;
    const truth = (this.rounds[serial] ??= { game, name: io.name, moves: 0, finishedIn: [], givenUp: false });
    const hold = this.holds.push(serial) - 1;
    truth.shaken ||= this.disturbed;
    if (io.name !== truth.name) this.faults.push(`Round ${serial} of ${truth.name} went on as ${io.name}`);
    if (!truth.shaken && start.moves !== truth.moves) this.faults.push(`Round ${serial} lost a move`);
    if (!truth.shaken && truth.finishedIn.length > 0)
      this.faults.push(`Round ${serial} came back after its end`);
    for (let round = start; ; ) {
      io.show(() => [`Round ${serial}, hold ${hold}, of ${io.name}.`]);
      const line = await io.ask(anyLine("Move")).catch((error) => {
        if (error instanceof Quit) truth.givenUp = true;
        throw error;
      });
      truth.shaken ||= this.disturbed;
      if (line === "f") {
        truth.finishedIn.push(hold);
        return round;
      }
      round = { serial, moves: round.moves + 1 };
      // A tab that has not yet heard of a takeover may still move, but that is not saved.
      if (this.holds.lastIndexOf(serial) === hold) truth.moves = round.moves;
      io.save(round);
    }
  }

  /** Whether a message about the round of a `hold` is true. */
  isTrue(message, hold) {
    const serial = this.holds[hold];
    const { finishedIn, givenUp, shaken } = this.rounds[serial];
    if (message.includes("goes on there"))
      return this.holds.some((other, index) => other === serial && (shaken ? index !== hold : index > hold));
    if (message.includes("was ended")) return givenUp;
    if (message.includes("finished in another")) return finishedIn.some((other) => other !== hold);
    return finishedIn.includes(hold);
  }

  /** The rounds of a game that must still be there. */
  open(game) {
    return this.rounds.filter(
      (round) => round?.game === game && !round.givenUp && round.finishedIn.length === 0,
    );
  }

  /** For a moment at which nothing waits to be written. */
  async audit(db) {
    const rows = await db
      .selectFrom("rounds")
      .select(["state", "name"])
      .where("state", "is not", null)
      .execute();
    const saved = new Map(rows.map(({ state, name }) => [JSON.parse(state).serial, name]));
    const scores = await db
      .selectFrom("scores")
      .select(["board", "name"])
      .where("board", "not like", "%@%")
      .execute();
    const results = await db.selectFrom("results").select("board").execute();
    const all = this.rounds.flatMap((round, serial) => (round ? [{ ...round, serial }] : []));
    const finished = all.filter((round) => round.finishedIn.length > 0);
    const sorted = (lines) => lines.toSorted((a, b) => a.localeCompare(b));
    expect(
      all.filter(
        (round) => !round.givenUp && round.finishedIn.length === 0 && saved.get(round.serial) !== round.name,
      ),
      "lost rounds",
    ).toEqual([]);
    expect(
      finished.filter((round) => saved.has(round.serial)),
      "finished rounds that are still saved",
    ).toEqual([]);
    expect(sorted(scores.map(({ board, name }) => `${board} ${name}`))).toEqual(
      sorted(finished.map(({ serial, name }) => `round-${serial} ${name}`)),
    );
    expect(results).toHaveLength(finished.length);
  }
}
