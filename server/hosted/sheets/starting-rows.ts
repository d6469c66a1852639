// Loads a project's sheets/ folder as the server starts, and again when its author has changed what is in it.
import { OperatorError } from "../../config/operator-error.ts";
import type { Log } from "../../runtime/log.ts";
import { readFiles, startingPlaces } from "./files/layout.ts";
import { loadStartingFiles } from "./files/transfer.ts";
import type { Sheets } from "./sheets.ts";

export class StartingRows {
  /** `files` has the name, size and time of each. */
  private latest: { files: string; loading: Promise<void> } | undefined;

  constructor(
    private readonly sheets: Sheets,
    private readonly folder: string,
    private readonly log: Log,
  ) {}

  /** Resolves once the files are stored. Rejects with `Outage`, or with an `OperatorError` for a bad file. */
  async load(): Promise<void> {
    const places = await startingPlaces(this.folder);
    const files = JSON.stringify(places);
    if (this.latest?.files !== files) {
      const loading = readFiles(places)
        .then((read) => loadStartingFiles(this.sheets, read))
        .then((remarks) => {
          for (const remark of remarks) this.log.info({ program: this.sheets.program }, remark);
        });
      // A bad file stays bad, and anything else is tried again.
      loading.catch((error: unknown) => {
        if (!(error instanceof OperatorError)) this.latest = undefined;
      });
      this.latest = { files, loading };
    }
    return this.latest.loading;
  }
}
