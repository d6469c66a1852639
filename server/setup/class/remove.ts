// `termcade remove`: takes an entry off a site. Nothing else is deleted.
import type { Report } from "../editor.ts";
import { SiteText } from "./site-text.ts";

export function removeProgram(id: string, siteFile: string | undefined): Report {
  const text = new SiteText(siteFile);
  text.mustExist();
  const { folder, source } = text.entry(id);
  text.remove(id);
  text.save();
  const isEmpty = text.entries.length === 0;
  return {
    changes: [
      `Removed ${id} from ${text.name}. Its folder ${folder} stays, and so do its scores, files and sheets.`,
    ],
    notes: isEmpty
      ? ["That was the last program. A site with no programs needs a game, or it does not start."]
      : [],
    nextSteps: [`To bring it back, add ${source ?? folder} again.`],
  };
}
