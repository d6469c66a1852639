// A way to the test's own PostgreSQL that can fail as a network does.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/**
 * While `hung` it swallows everything. While cut, it drops every connection. The next statement that has the text
 * `loseAnswerTo` reaches the database, and its connection is dropped in place of the answer.
 */
export async function unreliableRoute(url) {
  const open = new Set();
  let isCut = false;
  const route = {
    hung: false,
    loseAnswerTo: undefined,
    cut(on) {
      isCut = on;
      if (on) for (const socket of open) socket.destroy();
    },
  };
  const proxy = createServer({ noDelay: true }, (near) => {
    if (isCut) return void near.destroy();
    const far = connect({ port: Number(new URL(url).port), host: "127.0.0.1", noDelay: true });
    near.on("data", (bytes) => {
      if (!route.loseAnswerTo || !bytes.includes(route.loseAnswerTo)) return;
      route.loseAnswerTo = undefined;
      far.prependListener("data", () => near.destroy());
    });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      open.add(from);
      from.on("data", (bytes) => route.hung || to.write(bytes));
      from.on("error", () => {}).on("close", () => open.delete(from) && to.destroy());
    }
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    // A transaction that was left hanging would keep its locks into the next test.
    route.cut(true);
    proxy.close();
  });
  await once(proxy, "listening");
  return Object.assign(route, { url: url.replace(/:\d+\//, `:${proxy.address().port}/`) });
}
