// Starts a process on Linux, and has it make a list of calls into the C library before it becomes the command.
//
// A process can only confine itself, Node can run nothing between its fork and its exec, and an install must compile
// no helper. So the child is made as posix_spawn makes it: it shares the server's memory, and the server waits until
// it has called exec. It cannot run JavaScript. Each call is given to `makecontext` instead, which links it to the next.
import { constants } from "node:os";
import { type Argument, call, callForAddress, cString, longs, systemError, valueOf } from "./libc.ts";

/** A function of the C library that sets `errno` only when it fails, and its arguments. */
export type SetupCall = [name: string, ...args: Argument[]];

export interface Spawn {
  /** These calls come first, and may fail. */
  optional: SetupCall[];
  /** If one of these fails, the command is not run. */
  required: SetupCall[];
  /** The first of these that can be executed becomes the process. */
  commands: { file: string; words: string[] }[];
  env: NodeJS.ProcessEnv;
}

const CLONE_VM = 0x100;
const CLONE_VFORK = 0x4000;
const POINTER_BYTES = 8;
const ERRNO_BYTES = 4;
/** `ucontext_t` starts alike on x64 and arm64: flags, the next context, and the stack's address, flags and size. */
const CONTEXT = { bytes: 8192, linkAt: 8 };
/** Each call has a context, and then a stack that is large enough for a signal handler of the server's. */
const FRAME_BYTES = CONTEXT.bytes + 32 * 1024;
const MOST_CALLS = 40;
/** All starts use this, one at a time. It keeps nothing. */
const frames = Buffer.allocUnsafeSlow((MOST_CALLS + 1) * FRAME_BYTES);

/** Returns the child's id, which the caller must wait for. It throws the error of a call that failed. */
export function spawnAfter({ optional, required, commands, env }: Spawn): number {
  const variables = stringArray(
    Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`)),
  );
  // The child shares this thread's errno.
  const errno = callForAddress("__errno_location");
  const failure = Buffer.alloc(ERRNO_BYTES);
  const pid = runInChild([
    ...optional,
    ["memset", errno, 0, ERRNO_BYTES],
    ...required,
    // The list cannot branch. An error's number takes the place of the null pointer that ends the environment,
    // and the kernel then refuses every exec.
    ["memcpy", variables.end, errno, ERRNO_BYTES],
    ...commands.map(({ file, words }): SetupCall => {
      return ["execve", cString(file), stringArray(words).bytes, variables.bytes];
    }),
    ["memcpy", failure, errno, ERRNO_BYTES],
    ["_exit", 1],
  ]);
  if (failure.readInt32LE() === 0) return pid;
  call("waitpid", pid, 0, 0);
  throw systemError("Starting a process", variables.end.readInt32LE() || failure.readInt32LE());
}

/** Makes a `char *[]` and its strings in one buffer. `end` is the null pointer that ends the array. */
function stringArray(texts: string[]): { bytes: Buffer; end: Buffer } {
  const strings = texts.map(cString);
  const tableBytes = (strings.length + 1) * POINTER_BYTES;
  const bytes = Buffer.concat([Buffer.alloc(tableBytes), ...strings]);
  let address = valueOf(bytes) + tableBytes;
  for (const [index, string] of strings.entries()) {
    bytes.writeBigInt64LE(BigInt(address), index * POINTER_BYTES);
    address += string.length;
  }
  return { bytes, end: bytes.subarray(tableBytes - POINTER_BYTES, tableBytes) };
}

/** Returns once the child has exited or has called exec. The last of `calls` must not return. */
function runInChild(calls: SetupCall[]): number {
  if (calls.length > MOST_CALLS) throw new Error("A process has too many calls to make");
  const start = valueOf(frames);
  for (const [index, [name, ...args]] of calls.entries()) {
    const context = start + index * FRAME_BYTES;
    call("getcontext", context);
    const links = longs(context + FRAME_BYTES, context + CONTEXT.bytes, 0, FRAME_BYTES - CONTEXT.bytes);
    links.copy(frames, index * FRAME_BYTES + CONTEXT.linkAt);
    callForAddress("makecontext", context, functionAddress(name), args.length, ...args);
  }
  const flags = CLONE_VM | CLONE_VFORK | constants.signals.SIGCHLD;
  const pid = call("clone", functionAddress("setcontext"), start + frames.length, flags, start);
  // The child had only the addresses of the calls' buffers. Using the list here keeps them from being collected.
  calls.length = 0;
  return pid;
}

function functionAddress(name: string): number {
  const address = callForAddress("dlsym", 0, cString(name));
  if (address === 0) throw new Error(`The C library has no function ${name}`);
  return address;
}
