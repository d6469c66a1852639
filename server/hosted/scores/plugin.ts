// `board`: gives each run a socket of its own for scores, and the Python module that uses it.
import { copyFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { packagePath } from "../../config/package-files.ts";
import { unlessOutage } from "../../runtime/outage.ts";
import type { Store } from "../../store/store.ts";
import type { HostingParts, LaunchPlugin } from "../launch.ts";
import { SCORE_LIMITS } from "../limits.ts";
import { openChannel } from "../process/channel.ts";
import type { ProgramSpec } from "../spec.ts";
import { boardOf } from "./board.ts";
import { ScoreRequests } from "./requests.ts";

export function scoresPlugin(spec: ProgramSpec, parts: HostingParts, store: Store): LaunchPlugin {
  const requests = new ScoreRequests(boardOf(spec), store, parts);
  let ordered: Promise<unknown> | undefined;

  /** The operator may have changed `most` to `fewest`. After an outage, the next request tries again. */
  function order(): Promise<unknown> {
    ordered ??= unlessOutage(store.boards.orderBy(spec.id, spec.board === "fewest" ? -1 : 1).then(() => true))
      .then((done) => {
        if (!done) ordered = undefined;
      })
      .catch((error: unknown) => parts.log.error({ err: error }, "A board could not be put in order"));
    return ordered;
  }
  void order();

  return {
    prepare: (launch, request) =>
      openChannel(launch, parts.scope, {
        variable: "TERMCADE_SCORES",
        limits: SCORE_LIMITS,
        async addTo(folder) {
          await copyFile(packagePath("dist/python/termcade.py"), join(folder, "termcade.py"));
          launch.env.PYTHONPATH = [launch.env.PYTHONPATH, folder].filter(Boolean).join(delimiter);
        },
        async *answer(line) {
          await order();
          yield `${JSON.stringify(await requests.answer(line, request))}\n`;
        },
      }),
    async close() {
      await ordered;
    },
  };
}
