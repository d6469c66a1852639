// Which of a player's own files they can download: the documents that the program has made for them.
import type { Downloads } from "../../runtime/program.ts";
import type { PathTest } from "./names.ts";
import type { Files, Owner } from "./queries.ts";
import { isFile, type Storable } from "./versions.ts";

const DOCUMENT = /\.(?:csv|tsv|txt|md|html?|pdf|xlsx?|ods|docx|json|xml|ics|png|jpe?g|gif|svg|wav|mp3|zip)$/i;
/** A program may keep what it is trusted with beside what it makes for the player. */
const PRIVATE = /(?:^|\/)\.|token|secret|cred|passw|key(?!board)/i;
/** The page has a button for each. */
const MOST = 50;

export function downloadsOf(
  stored: Map<string, Storable>,
  isInProject: PathTest,
  files: Files,
  owner: Owner,
): Downloads {
  const names = [...stored]
    .filter(
      ([path, version]) =>
        isFile(version) && DOCUMENT.test(path) && !PRIVATE.test(path) && !isInProject(path),
    )
    .map(([path]) => path);
  return { names: names.sort().slice(-MOST), read: async (name) => (await files.read(owner, name))?.content };
}
