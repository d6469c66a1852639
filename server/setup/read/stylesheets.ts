// Every CSS declaration of the page, in order: from style blocks, linked files and style attributes.
import { selectAll } from "css-select";
import {
  type Atrule,
  type Block,
  type CssNode,
  type DeclarationList,
  find,
  generate,
  parse,
  type Selector,
  walk,
} from "css-tree";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";
import type { Project } from "../project.ts";
import { linkedFile } from "./links.ts";
import { elements, LAYOUT } from "./views.ts";

/** Each kind of selector outweighs any likely number of the next. */
const WEIGHTS: Record<string, number> = {
  IdSelector: 1e4,
  ClassSelector: 100,
  AttributeSelector: 100,
  PseudoClassSelector: 100,
  TypeSelector: 1,
};
const INLINE_WEIGHT = 1e6;
const IMPORTANT_WEIGHT = 1e7;

export interface Declaration {
  selector: string;
  matches: Element[];
  property: string;
  value: string;
  /** The heaviest wins, and among equals the last. */
  weight: number;
  /** Its links are relative to this. */
  file: string;
}

export class Stylesheets {
  readonly declarations: Declaration[] = [];
  /** Links to stylesheets that are not in the project. */
  readonly unread: string[] = [];
  /** Such as `@media`. Their rules hold only at times, so they are not applied. */
  readonly atRules = new Set<string>();
  private readonly files = new Set<string>();

  constructor(
    private readonly project: Project,
    private readonly document: Document,
  ) {
    for (const element of elements(document, "style, link[rel~=stylesheet i][href]")) {
      const { media = "all", href = "" } = element.attribs;
      if (!/^(?:all|screen|)$/i.test(media.trim())) this.atRules.add("@media");
      else if (element.name === "link") this.addLinked(href.trim(), LAYOUT);
      else this.addSheet(DomUtils.textContent(element), LAYOUT);
    }
    for (const element of elements(document, "[style]")) {
      const list = parse(element.attribs.style ?? "", { context: "declarationList", parseValue: false });
      if (list.type !== "DeclarationList") continue;
      this.addBlock(list, {
        selector: element.name,
        matches: [element],
        weight: INLINE_WEIGHT,
        file: LAYOUT,
      });
    }
  }

  private addLinked(link: string, from: string): void {
    const file = linkedFile(this.project, link, from);
    if (file === undefined) this.unread.push(link);
    else if (!this.files.has(file)) {
      this.files.add(file);
      this.addSheet(this.project.read(file) ?? "", file);
    }
  }

  private addSheet(css: string, file: string): void {
    const sheet = parse(css, { parseValue: false });
    for (const node of sheet.type === "StyleSheet" ? sheet.children : []) {
      if (node.type === "Atrule") this.addAtRule(node, file);
      if (node.type !== "Rule" || node.prelude.type !== "SelectorList") continue;
      for (const each of node.prelude.children) {
        if (each.type !== "Selector") continue;
        const selector = generate(each);
        this.addBlock(node.block, {
          selector,
          matches: this.matching(selector),
          weight: weightOf(each),
          file,
        });
      }
    }
  }

  private addAtRule(rule: Atrule, file: string): void {
    const name = rule.name.toLowerCase();
    const link = name === "import" && find(rule, ({ type }) => type === "Url" || type === "String");
    if (link && (link.type === "Url" || link.type === "String")) this.addLinked(link.value, file);
    else if (name !== "charset") this.atRules.add(`@${name}`);
  }

  private addBlock(block: Block | DeclarationList, rule: Omit<Declaration, "property" | "value">): void {
    for (const node of block.children) {
      if (node.type !== "Declaration") continue;
      this.declarations.push({
        ...rule,
        property: node.property.startsWith("--") ? node.property : node.property.toLowerCase(),
        value: generate(node.value).trim(),
        weight: rule.weight + (node.important ? IMPORTANT_WEIGHT : 0),
      });
    }
  }

  private matching(selector: string): Element[] {
    try {
      return selectAll<AnyNode, Element>(selector, this.document);
    } catch {
      // Such as `::before`, which is no element.
      return [];
    }
  }
}

function weightOf(selector: Selector): number {
  let weight = 0;
  walk(selector, (node: CssNode) => {
    if (generate(node) !== "*") weight += WEIGHTS[node.type] ?? 0;
  });
  return weight;
}
