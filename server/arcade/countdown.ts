// A timer that waits for a player who is disconnected.
import { every } from "../runtime/clock.ts";
import type { Visit } from "./visit.ts";

/** It runs out after the first whole `ms` that the player was there for. Returns the function that stops it. */
export function startCountdown(visit: Visit, ms: number, signal: AbortSignal, onEnd: () => void): () => void {
  let away = false;
  const stopTicking = every(visit.services.clock, ms, () => {
    if (visit.attached && !away) {
      stop();
      onEnd();
    }
    away = !visit.attached;
  });
  function stop(): void {
    stopTicking();
    signal.removeEventListener("abort", stop);
  }
  if (signal.aborted) stop();
  else signal.addEventListener("abort", stop);
  return stop;
}
