// The files that are served, all from memory and each under a name with its hash. No request ever
// becomes a path, so no other file can be reached.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { RequestHandler } from "express";
import { packagePath } from "../config/package-files.ts";
import type { Settings } from "../config/settings.ts";

const ENCODINGS = { br: ".br", gzip: ".gz" };

interface Asset {
  plain: Buffer;
  compressed: Map<string, Buffer>;
}

export class Assets {
  private readonly byFile = new Map<string, Asset>();
  private readonly files = new Map<string, string>();

  /** `ownFile` gives the operator's files, whose names have their hash already. */
  constructor(
    private readonly settings: Settings,
    private readonly ownFile: (file: string) => Buffer | undefined,
  ) {
    const folder = packagePath("dist/public");
    for (const name of readdirSync(folder)) {
      if (!/\.(?:br|gz)$/.test(name)) this.add(name, join(folder, name));
    }
  }

  /** `name` is that of a file of the build, or of one of the operator's. */
  url(name: string): string {
    return `${this.settings.basePath}/assets/${this.files.get(name) ?? name}`;
  }

  readonly serve: RequestHandler<{ file: string }> = (request, response, next) => {
    const { file } = request.params;
    const { plain = this.ownFile(file), compressed = new Map<string, Buffer>() } =
      this.byFile.get(file) ?? {};
    if (!plain) return next();
    const encoding = [...compressed.keys()].find((each) => request.acceptsEncodings(each));
    if (encoding) response.set("Content-Encoding", encoding);
    // A shared cache would give a private site's files to anyone.
    const keeper = this.settings.siteCode ? "private" : "public";
    response
      .type(extname(file))
      .vary("Accept-Encoding")
      .set("Cache-Control", `${keeper}, max-age=31536000, immutable`);
    response.send(compressed.get(encoding ?? "") ?? plain);
  };

  /** Serves the file at `path`, with its `.br` and `.gz` copies. */
  private add(name: string, path: string): void {
    const plain = readFileSync(path);
    const available = Object.entries(ENCODINGS).filter(([, suffix]) => existsSync(path + suffix));
    const compressed = new Map(
      available.map(([encoding, suffix]) => [encoding, readFileSync(path + suffix)]),
    );
    const type = extname(name);
    const file = `${name.slice(0, -type.length)}.${createHash("sha256").update(plain).digest("hex").slice(0, 10)}${type}`;
    this.byFile.set(file, { plain, compressed });
    this.files.set(name, file);
  }
}
