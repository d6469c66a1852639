import { type Clock, SYSTEM_CLOCK } from "./clock.ts";

/** Gives the result of `work`, or `undefined` if that takes longer than `ms`. The work itself goes on. */
export function within<Result>(
  ms: number,
  work: Promise<Result>,
  clock: Clock = SYSTEM_CLOCK,
): Promise<Result | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = clock.after(ms, () => resolve(undefined));
    void work.then(resolve, reject).then(cancel);
  });
}
