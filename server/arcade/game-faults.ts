// A game runs inside the server, so a throw in its own timer, or a promise that it never awaits, would end
// the process. Node carries a context along with those, by which the fault is traced to one game session.
import { AsyncLocalStorage } from "node:async_hooks";

const faultHandler = new AsyncLocalStorage<(error: unknown) => void>();

export function runAsGame<Result>(onFault: (error: unknown) => void, game: () => Result): Result {
  return faultHandler.run(onFault, game);
}

/** Hands an uncaught exception to its game. Returns false if it did not come from a game. */
export function blameGame(error: unknown): boolean {
  const onFault = faultHandler.getStore();
  onFault?.(error);
  return onFault !== undefined;
}
