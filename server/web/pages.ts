// Renders the templates in views/, which escape whatever they are given.

import { gzipSync } from "node:zlib";
import type { Response } from "express";
import type { Settings } from "../config/settings.ts";
import type { PageConfig } from "../protocol.ts";
import { originOf } from "./address.ts";
import type { Assets } from "./assets.ts";
import { templatesIn } from "./templates.ts";

/** What every page of a site has in common. */
export interface PageStyle {
  name: string;
  description: string;
  /** Maps each path in the navigation to its label. */
  navigation: Record<string, string>;
  /** The command on the start-up line. */
  command: string;
  terminal: Pick<PageConfig, "mode" | "size" | "games" | "lobby">;
  /** The program's runs are recorded, and its page says so. */
  recorded?: boolean;
  /** These are the names of the operator's own files among the assets. */
  favicon?: string;
  background?: string;
  stylesheet?: string;
  /** This is HTML that is safe to show. */
  intro?: string;
}

export interface PageFacts {
  title?: string;
  description?: string;
  /** The page's own script, in place of the terminal's. */
  script?: string;
  [fact: string]: unknown;
}

const eta = templatesIn("views");

export class Pages {
  constructor(
    private readonly settings: Settings,
    private readonly assets: Assets,
    private readonly style: () => PageStyle,
  ) {}

  inStyle(style: PageStyle): Pages {
    return new Pages(this.settings, this.assets, () => style);
  }

  render(response: Response, view: string, facts: PageFacts = {}): void {
    const { settings } = this;
    const style = this.style();
    const codeQuery: string = response.locals.codeQuery ?? "";
    const request = response.req;
    const html = eta.render(view, {
      config: this.configFor(response, {}),
      ...facts,
      style,
      heading: facts.title ?? style.name,
      title: facts.title ? `${facts.title} · ${style.name}` : style.name,
      description: facts.description ?? style.description,
      base: settings.basePath,
      path: request.path,
      origin: originOf(request, settings.trustProxy),
      sourceUrl: settings.sourceUrl,
      isPrivate: settings.siteCode !== undefined,
      codeQuery,
      asset: (name: string) => this.assets.url(name) + codeQuery,
    });
    response
      .set("Cache-Control", settings.siteCode ? "private, no-cache" : "no-cache")
      .type("html")
      .vary("Accept-Encoding");
    if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(gzipSync(html));
    else response.send(html);
  }

  /** Renders a page that says nothing of the site. */
  renderBare(response: Response, view: string, facts: object): void {
    response.type("html").send(eta.render(view, facts));
  }

  terminal(response: Response, target: PageConfig["target"], facts: PageFacts = {}): void {
    const config = this.configFor(response, target);
    this.render(response, "terminal", { ...facts, playing: true, config });
  }

  problem(response: Response, status: number, title: string, explanation: string): void {
    this.render(response.status(status), "problem", { title, explanation });
  }

  private configFor({ req }: Response, target: PageConfig["target"]): PageConfig {
    const embed = "embed" in req.query || undefined;
    return { ...this.style().terminal, base: this.settings.basePath, target, embed };
  }
}
