// Shares the event loop. Work that may be costly waits here for its turn, and the network is read
// between turns, so that one visitor's burst cannot hold up another's keystroke.

/** How long turns may follow each other before the network is read again. */
const SLICE_MS = 0.5;

/** In order of arrival. */
const waiting = new Set<() => void>();
let running = false;

/**
 * Runs `work` after all that waits already. Work that is still waiting is not added again, so a burst of
 * requests is served once. It should take a millisecond or two, queue itself again for the rest, and not throw.
 */
export function takeTurn(work: () => void): void {
  waiting.add(work);
  if (running) return;
  running = true;
  setImmediate(startSlice);
}

export function turnsAreWaiting(): boolean {
  return waiting.size > 0;
}

function startSlice(): void {
  runNext(performance.now() + SLICE_MS);
}

function runNext(sliceEnd: number): void {
  const [work] = waiting;
  running = work !== undefined;
  if (!work) return;
  if (performance.now() > sliceEnd) return void setImmediate(startSlice);
  waiting.delete(work);
  // A tick that a microtask asks for comes after all microtasks, so what the work awaited counts as its own.
  queueMicrotask(() => process.nextTick(runNext, sliceEnd));
  work();
}
