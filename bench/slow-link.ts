// A proxy on loopback that delays everything that passes through it, in both directions.
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface SlowLink {
  url: string;
  close(): void;
}

export async function slowLinkTo(port: number, roundTripMs: number): Promise<SlowLink> {
  const sockets = new Set<Socket>();
  // Timers of one length fire in the order in which they were set.
  const pass = (from: Socket, to: Socket): void => {
    sockets.add(from);
    from.on("data", (bytes) => setTimeout(() => to.write(bytes), roundTripMs / 2));
    from.on("error", () => {}).on("close", () => setTimeout(() => to.end(), roundTripMs / 2));
  };
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    pass(near, far);
    pass(far, near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
