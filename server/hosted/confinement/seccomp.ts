// A seccomp filter: the system calls that a program is refused, where Landlock has no say or is too old.
// A filter sees a call's number and its arguments, but not what they point to, and so no path.
import { constants as files } from "node:fs";
import { constants } from "node:os";
import { numberOf, type SystemCall } from "../process/system-calls.ts";
import { ABI } from "./landlock.ts";

export interface FilterOptions {
  /** This is the version of Landlock that is applied with it. */
  abi: number;
  /** Lists what `kill` could name to reach the server. It is asked only where Landlock cannot refuse signals. */
  serverIds: () => number[];
  /** The program needs Unix sockets. */
  sockets: boolean;
}

/** A condition tests the low 32 bits of an argument. */
type Condition = { argument: number; mask?: number } & ({ is: number[] } | { isNot: number[] });
/** These calls fail with `errno` if all the conditions hold. With 0, they succeed and do nothing. */
type Rule = [calls: SystemCall[], errno: number, ...conditions: Condition[]];

const { EACCES, ENOSYS, ENOTSUP, EPERM } = constants.errno;
const FIOSETOWN = 0x8901;
const SIOCSPGRP = 0x8902;
const F_SETOWN = 8;
const F_SETOWN_EX = 15;
const AF_UNIX = 1;
const SOCKET_TYPE = { mask: 0xf, stream: 1, packets: 5 };
const PRIO_PROCESS = 0;
const IOPRIO_WHO_PROCESS = 1;
const O_ACCMODE = 3;

const ALWAYS: Rule[] = [
  // io_uring makes calls that no filter sees. The others reach the user's keyring.
  [["io_uring_setup", "keyctl", "add_key", "request_key"], ENOSYS],
  [["ptrace", "process_vm_readv", "process_vm_writev", "pidfd_getfd"], EPERM],
  // A process may change only its own limits and priority, which it does by naming the id 0.
  [["prlimit64", "sched_setaffinity", "sched_setattr"], EPERM, { argument: 0, isNot: [0] }],
  [["sched_setparam", "sched_setscheduler"], EPERM, { argument: 0, isNot: [0] }],
  [["setpriority", "ioprio_set"], EPERM, { argument: 1, isNot: [0] }],
  [["setpriority"], EPERM, { argument: 0, isNot: [PRIO_PROCESS] }],
  [["ioprio_set"], EPERM, { argument: 0, isNot: [IOPRIO_WHO_PROCESS] }],
];

/**
 * Landlock lets a program change the permissions of any of the user's files. A mode such as 700 or 755 neither locks
 * the user out nor lets others write, and a compiler needs it. Other modes are ignored and not refused, since copying
 * a file sets one.
 */
const HARMFUL_MODE = { mask: 0o7722, isNot: [0o700] };
const MODES: Rule[] = [
  [["chmod", "fchmod"], 0, { argument: 1, ...HARMFUL_MODE }],
  [["fchmodat", "fchmodat2"], 0, { argument: 2, ...HARMFUL_MODE }],
  // An access control list is an extended attribute.
  [["setxattr", "lsetxattr", "fsetxattr", "setxattrat"], ENOTSUP],
];

/** Opening a file with O_TRUNC empties it, even when it is not opened for writing. */
const EMPTIES = { mask: files.O_TRUNC | O_ACCMODE, is: [files.O_TRUNC, files.O_TRUNC | O_ACCMODE] };
const TRUNCATION: Rule[] = [
  [["truncate"], EACCES],
  [["open"], EACCES, { argument: 1, ...EMPTIES }],
  [["openat"], EACCES, { argument: 2, ...EMPTIES }],
  [["openat2"], ENOSYS],
];

const SOCKETS: Rule[] = [
  [["socket"], EACCES, { argument: 0, is: [AF_UNIX] }],
  // One of a pair of datagram sockets could still send to any other.
  [
    ["socketpair"],
    EACCES,
    { argument: 1, mask: SOCKET_TYPE.mask, isNot: [SOCKET_TYPE.stream, SOCKET_TYPE.packets] },
  ],
];

function signalRules(ids: number[]): Rule[] {
  return [
    [["kill", "tkill", "tgkill", "rt_sigqueueinfo", "rt_tgsigqueueinfo"], EPERM, { argument: 0, is: ids }],
    [["pidfd_send_signal"], ENOSYS],
    // The owner of a file is sent a signal when the file is ready.
    [["fcntl"], EPERM, { argument: 1, is: [F_SETOWN] }, { argument: 2, is: ids }],
    [["fcntl"], EPERM, { argument: 1, is: [F_SETOWN_EX] }],
    [["ioctl"], EPERM, { argument: 1, is: [FIOSETOWN, SIOCSPGRP] }],
  ];
}

/** Returns an array of `struct sock_filter`. */
export function filterFor({ abi, serverIds, sockets }: FilterOptions): Buffer {
  return assemble([
    ...ALWAYS,
    ...(abi >= ABI.files ? MODES : []),
    ...(abi >= ABI.files && abi < ABI.truncation ? TRUNCATION : []),
    ...(abi < ABI.signals ? signalRules(serverIds()) : []),
    ...(abi < ABI.sockets && !sockets ? SOCKETS : []),
  ]);
}

/** An instruction of classic BPF. A jump skips `ifTrue` or `ifFalse` instructions. */
type Instruction = [operation: number, operand: number, ifTrue?: number, ifFalse?: number];

export const INSTRUCTION_BYTES = 8;
const LOAD = 0x20;
const AND = 0x54;
const JUMP_IF_EQUAL = 0x15;
const RETURN = 0x06;
const FAIL = 0x50000;
const ALLOW = 0x7fff0000;
/** These are offsets in `struct seccomp_data`. */
const FIELD = { number: 0, architecture: 4, arguments: 16 };
const ARCHITECTURE = process.arch === "arm64" ? 0xc00000b7 : 0xc000003e;
const X32_CALL = 0x40000000;

function assemble(rules: Rule[]): Buffer {
  const program: Instruction[] = [
    // The calls of 32-bit programs have other numbers, which would get past the rules.
    ...when(FIELD.architecture, { isNot: [ARCHITECTURE] }, [[RETURN, FAIL | ENOSYS]]),
    ...when(FIELD.number, { mask: X32_CALL, is: [X32_CALL] }, [[RETURN, FAIL | ENOSYS]]),
    ...rules.flatMap(([calls, errno, ...conditions]) => {
      const refusal = conditions.reduceRight<Instruction[]>(
        (body, condition) => when(FIELD.arguments + 8 * condition.argument, condition, body),
        [[RETURN, FAIL | errno]],
      );
      return when(FIELD.number, { is: calls.map(numberOf) }, refusal);
    }),
    [RETURN, ALLOW],
  ];
  const bytes = Buffer.alloc(program.length * INSTRUCTION_BYTES);
  for (const [index, [operation, operand, ifTrue = 0, ifFalse = 0]] of program.entries()) {
    const at = index * INSTRUCTION_BYTES;
    bytes.writeUInt16LE(operation, at);
    bytes.writeUInt8(ifTrue, at + 2);
    bytes.writeUInt8(ifFalse, at + 3);
    bytes.writeUInt32LE(operand >>> 0, at + 4);
  }
  return bytes;
}

/** Runs `body` if the field at `offset` passes the test, and skips it otherwise. */
function when(
  offset: number,
  test: { mask?: number } & ({ is: number[] } | { isNot: number[] }),
  body: Instruction[],
): Instruction[] {
  const values = "is" in test ? test.is : test.isNot;
  const comparisons = values.map((value, index): Instruction => {
    const later = values.length - 1 - index;
    if ("is" in test) return [JUMP_IF_EQUAL, value, later, later === 0 ? body.length : 0];
    return [JUMP_IF_EQUAL, value, later + body.length, 0];
  });
  const masking: Instruction[] = test.mask === undefined ? [] : [[AND, test.mask]];
  return [[LOAD, offset], ...masking, ...comparisons, ...body];
}
