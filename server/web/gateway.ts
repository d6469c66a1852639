// The socket.io gateway: decides who gets in, and joins each connection to a session or a watching link.
import type { Server as HttpServer, IncomingMessage } from "node:http";
import { Server, type Socket } from "socket.io";
import { LIMITS } from "../config/limits.ts";
import { newToken } from "../runtime/tokens.ts";
import { Watcher } from "../sessions/watcher.ts";
import { addressOf, FOREIGN_ORIGIN, isOwnOrigin, originOf, queryOf } from "./address.ts";
import { AddressLimits } from "./address-limits.ts";
import type { WebParts } from "./parts.ts";
import { handshakeSchema, type ParsedHandshake } from "./payloads.ts";
import { playerInCookie } from "./player-cookie.ts";
import { type PeerParts, SocketPeer } from "./socket-peer.ts";

const REFUSALS = {
  origin: FOREIGN_ORIGIN,
  code: "This site is private. Reload the page, and enter its code.",
  connections: "Too many connections from your network. Try again in a minute.",
  handshake: "The server did not understand this page. Please reload it.",
  game: "There is no such game here.",
  rate: "Too many new sessions from your network. Try again in a minute.",
  address: "Too many sessions are open from your network. Close a tab, or try again soon.",
  server: "Sorry, every seat is taken just now. Please try again in a minute.",
  stopping: "The server is restarting. One moment, please.",
};
type Refusal = keyof typeof REFUSALS;
/** Waiting does not help with these, so the page does not try again. */
const FINAL: Refusal[] = ["handshake", "game"];

export class Gateway {
  readonly io: Server;
  private readonly addressLimits: AddressLimits;
  private readonly peerParts: PeerParts;
  /** These connections have had the one handshake that each is allowed. */
  private readonly handshaken = new WeakSet<object>();
  private stopping = false;

  constructor(
    http: HttpServer,
    private readonly parts: WebParts,
    private readonly hasGame: (id: string) => boolean,
  ) {
    this.addressLimits = new AddressLimits(parts.settings.maxSessionsPerAddress);
    this.peerParts = { addressLimits: this.addressLimits, metrics: parts.metrics, hasGame };
    this.io = new Server(http, {
      path: `${parts.settings.basePath}/socket.io`,
      serveClient: false,
      maxHttpBufferSize: LIMITS.messageBytes,
      pingInterval: LIMITS.ping.everyMs,
      pingTimeout: LIMITS.ping.answerWithinMs,
      connectTimeout: LIMITS.handshakeMs,
      allowRequest: (request, answer) => {
        const refusal = this.checkRequest(request);
        if (refusal) parts.metrics?.refused(refusal);
        answer(refusal && REFUSALS[refusal], !refusal);
      },
    });
    this.io.engine.on("connection", (conn: Socket["conn"]) => {
      const address = this.addressOf(conn.request);
      this.addressLimits.opened(address);
      conn.on("close", () => this.addressLimits.closed(address));
    });
    this.io.use((socket, next) => {
      void this.admit(socket).then((refusal) => {
        if (!refusal) return next();
        parts.metrics?.refused(refusal);
        next(Object.assign(new Error(REFUSALS[refusal]), { data: { retry: !FINAL.includes(refusal) } }));
      });
    });
    this.io.on("connection", (socket) => this.connect(socket, socket.data));
  }

  /** Refuses new sessions from now on, and tells the connected pages that the server is restarting. */
  announceStop(): void {
    this.stopping = true;
    this.io.local.emit("notice", { text: REFUSALS.stopping });
  }

  private addressOf(request: IncomingMessage): string {
    return addressOf(request, this.parts.settings);
  }

  private checkRequest(request: IncomingMessage): Refusal | undefined {
    // JSONP is polling by script tag. Any site can do that with no Origin, and would read the player's token.
    const jsonp = queryOf(request).has("j");
    if (jsonp || !isOwnOrigin(request, this.parts.settings.trustProxy)) return "origin";
    if (this.parts.siteCode?.admits(request) === false) return "code";
    return this.addressLimits.mayConnect(this.addressOf(request)) ? undefined : "connections";
  }

  private async admit(socket: Socket): Promise<Refusal | undefined> {
    if (this.handshaken.has(socket.conn)) {
      socket.conn.close(true);
      return "handshake";
    }
    this.handshaken.add(socket.conn);
    const address = this.addressOf(socket.request);
    if (!(await this.addressLimits.mayShakeHands(address))) return "rate";
    if (this.stopping) return "stopping";
    const { data: handshake } = handshakeSchema.safeParse(socket.handshake.auth);
    if (!handshake) return "handshake";
    handshake.player ??= playerInCookie(socket.request, this.parts.settings);
    socket.data = handshake;
    if (!handshake.watch && this.parts.sessions.find(handshake.session)) return undefined;
    if (handshake.game && !this.hasGame(handshake.game)) return "game";
    return this.parts.sessions.makeRoom(address, handshake.player);
  }

  private connect(
    socket: Socket,
    { watch, game, invite, player, session: token, confirms, ...viewport }: ParsedHandshake,
  ): void {
    const { sessions, settings } = this.parts;
    const address = this.addressOf(socket.request);
    const peer = new SocketPeer(socket, address, confirms, this.peerParts);
    if (watch) {
      const giveSeatBack = sessions.seatWatcher(address);
      const watcher = new Watcher(watch, this.parts, peer);
      peer.onClose = () => {
        watcher.close();
        giveSeatBack();
      };
      return;
    }
    const session =
      sessions.find(token) ??
      sessions.open({
        player: player ?? newToken(),
        earlierSession: token,
        place: { game, invite },
        viewport,
        address,
        siteUrl: originOf(socket.request, settings.trustProxy) + settings.basePath,
      });
    peer.session = session;
    session.attach(peer, viewport);
  }
}
