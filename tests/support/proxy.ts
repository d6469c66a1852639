// A reverse proxy on loopback, in front of a test's own server.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { Transform } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

/** A WebSocket frame's header and mask, and engine.io's one character. */
const PONG_BYTES = 7;

/** It serves nothing but `prefix`, and passes those paths on unchanged. `webSocket` may also be "unanswered". */
export async function proxyTo({ port }, { prefix = "/", webSocket = true, pongDelayMs = 0 } = {}) {
  let pongPassed;
  const browsers = [];
  const proxy = {
    url: "",
    strays: [],
    webSockets: 0,
    /** Returns the function that lets through what the server has sent meanwhile. */
    holdAnswers() {
      for (const near of browsers) near.cork();
      return () => {
        for (const near of browsers) near.uncork();
      };
    },
    latePong: new Promise((resolve) => (pongPassed = resolve)),
  };
  const server = createServer((incoming, response) => {
    const { url: path, method, headers } = incoming;
    if (!path.startsWith(prefix)) {
      proxy.strays.push(path);
      response.writeHead(502).end();
      return;
    }
    const forward = request({ host: "127.0.0.1", port, path, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forward.on("error", () => response.destroy()));
  });
  server.on("upgrade", (incoming, near) => {
    if (!webSocket) return void near.destroy();
    browsers.push(near);
    if (webSocket === "unanswered") return void near.on("error", () => {});
    proxy.webSockets++;
    const far = connect(port, "127.0.0.1").on("error", () => {});
    const headers = Object.entries(incoming.headers).map(([name, value]) => `${name}: ${String(value)}\r\n`);
    far.write(`GET ${incoming.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    const lag = new Transform({
      transform(bytes, _, pass) {
        if (bytes.length !== PONG_BYTES) return pass(null, bytes);
        void sleep(pongDelayMs).then(() => pongPassed(pass(null, bytes)));
      },
    });
    near
      .on("error", () => {})
      .pipe(lag)
      .pipe(far)
      .pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const near of browsers) near.destroy();
  });
  return Object.assign(proxy, { url: `http://127.0.0.1:${server.address().port}` });
}
