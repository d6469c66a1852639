// Which of a project's files a link in its views means.
import { posix } from "node:path";
import type { Project } from "../project.ts";

/** The template serves `public/`. The rest are where people keep files that they link to. */
const SERVED_FOLDERS = ["public", "", "views", "static"];
/** The template serves few files, so people link to their own repository on these hosts. */
const REPOSITORY_HOSTS = /(?:^|\.)(?:github\.com|githubusercontent\.com|github\.io|jsdelivr\.net)$/;

/** Returns the address, if the link is to another site. */
export function webAddress(link: string): URL | undefined {
  const address = link.replace(/^\/\//, "https://");
  return /^https?:/i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
}

/** `from` is the file that holds the link. */
export function linkedFile(project: Project, link: string, from: string): string | undefined {
  const address = webAddress(link);
  const paths = address ? pathsInRepository(address) : localPaths(link, from);
  return paths.map((path) => project.find(path)).find(Boolean);
}

/** A `%` that begins no escape stays, as in `width="100%"`. */
export function percentDecoded(text: string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (escapes) =>
    Buffer.from(escapes.replaceAll("%", ""), "hex").toString(),
  );
}

function localPaths(link: string, from: string): string[] {
  const path = percentDecoded(link.replace(/[?#].*/, "")).replaceAll("\\", "/");
  // A browser drops any `..` that would leave the site.
  return [
    posix.join(posix.dirname(from), path),
    ...SERVED_FOLDERS.map((folder) => posix.join("/", folder, posix.join("/", path))),
  ];
}

/** Returns the path that follows the owner, the repository and the branch, which each host writes differently. */
function pathsInRepository({ hostname, pathname }: URL): string[] {
  if (!REPOSITORY_HOSTS.test(hostname)) return [];
  const before = hostname.endsWith(".github.io")
    ? /^\/[^/]+\//
    : /^(?:\/[^/]+){2}\/(?:blob\/|raw\/)?(?:refs\/heads\/)?[^/]+\//;
  return before.test(pathname) ? [percentDecoded(pathname.replace(before, ""))] : [];
}
