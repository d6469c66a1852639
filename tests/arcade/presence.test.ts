// The presence protocol, between parties on one bus.
import { expect, test } from "vitest";
import { Bus } from "../../server/runtime/bus.ts";
import { Presence } from "../../server/runtime/presence.ts";
import { Scope } from "../../server/runtime/scope.ts";
import { TestClock } from "../support/clock.ts";

function gathering() {
  const runtime = { bus: new Bus(), clock: new TestClock() };
  function enter(name) {
    const scope = new Scope(runtime, expect.unreachable);
    const presence = new Presence(scope, "room", { own: () => name, listen: { silenceMs: 1000 } });
    presence.greet();
    return Object.assign(presence, { leave: () => scope.close() });
  }
  return { enter, clock: runtime.clock };
}

test("a newcomer and those who were there know of each other at once, and a party that leaves is gone at once", () => {
  const { enter } = gathering();
  const [ada, bob, cat] = ["ada", "bob", "cat"].map(enter);
  expect([ada.others, cat.others]).toEqual([
    ["bob", "cat"],
    ["ada", "bob"],
  ]);
  bob.leave();
  bob.announce();
  expect([ada.others, cat.others]).toEqual([["cat"], ["ada"]]);
});

test("a silent party is gone after the stated time, and comes back with its next announcement", async () => {
  const { enter, clock } = gathering();
  const [ada, bob] = ["ada", "bob"].map(enter);
  await clock.advance(999);
  ada.announce();
  await clock.advance(1);
  expect([ada.others, bob.others]).toEqual([[], ["ada"]]);
  bob.announce();
  expect(ada.others).toEqual(["bob"]);
});
