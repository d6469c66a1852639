// Cancelling work with the web's AbortSignal.

/** A controller that is also aborted with `parent`. Abort it when its work is done, which frees the link. */
export function childOf(parent: AbortSignal): AbortController {
  const child = new AbortController();
  const follow = (): void => child.abort(parent.reason);
  if (parent.aborted) follow();
  else {
    parent.addEventListener("abort", follow);
    child.signal.addEventListener("abort", () => parent.removeEventListener("abort", follow));
  }
  return child;
}

/** What `work` gives, or the signal's reason as soon as that is aborted. The work itself goes on. */
export function unlessAborted<Result>(signal: AbortSignal, work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    else signal.addEventListener("abort", abort);
    void work.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
  });
}
