// A bug in one session's program, timer or listener reaches only that session.
import { expect, test } from "vitest";
import { watchersTopic } from "../../server/sessions/watching-link.ts";
import { arrive, Player } from "../support/player.ts";
import { tinySite } from "../support/tiny-site.ts";

const throws = () => {
  throw new Error("planted");
};
const rejects = async () => throws();

/** Only the second visitor's program has the bug. */
async function withBug(bug) {
  let launched = 0;
  const server = await tinySite(() => (++launched === 2 ? bug() : {}));
  const bystander = await arrive(server);
  async function expectContained(what = "planted") {
    await expect.poll(() => server.logs.join()).toContain(what);
    bystander.type("still here");
    expect(await bystander.see("still here")).toBe("ready still here");
  }
  return { server, victim: await arrive(server), expectContained };
}

async function share(player) {
  player.socket.emit("share", { on: true });
  return (await player.heard("sharing")).id;
}

test("a program that cannot be launched apologises, and Enter tries again", async () => {
  const { victim, expectContained } = await withBug(throws);
  await victim.see("Sorry");
  victim.type("\r");
  await victim.see("ready");
  await expectContained();
});

test.each([throws, rejects])("a redraw that fails gives one apology (%o)", async (redraw) => {
  const { victim, expectContained } = await withBug(() => ({ redraw }));
  const back = await victim.reconnect();
  await back.heard("exit");
  expect(back.text.match(/Sorry/g)).toHaveLength(1);
  await expectContained();
});

test.each([throws, rejects])(
  "a session whose timer ends a program that fails to stop is still freed (%o)",
  async (stop) => {
    const { server, victim, expectContained } = await withBug(() => ({ stop }));
    victim.socket.disconnect();
    await expect.poll(() => server.sessions.counts.detached).toBe(1);
    await server.clock.advance(1000);
    expect(server.sessions.counts.detached).toBe(0);
    await expectContained();
  },
);

test.each([throws, rejects])(
  "a snapshot that fails ends the sharing, and play goes on (%o)",
  async (snapshot) => {
    const { server, victim, expectContained } = await withBug(() => ({ snapshot }));
    await new Player(server, { watch: await share(victim) }).heard("closed");
    expect((await victim.heard("notice")).text).toContain("sharing has stopped");
    victim.type("on");
    await victim.see("ready on");
    await expectContained();
  },
);

test("a paste that fails is answered", async () => {
  const { victim, expectContained } = await withBug(() => ({ paste: rejects }));
  expect(await victim.socket.emitWithAck("paste", "text")).toBe(false);
  await expectContained();
});

test("a message that a listener cannot read costs only that watcher, or that link", async () => {
  const { server, victim, expectContained } = await withBug(() => ({}));
  const id = await share(victim);
  const watcher = await arrive(server, { watch: id });
  server.bus.deliver(watchersTopic(id), null);
  expect((await watcher.heard("closed")).text).toContain("something went wrong");
  server.bus.deliver(`present:${watchersTopic(id)}`, null);
  await victim.until(() => victim.last("sharing") === null);
  await expectContained("Sharing failed");
});
