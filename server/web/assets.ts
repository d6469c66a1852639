// The files that are served, all from memory and each under a name with its hash. No request ever
// becomes a path, so no other file can be reached.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { RequestHandler } from "express";
import { packagePath } from "../config/package-files.ts";

const ENCODINGS = { br: ".br", gzip: ".gz" };

interface Asset {
  type: string;
  plain: Buffer;
  compressed: Map<string, Buffer>;
}

export class Assets {
  private readonly byFile = new Map<string, Asset>();
  private readonly urls = new Map<string, string>();

  constructor(private readonly basePath: string) {
    const folder = packagePath("dist/public");
    for (const name of readdirSync(folder)) {
      if (!/\.(?:br|gz)$/.test(name)) this.add(name, join(folder, name));
    }
  }

  /** Serves the file at `path`, with its `.br` and `.gz` copies, as `name`. Returns its URL. */
  add(name: string, path: string): string {
    const plain = readFileSync(path);
    const available = Object.entries(ENCODINGS).filter(([, suffix]) => existsSync(path + suffix));
    const compressed = new Map(
      available.map(([encoding, suffix]) => [encoding, readFileSync(path + suffix)]),
    );
    const type = extname(name);
    const file = `${name.slice(0, -type.length)}.${createHash("sha256").update(plain).digest("hex").slice(0, 10)}${type}`;
    this.byFile.set(file, { type, plain, compressed });
    this.urls.set(name, `${this.basePath}/assets/${file}`);
    return this.url(name);
  }

  url(name: string): string {
    const url = this.urls.get(name);
    if (!url) throw new Error(`The build has no ${name}`);
    return url;
  }

  readonly serve: RequestHandler<{ file: string }> = (request, response, next) => {
    const asset = this.byFile.get(request.params.file);
    if (!asset) return next();
    const encoding = [...asset.compressed.keys()].find((each) => request.acceptsEncodings(each));
    if (encoding) response.set("Content-Encoding", encoding);
    response
      .type(asset.type)
      .vary("Accept-Encoding")
      .set("Cache-Control", "public, max-age=31536000, immutable");
    response.send(asset.compressed.get(encoding ?? "") ?? asset.plain);
  };
}
