// `sheets`: gives each run a socket of its own, on which the server answers gspread as Google would.
import { unlessOutage } from "../../runtime/outage.ts";
import type { Store } from "../../store/store.ts";
import type { HostingParts, LaunchPlugin } from "../launch.ts";
import { openChannel } from "../process/channel.ts";
import type { ProgramSpec } from "../spec.ts";
import { type Caller, SheetCalls } from "./calls.ts";
import { SHEET_LIMITS } from "./limits.ts";
import { Sheets } from "./sheets.ts";
import { readSheetUse, type SheetUse } from "./source.ts";
import { StartingRows } from "./starting-rows.ts";

/** Rejects with an `OperatorError` for a starting file that cannot be loaded. */
export async function sheetsPlugin(
  spec: ProgramSpec,
  parts: HostingParts,
  store: Store,
): Promise<LaunchPlugin> {
  const sheets = new Sheets(store.connection, spec.id);
  const startingRows = new StartingRows(sheets, spec.folder, parts.log);
  if (store.connection.up) await unlessOutage(startingRows.load());
  const calls = new SheetCalls(sheets, parts.log);
  let runs = 0;

  /** Each run has the project read anew, since its author may be changing it while the server runs. */
  function callerFor(player: string): Caller {
    let use: SheetUse | undefined;
    let isReady = false;
    return {
      player,
      use: () => (use ??= readSheetUse(spec.folder)),
      async ready() {
        if (!isReady) await startingRows.load();
        isReady = true;
      },
    };
  }

  return {
    async prepare(launch, { session }) {
      const caller = callerFor(session.player);
      const release = await openChannel(launch, parts.scope, {
        variable: "TERMCADE_SHEETS",
        limits: SHEET_LIMITS,
        answer: (line) => calls.answer(line, caller),
      });
      runs++;
      return () => {
        if (--runs === 0) sheets.dropCache();
        return release();
      };
    },
  };
}
