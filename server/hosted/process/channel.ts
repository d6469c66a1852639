// A run's way to the server, beside its terminal: a Unix socket that takes one line of JSON and answers with one.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";
import split from "split2";
import type { Scope } from "../../runtime/scope.ts";
import { HOSTED_LIMITS } from "../limits.ts";

/** Listens at `path` until `scope` closes. `answer` gets undefined for a line that is too long, and never rejects. */
export async function openChannel(
  path: string,
  scope: Scope,
  limits: { requestCharacters: number; spacingMs: number },
  answer: (line: string | undefined) => Promise<object>,
): Promise<void> {
  const { clock } = scope.runtime;
  let nextAt = 0;

  async function serve(socket: Socket): Promise<void> {
    const connection = scope.child();
    connection.onClose(() => socket.destroy());
    socket.on("error", () => {}).on("close", () => connection.close());
    connection.after(HOSTED_LIMITS.connectionMs, () => connection.close());
    const lines = socket.pipe(split({ maxLength: limits.requestCharacters })).on("error", () => {});
    const [line]: (string | undefined)[] = await once(lines, "data").catch(() => []);
    socket.unpipe(lines).pause();
    nextAt = Math.max(nextAt + limits.spacingMs, clock.now());
    connection.after(nextAt - clock.now(), async () => {
      socket.write(`${JSON.stringify(await answer(line))}\n`);
      socket.destroySoon();
    });
  }

  const server = createServer({ allowHalfOpen: true }, (socket) => scope.run(() => serve(socket)));
  server.maxConnections = HOSTED_LIMITS.connections;
  await once(server.listen(path), "listening");
  // A failure to accept is the program's to notice.
  server.on("error", () => {});
  scope.onClose(() => server.close());
}
