// Since when this server and its database have worked without a break.
import type { Clock } from "../../runtime/clock.ts";
import type { Connection } from "../../store/connection.ts";

/** An outage counts as lasting until the first time that this is asked after it, which errs on the players' side. */
export function watchSteadiness(connection: Connection, clock: Clock): () => number {
  let since = clock.now();
  let outages = 0;
  return () => {
    if (connection.errors > outages) since = clock.now();
    if (connection.up) outages = connection.errors;
    return since;
  };
}
