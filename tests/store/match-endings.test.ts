// The end of a match, as a tab meets it that has heard nothing of it.
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { recordOf } from "../../server/arcade/lobby/record.ts";
import { Bus } from "../../server/runtime/bus.ts";
import { idOf } from "../../server/runtime/tokens.ts";
import { placeFleets } from "../support/duel.ts";
import { ENGINES, useDatabase } from "../support/engines.ts";
import { arrive } from "../support/player.ts";
import { arcade } from "../support/servers.ts";

describe.each(ENGINES)("on %s", (engine) => {
  const database = useDatabase(engine);

  /** Bob resigns a quick match, and every message that would tell Ada's tab is lost. */
  async function resignedUnheard() {
    const server = await arcade({ DATABASE_URL: database.url });
    const captains = [];
    for (const name of ["Ada", "Bob"]) {
      captains.push(await arrive(server, { game: "duel", invite: "quick" }));
      await captains.at(-1).say(name);
    }
    const [ada, bob] = captains;
    await Promise.all(captains.map((captain) => captain.see("Place your Carrier")));
    await placeFleets(...captains, /Your turn|Their turn/);
    const lost = vi.spyOn(Bus.prototype, "publish").mockImplementation(function (this: Bus, topic, message) {
      if (topic === "forgotten") this.deliver(topic, message);
    });
    onTestFinished(() => lost.mockRestore());
    await bob.say("resign");
    await bob.see("You lose!");
    return { server, ada, bob, id: idOf(ada.tokens.player) };
  }

  test("it counts once, and a save that crosses it does not take the result from the screen", async () => {
    const { server, ada, id } = await resignedUnheard();
    const once = [{ game: "duel", board: "", won: 1, rounds: 1 }];
    expect((await recordOf(server.store, id)).tallies).toEqual(once);
    // A reload wakes the game, which saves its round before it next reads the match.
    const back = await ada.reconnect();
    await server.store.outbox.flush();
    await server.clock.advance(3000);
    await back.see("You win!");
    expect((await recordOf(server.store, id)).tallies).toEqual(once);
    expect((await server.store.rounds.unfinished(id)).rounds).toEqual([]);
  });

  test("if the loser is forgotten before the winner has seen it, the winner is told that it stands", async () => {
    const { server, ada, bob } = await resignedUnheard();
    await server.store.forgotten.forget(idOf(bob.tokens.player));
    await server.clock.advance(3000);
    await ada.see("The result stands, and your rating is 1200.");
  });
});
