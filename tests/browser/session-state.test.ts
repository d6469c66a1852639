// The page's one state, and the rule that its folders share nothing else. These need no browser.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Store } from "../../client/session/state.ts";

function storeAfter(...events) {
  const store = new Store();
  for (const event of events) store.dispatch(event);
  return store;
}

test("a dropped link is reconnecting, unless the server closed the session", () => {
  const [connected, dropped] = [{ type: "connected" }, { type: "dropped" }];
  expect(storeAfter(connected, dropped).state.link).toBe("reconnecting");
  expect(storeAfter(connected, { type: "closed", text: "Moved." }, dropped).state.link).toBe("disconnected");
});

test("a lasting notice outlasts a reconnection and a start, and goes at the next key", () => {
  const store = storeAfter(
    { type: "lasting notice", text: "Cut." },
    { type: "connected" },
    { type: "started" },
  );
  expect(store.state.notice.text).toBe("Cut.");
  for (const event of [{ type: "sent", keys: "a" }, { type: "connected" }]) store.dispatch(event);
  expect(store.state.notice.text).toBe("");
});

test("a watcher hears each change once, also when another watcher dispatches", () => {
  const store = storeAfter();
  const heard = [];
  store.watch("starts", () => store.notify("Started."));
  store.watch("starts", (now, before) => heard.push([before, now]));
  for (const type of ["started", "withdrawn", "started"]) store.dispatch({ type });
  expect(heard).toEqual([
    [0, 1],
    [1, 2],
  ]);
});

test("of the page's elements, only the console's frame is used by more than one folder", () => {
  const ids = ["input", "view", "echo", "reader", "session"].flatMap((folder) => {
    const source = readdirSync(`client/${folder}`).map((file) =>
      readFileSync(`client/${folder}/${file}`, "utf8"),
    );
    const uses = source.join().matchAll(/\b(?:element(?:<\w+>)?|onClick|isPressed|setPressed)\("([\w-]+)"/g);
    return [...new Set([...uses].map(([, id]) => id))];
  });
  expect(new Set(ids.filter((id, index) => ids.indexOf(id) !== index))).toEqual(new Set(["console"]));
});
