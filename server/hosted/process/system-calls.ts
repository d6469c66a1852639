// Linux's numbers for the system calls that Termcade names.

/** Each has its number on x64, and then on arm64, which lacks some of the oldest. */
const NUMBERS = {
  add_key: [248, 217],
  chmod: [90],
  epoll_pwait: [281, 22],
  epoll_pwait2: [441, 441],
  epoll_wait: [232],
  fchmod: [91, 52],
  fchmodat: [268, 53],
  fchmodat2: [452, 452],
  fcntl: [72, 25],
  fsetxattr: [190, 7],
  io_uring_setup: [425, 425],
  ioctl: [16, 29],
  ioprio_set: [251, 30],
  keyctl: [250, 219],
  kill: [62, 129],
  landlock_add_rule: [445, 445],
  landlock_create_ruleset: [444, 444],
  landlock_restrict_self: [446, 446],
  lsetxattr: [189, 6],
  open: [2],
  openat: [257, 56],
  openat2: [437, 437],
  pidfd_getfd: [438, 438],
  pidfd_send_signal: [424, 424],
  poll: [7],
  ppoll: [271, 73],
  prlimit64: [302, 261],
  process_vm_readv: [310, 270],
  process_vm_writev: [311, 271],
  pselect6: [270, 72],
  ptrace: [101, 117],
  read: [0, 63],
  readv: [19, 65],
  request_key: [249, 218],
  rt_sigqueueinfo: [129, 138],
  rt_tgsigqueueinfo: [297, 240],
  sched_setaffinity: [203, 122],
  sched_setattr: [314, 274],
  sched_setparam: [142, 118],
  sched_setscheduler: [144, 119],
  select: [23],
  setpriority: [141, 140],
  setxattr: [188, 5],
  setxattrat: [463, 463],
  socket: [41, 198],
  socketpair: [53, 199],
  tgkill: [234, 131],
  tkill: [200, 130],
  truncate: [76, 45],
} satisfies Record<string, [x64: number, arm64?: number]>;

export type SystemCall = keyof typeof NUMBERS;

/** Gives -1, which is no call's number, for a call that this processor lacks. */
export function numberOf(name: SystemCall): number {
  return NUMBERS[name][process.arch === "arm64" ? 1 : 0] ?? -1;
}
