// A run's way to the server, beside its terminal: a Unix socket that takes one line of JSON and answers with one.
import { once } from "node:events";
import { createServer, type Socket } from "node:net";

/** A request holds a name and a number. */
const REQUEST_CHARACTERS = 4096;
/** For a program's threads. Each connection is a file descriptor of the server's. */
const CONNECTIONS = 4;
const SILENCE_MS = 15_000;
/** A connection is answered no sooner than this after the one before, so that a busy loop costs the server little. */
const SPACING_MS = 5;

/** `answer` gets undefined for a line that is too long, and never rejects. Returns the function that closes it. */
export async function openChannel(
  path: string,
  answer: (line: string | undefined) => Promise<object>,
): Promise<() => void> {
  const sockets = new Set<Socket>();
  let nextAt = 0;

  function serve(socket: Socket): void {
    sockets.add(socket);
    socket.on("error", () => {}).on("close", () => sockets.delete(socket));
    socket.setEncoding("utf8").setTimeout(SILENCE_MS, () => socket.destroy());
    let received = "";
    let asked = false;
    function respond(): void {
      if (asked) return;
      asked = true;
      socket.pause();
      const [line = ""] = received.split("\n", 1);
      nextAt = Math.max(nextAt + SPACING_MS, performance.now());
      setTimeout(() => {
        void answer(line.length > REQUEST_CHARACTERS ? undefined : line).then((reply) => {
          socket.write(`${JSON.stringify(reply)}\n`);
          socket.destroySoon();
        });
      }, nextAt - performance.now());
    }
    socket.on("end", respond).on("data", (text: string) => {
      received += text;
      if (text.includes("\n") || received.length > REQUEST_CHARACTERS) respond();
    });
  }

  const server = createServer({ allowHalfOpen: true }, serve);
  server.maxConnections = CONNECTIONS;
  await once(server.listen(path), "listening");
  // A failure to accept is the program's to notice.
  server.on("error", () => {});
  return () => {
    server.close();
    for (const socket of sockets) socket.destroy();
  };
}
