// An entry's own page, with its crashes.
import { Router } from "express";
import { crashGroups } from "../../hosted/runs/reads.ts";
import { deleteCrashes } from "../../hosted/runs/writes.ts";
import type { OwnerParts } from "./parts.ts";
import { fieldsOf, formText, type Views } from "./views.ts";

export function crashPages({ store, history }: OwnerParts, views: Views): Router {
  const router = Router();
  router.get("/entries/:id", async (request, response) => {
    const entry = views.entry(request.params.id);
    await history.catchUp();
    const groups = await crashGroups(store.connection, entry.listing.id);
    views.show(response, "crashes", { title: "Crashes", entry, groups });
  });
  return router.post("/entries/:id/crashes/clear", async (request, response) => {
    const { id } = views.entry(request.params.id).listing;
    const kind = fieldsOf(request.body, { name: formText, place: formText });
    await deleteCrashes(store.connection, { entry: id, ...kind });
    views.goTo(response, `/entries/${id}`, "Those crashes are cleared.");
  });
}
