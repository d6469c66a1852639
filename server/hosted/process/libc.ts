// Calls into the C library, for what Node has no function of its own.
import { constants } from "node:os";
import { getSystemErrorName } from "node:util";
import koffi from "koffi";

/** A buffer is passed as a pointer to its bytes. */
export type Argument = number | Buffer;

const library = koffi.load(process.platform === "darwin" ? "libSystem.B.dylib" : "libc.so.6");
/** Each function is declared once. Every argument is as wide as a register, which suits numbers and pointers alike. */
const declared = new Map<string, (...args: number[]) => number | bigint>();

function invoke(result: "int" | "long", name: string, args: Argument[]): number {
  const key = `${result} ${name} ${args.length}`;
  const known = declared.get(key) ?? library.func(name, result, Array(args.length).fill("long"));
  declared.set(key, known);
  return Number(known(...args.map(valueOf)));
}

/** Calls a function that returns an `int`. It throws if that is -1, with a `code` as Node's own errors have. */
export function call(name: string, ...args: Argument[]): number {
  for (;;) {
    const result = invoke("int", name, args);
    if (result !== -1) return result;
    // A signal can interrupt even a call that does not wait, and the server gets one whenever a run exits.
    const errno = koffi.errno();
    if (errno !== constants.errno.EINTR) throw systemError(name, errno);
  }
}

/** Calls a function that returns a pointer or nothing. */
export function callForAddress(name: string, ...args: Argument[]): number {
  return invoke("long", name, args);
}

/** `ioctl` takes any number of arguments, and macOS passes those in a way of their own. */
const variadicIoctl = library.func("int ioctl(int, unsigned long, ...)");

export function ioctl(descriptor: number, request: number, argument: Buffer): void {
  if (variadicIoctl(descriptor, request, "void *", argument) === -1)
    throw systemError("ioctl", koffi.errno());
}

export function systemError(action: string, errno: number): Error {
  const code = getSystemErrorName(-errno);
  return Object.assign(new Error(`${action} failed with ${code}`), { code });
}

/** A buffer's address holds for as long as the caller keeps the buffer. */
export function valueOf(argument: Argument): number {
  return typeof argument === "number" ? argument : Number(koffi.address(argument));
}

export function cString(text: string): Buffer {
  return Buffer.from(`${text}\0`);
}

export function stringAt(address: number): string {
  return koffi.decode(BigInt(address), "char", -1);
}

/** Makes a structure or an array whose members are all 64 bits wide. */
export function longs(...values: Argument[]): Buffer {
  return Buffer.from(BigInt64Array.from(values.map(valueOf), BigInt).buffer);
}

/** Makes one whose members are all 32 bits wide. */
export function ints(...values: number[]): Buffer {
  return Buffer.from(Int32Array.from(values).buffer);
}
