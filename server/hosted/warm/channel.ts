// The server's connection to a parent. A request is its kind and its number in 12 bytes, with files attached. The
// first of those holds its fields, joined by zero bytes, so that the parent can pass them to a fork unread.
// An answer is a line that holds its fields, joined in the same way, in hexadecimal.

import { closeSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import split from "split2";
import { orUndefined } from "../../config/operator-error.ts";
import { call, cString, ints, longs } from "../process/libc.ts";
import type { SetupCall } from "../process/spawn.ts";
import type { Started } from "../process/start.ts";

const AF_UNIX = 1;
const SOCK_STREAM = 1;
const SOCK_CLOEXEC = 0x80000;
const MFD_CLOEXEC = 1;
const SOL_SOCKET = 1;
const SCM_RIGHTS = 1;
const CONTROL_HEADER_BYTES = 16;
const REQUEST_BYTES = 12;
/** The parent finds its end of the connection at this descriptor. */
const PARENT_END = 3;

export class Channel {
  readonly process: Started;
  /** It closes once the parent and every fork that has yet to report have gone. */
  readonly socket: Socket;
  private readonly descriptor: number;

  /** `start` starts the parent. The call that it is given hands the parent its end of the connection. */
  constructor(start: (handOver: SetupCall) => Started, hear: (fields: string[]) => void) {
    const ends = ints(0, 0);
    call("socketpair", AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends);
    this.descriptor = ends.readInt32LE(0);
    this.socket = new Socket({ fd: this.descriptor }).on("error", () => {});
    this.socket
      .pipe(split())
      .on("data", (line: string) => hear(Buffer.from(line, "hex").toString().split("\0")));
    try {
      this.process = start(["dup2", ends.readInt32LE(4), PARENT_END]);
    } finally {
      closeSync(ends.readInt32LE(4));
    }
  }

  /** Returns false if the parent has gone. The caller must not let hundreds of requests wait, or there is no room. */
  send(kind: "load" | "fork", number: number, fields: string[], ruleset?: number): boolean {
    if (this.socket.destroyed) return false;
    const file = call("memfd_create", cString("request"), MFD_CLOEXEC);
    try {
      writeFileSync(file, fields.join("\0"));
      const request = Buffer.from(`${kind} ${number}`.padEnd(REQUEST_BYTES));
      const files = ints(...(ruleset === undefined ? [file] : [file, ruleset]));
      const control = Buffer.concat([
        longs(CONTROL_HEADER_BYTES + files.length),
        ints(SOL_SOCKET, SCM_RIGHTS),
        files,
      ]);
      return sendMessage(this.descriptor, request, control);
    } finally {
      closeSync(file);
    }
  }
}

/** Node cannot attach files to a message. The buffers share one block, which is kept for as long as the call needs it. */
function sendMessage(socket: number, request: Buffer, control: Buffer): boolean {
  const block = Buffer.alloc(256);
  const [vector, controls, bytes] = [block.subarray(64), block.subarray(128), block.subarray(192)];
  request.copy(bytes);
  control.copy(controls);
  longs(bytes, request.length).copy(vector);
  // The block begins with the `struct msghdr`.
  longs(0, 0, vector, 1, controls, control.length, 0).copy(block);
  return Boolean(orUndefined(() => call("sendmsg", socket, block, 0)));
}
