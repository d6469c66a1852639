// A terminal's connection to socket.io or to ttyd, over a bare WebSocket so that both cost the client the same.
import { WebSocket } from "ws";

const GIVE_UP_MS = 60_000;

export abstract class Line {
  tokens: { player?: string; session?: string } = {};
  protected readonly socket: WebSocket;
  private listener: ((text: string) => void) | undefined;
  private failed: ((error: Error) => void) | undefined;

  constructor(url: string, protocols: string[], headers: Record<string, string>) {
    this.socket = new WebSocket(url, protocols, { headers, perMessageDeflate: false });
    this.socket.on("message", (bytes: Buffer) => this.receive(bytes.toString()));
    this.socket.on("error", (error) => this.fail(error));
    this.socket.on("close", () => this.fail(new Error("The connection was closed")));
  }

  abstract type(keys: string): void;
  protected abstract receive(message: string): void;

  /** Resolves with the first piece of output that `wanted` accepts. */
  next(wanted: (text: string) => boolean = () => true): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error("No answer")), GIVE_UP_MS);
      this.failed = (error) => {
        clearTimeout(timer);
        reject(error);
      };
      this.listener = (text) => {
        if (!wanted(text)) return;
        clearTimeout(timer);
        this.listener = undefined;
        resolve(text);
      };
    });
  }

  close(): void {
    this.socket.terminate();
  }

  protected output(text: string): void {
    this.listener?.(text);
  }

  protected fail(error: Error): void {
    this.failed?.(error);
  }
}

export class SocketIoLine extends Line {
  /** What the buttons at the last prompt would type. */
  buttons: string[] = [];

  /** `visitor` picks the address in the proxy's header, one of 250, so that each is shared as a class's is. */
  constructor(
    port: number,
    private readonly auth: object = {},
    visitor = 0,
  ) {
    super(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, [], {
      "x-forwarded-for": `192.0.2.${visitor % 250}`,
    });
  }

  type(keys: string): void {
    this.emit("input", keys);
  }

  emit(event: string, payload: unknown): void {
    this.socket.send(`42${JSON.stringify([event, payload])}`);
  }

  protected receive(message: string): void {
    if (message === "2") return this.socket.send("3");
    if (message.startsWith("0")) return this.socket.send(`40${JSON.stringify(this.auth)}`);
    if (message.startsWith("44")) return this.fail(new Error(message));
    if (!message.startsWith("42")) return;
    const start = message.indexOf("[");
    const [event, payload] = JSON.parse(message.slice(start));
    if (start > 2) this.socket.send(`43${message.slice(2, start)}[]`);
    if (event === "output") this.output(payload);
    if (event === "session") this.tokens = payload;
    if (event === "prompt") this.buttons = payload.choices.map(({ value }: { value: string }) => value);
  }
}

export class TtydLine extends Line {
  /** `argument` is added to the command of a ttyd that has `--url-arg`. */
  constructor(port: number, argument?: string) {
    super(`ws://127.0.0.1:${port}/ws${argument ? `?arg=${argument}` : ""}`, ["tty"], {});
    this.socket.on("open", () => this.socket.send(JSON.stringify({ columns: 80, rows: 24 })));
  }

  type(keys: string): void {
    this.socket.send(`0${keys}`);
  }

  protected receive(message: string): void {
    if (message.startsWith("0")) this.output(message.slice(1));
  }
}
