// Finds the picture that a link means. Nothing is fetched.
import { posix } from "node:path";
import { PICTURE_ENDINGS } from "../../site/site.ts";
import type { Project } from "../project.ts";
import { linkedFile, percentDecoded, webAddress } from "./links.ts";

const ENDINGS_BY_TYPE: Record<string, string> = {
  "svg+xml": "svg",
  "x-icon": "ico",
  "vnd.microsoft.icon": "ico",
};

export type Picture =
  | { kind: "found"; source: string; ending: string; content: Buffer }
  | { kind: "elsewhere"; source: string; ending: string }
  | { kind: "unusable"; source: string };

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
