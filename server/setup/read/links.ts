// Which of a project's files, or which picture, a link in its views means. Nothing is fetched.

import { posix } from "node:path";
import { PICTURE_ENDINGS } from "../../site/site.ts";
import type { Project } from "../project.ts";

/** The template serves `public/`. The rest are where people keep files that they link to. */
const SERVED_FOLDERS = ["public", "", "views", "static"];
/** The template serves few files, so people link to their own repository on these hosts. */
const REPOSITORY_HOSTS = /(?:^|\.)(?:github\.com|githubusercontent\.com|github\.io|jsdelivr\.net)$/;

const ENDINGS_BY_TYPE: Record<string, string> = {
  "svg+xml": "svg",
  "x-icon": "ico",
  "vnd.microsoft.icon": "ico",
};

export type Picture =
  | { kind: "found"; source: string; ending: string; content: Buffer }
  | { kind: "elsewhere"; source: string; ending: string }
  | { kind: "unusable"; source: string };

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
function percentDecoded(text: string): string {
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

/** `from` is the file that holds the link. */
export function readPicture(project: Project, link: string, from: string): Picture {
  if (/^data:/i.test(link)) return decoded(link);
  const file = linkedFile(project, link, from);
  const address = webAddress(link);
  const ending = pictureEnding(file ?? address?.pathname ?? "");
  if (file && ending) return { kind: "found", source: file, ending, content: project.bytes(file) };
  // Browsers tell the formats apart by their content, except for SVG.
  if (address)
    return {
      kind: "elsewhere",
      source: address.href,
      ending: ending ?? (/svg/i.test(link) ? ".svg" : ".png"),
    };
  return { kind: "unusable", source: link };
}

function decoded(link: string): Picture {
  const [, type = "", parameters = "", text = ""] = /^data:image\/([^;,]+)([^,]*),(.*)$/is.exec(link) ?? [];
  const ending = pictureEnding(`picture.${ENDINGS_BY_TYPE[type.toLowerCase()] ?? type}`);
  const source = "a data: URL";
  if (!ending) return { kind: "unusable", source };
  const plain = percentDecoded(text);
  return {
    kind: "found",
    source,
    ending,
    content: Buffer.from(plain, /;base64/i.test(parameters) ? "base64" : "utf8"),
  };
}

function pictureEnding(path: string): string | undefined {
  return PICTURE_ENDINGS.find((ending) => ending === posix.extname(path).toLowerCase());
}
