// Renders the templates in views/, which escape whatever they are given.
import { gzipSync } from "node:zlib";
import { Eta } from "eta";
import type { Response } from "express";
import { packagePath } from "../config/package-files.ts";
import type { Settings } from "../config/settings.ts";
import type { PageConfig } from "../protocol.ts";
import { originOf } from "./address.ts";
import type { Assets } from "./assets.ts";

/** What every page of a site has in common. */
export interface PageStyle {
  name: string;
  description: string;
  /** Maps each path in the navigation to its label. */
  navigation: Record<string, string>;
  /** The command on the start-up line. */
  command: string;
  terminal: Pick<PageConfig, "mode" | "size" | "ownPages">;
  /** URLs of the operator's own files. */
  favicon?: string;
  background?: string;
  stylesheet?: string;
}

export interface PageFacts {
  title?: string;
  description?: string;
  /** The page's own script, in place of the terminal's. */
  script?: string;
  [fact: string]: unknown;
}

export class Pages {
  private readonly eta = new Eta({ views: packagePath("views"), cache: true });

  constructor(
    private readonly settings: Settings,
    private readonly assets: Assets,
    private readonly style: PageStyle,
  ) {}

  render(response: Response, view: string, facts: PageFacts = {}): void {
    const { style, settings } = this;
    const request = response.req;
    const html = this.eta.render(view, {
      // A page that has `config` also loads the script, which works out the rest of an operator's colours.
      config: (facts.script ?? style.stylesheet) && this.configFor({}),
      ...facts,
      style,
      heading: facts.title ?? style.name,
      title: facts.title ? `${facts.title} · ${style.name}` : style.name,
      description: facts.description ?? style.description,
      base: settings.basePath,
      path: request.path,
      origin: originOf(request, settings.trustProxy),
      sourceUrl: settings.sourceUrl,
      asset: (name: string) => this.assets.url(name),
    });
    response.set("Cache-Control", "no-cache").type("html").vary("Accept-Encoding");
    if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(gzipSync(html));
    else response.send(html);
  }

  terminal(response: Response, target: PageConfig["target"], facts: PageFacts = {}): void {
    const config = { ...this.configFor(target), embed: "embed" in response.req.query || undefined };
    this.render(response, "terminal", { ...facts, playing: true, config });
  }

  problem(response: Response, status: number, title: string, explanation: string): void {
    this.render(response.status(status), "problem", { title, explanation });
  }

  private configFor(target: PageConfig["target"]): PageConfig {
    return { ...this.style.terminal, base: this.settings.basePath, target };
  }
}
