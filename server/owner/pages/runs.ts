// An entry's crashes and its recorded runs, and one run to play, read, download, replay or delete.
import { type Request, Router } from "express";
import pLimit from "p-limit";
import { OperatorError } from "../../config/operator-error.ts";
import { type Cast, MARKS, parseCast } from "../../hosted/runs/cast.ts";
import {
  crashGroups,
  deleteCrashes,
  deleteRecordings,
  type ListedRecording,
  listRecordings,
  readRecording,
} from "../../hosted/runs/queries.ts";
import { transcriptOf } from "../../hosted/runs/transcript.ts";
import { OWNER_LIMITS } from "../limits.ts";
import { replay } from "../replay.ts";
import { fieldsOf, formText, pageOf } from "./forms.ts";
import type { OwnerParts } from "./parts.ts";
import { download, type Entry, NotFound, type Views } from "./views.ts";

/** The template of a replay's page has this where the result goes. */
const RESULT = "<!-- result -->";
/** A proxy cuts off a response that is silent for long. */
const KEEP_ALIVE_MS = 10_000;

export function runPages(parts: OwnerParts, views: Views): Router {
  const { store, history, live, env, scope } = parts;
  const replays = pLimit(OWNER_LIMITS.replaysAtOnce);

  async function find({ params }: Request<{ run: string }>): Promise<{
    entry: Entry;
    run: ListedRecording & { cast: string };
    isCut: boolean;
    names: Map<string, string>;
  }> {
    await history.catchUp();
    const run = /^[\da-f]+$/.test(params.run) && (await readRecording(store.connection, params.run));
    if (!run)
      throw new NotFound("That run is not kept. It may have been too old, or its player was forgotten.");
    const isCut = run.cast.endsWith(`"m","${MARKS.cut}"]\n`);
    return { entry: views.entry(run.entry), run, isCut, names: await store.players.namesOf([run.player]) };
  }

  async function outcomeOf({ program }: Entry, cast: Cast, signal: AbortSignal): Promise<object> {
    try {
      if (!program) throw new OperatorError("it is a game now.");
      return await parts.finishBeforeExit(replays(() => replay(live.site, program.spec, cast, env, signal)));
    } catch (error) {
      if (!(error instanceof OperatorError || signal.aborted)) throw error;
      const cause = error instanceof OperatorError ? error.message : "the server is stopping.";
      return { summary: `The program cannot be run: ${cause}`, difference: [] };
    }
  }

  const router = Router();
  router.get("/entries/:id", async (request, response) => {
    const entry = views.entry(request.params.id);
    await history.catchUp();
    const groups = await crashGroups(store.connection, entry.listing.id);
    views.show(response, "crashes", { title: "Crashes", entry, groups });
  });
  router.post("/entries/:id/crashes/clear", async (request, response) => {
    const { id } = views.entry(request.params.id).listing;
    const kind = fieldsOf(request.body, { name: formText, place: formText });
    await deleteCrashes(store.connection, { entry: id, ...kind });
    views.goTo(response, `/entries/${id}`, "Those crashes are cleared.");
  });

  router.get("/entries/:id/runs", async (request, response) => {
    const entry = views.entry(request.params.id);
    const { page, skip, most } = pageOf(request);
    await history.catchUp();
    const runs = await listRecordings(store.connection, entry.listing.id, { skip, most: most + 1 });
    const names = await store.players.namesOf(runs.map(({ player }) => player));
    const facts = { entry, runs: runs.slice(0, most), names, page, more: runs.length > most };
    views.show(response, "runs", { title: "Runs", ...facts });
  });
  router.get("/runs/:run", async (request, response) => {
    views.show(response, "run", { title: "A run", ...(await find(request)) });
  });
  router.get("/runs/:run/text", async (request, response) => {
    const found = await find(request);
    const text = (await transcriptOf(parseCast(found.run.cast))).join("\n");
    views.show(response, "run", { title: "A run as text", ...found, text });
  });
  router.get("/runs/:run/cast", async (request, response) => {
    const { run } = await find(request);
    const time = new Date(run.started_at).toISOString().slice(0, 19).replace("T", "-").replaceAll(":", "");
    download(response, `${run.entry}-${time}.cast`, run.cast);
  });

  // The page is sent in two parts, so the owner sees at once that it has begun, and no server has to remember it.
  router.post("/runs/:run/replay", async (request, response) => {
    const found = await find(request);
    const cast = parseCast(found.run.cast);
    const [top, bottom] = views
      .html(response, "run", { title: "A replay", ...found, replaying: true })
      .split(RESULT);
    const replaying = scope.child();
    response
      .type("html")
      .on("close", () => replaying.close())
      .write(top);
    replaying.every(KEEP_ALIVE_MS, () => response.write("\n"));
    const outcome = await outcomeOf(found.entry, cast, replaying.signal).finally(() => replaying.close());
    response.end(views.html(response, "difference", outcome) + bottom);
  });
  router.get("/runs/:run/replay", async (request, response) => {
    views.goTo(response, `/runs/${(await find(request)).run.id}`);
  });

  return router.post("/runs/:run/delete", async (request, response) => {
    const { run } = await find(request);
    await deleteRecordings(store.connection, [run.id]);
    views.goTo(response, `/entries/${run.entry}/runs`, "The run is deleted.");
  });
}
