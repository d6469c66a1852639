// A program's kept files, to download or reset. The changes are those of `termcade files`.
import { basename } from "node:path";
import { type Request, Router } from "express";
import { z } from "zod";
import { playersWithFiles, StoredFiles } from "../../hosted/files/stored.ts";
import { COPY_REASONS } from "../../hosted/files/tables.ts";
import { fieldsOf, nameIn, pageOf } from "./forms.ts";
import type { OwnerParts } from "./parts.ts";
import { download, type Entry, NotFound, type Views } from "./views.ts";

const playerId = z.string().regex(/^[\da-f]*$/);
const GONE = "That file is not stored.";

export function filePages({ store }: OwnerParts, views: Views): Router {
  /** Finds the files of the player that the query names, or else those that all visitors share. */
  function find({ params, query }: Request): {
    entry: Entry;
    player: string;
    files: StoredFiles;
    own: string;
  } {
    const entry = views.entry(params.id);
    const { id } = entry.listing;
    const { player = "" } = fieldsOf(query, { player: playerId.optional() });
    const own = `/entries/${id}/files${player && `?player=${player}`}`;
    return { entry, player, files: new StoredFiles(store.connection, id, player), own };
  }

  const router = Router();
  router.get("/entries/:id/files", async (request, response) => {
    const { entry, player, files } = find(request);
    const { page, skip, most } = pageOf(request);
    const everyone = player ? [] : await playersWithFiles(store.connection, entry.listing.id);
    const players = everyone.slice(skip, skip + most);
    views.show(response, "files", {
      title: "Files",
      entry,
      player,
      files: (await files.list()).filter(({ kind }) => kind !== "folder"),
      reasons: COPY_REASONS,
      players,
      names: await store.players.namesOf([player, ...players.map((each) => each.player)]),
      page,
      more: everyone.length > skip + most,
    });
  });
  router.get("/entries/:id/files/download", async (request, response) => {
    const name = nameIn(request.query);
    const content = await find(request).files.get(name);
    if (!content) throw new NotFound(GONE);
    download(response, basename(name), content);
  });
  // A name travels in the query, since a form would change the line breaks in it.
  router.post("/entries/:id/files/reset", async (request, response) => {
    const { files, own } = find(request);
    if (!(await files.reset(nameIn(request.query)))) throw new NotFound(GONE);
    views.goTo(response, own, "That is done. Running programs follow within a few seconds.");
  });
  return router.post("/entries/:id/files/restore", async (request, response) => {
    const { files, own } = find(request);
    if (!(await files.restore(nameIn(request.query)))) throw new NotFound(GONE);
    views.goTo(response, own, "That copy is the file now. Running programs follow within a few seconds.");
  });
}
