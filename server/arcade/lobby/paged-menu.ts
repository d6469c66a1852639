// A menu of any length, shown a page at a time, in which a part of a name finds its lines.
import type { Block, Display } from "../../terminal/blocks.ts";
import { clickable } from "../../terminal/clickable.ts";
import { grey, yellow } from "../../terminal/colour.ts";
import type { Dialogue } from "../../terminal/dialogue.ts";
import { Complaint, menu, type Option } from "../../terminal/prompts.ts";
import { shorten } from "../../terminal/text.ts";

export interface PagedMenu<Value> {
  label: string;
  /** These are numbered from 1. Any of them can be chosen from any page. */
  lines: Option<Value>[];
  /** These are on every page. One with no key is what Enter gives. */
  always: Option<Value>[];
  perPage: number;
  /** `more` says which page this is, when there are several. */
  view: (shown: Option<Value>[], more: string[], display: Display) => Block[];
}

export async function askPaged<Value>(
  dialogue: Dialogue,
  { label, lines, always, perPage, view }: PagedMenu<Value>,
): Promise<Value> {
  const onEnter = always.find(({ key }) => key === "")?.value;
  const exact = menu(label, [...lines, ...always.filter(({ key }) => key)], onEnter);
  const paged = lines.length > perPage + 1;
  const size = paged ? perPage : lines.length;
  for (let list = { lines, page: 0, sought: "" }; ; ) {
    const { page, sought, lines: found } = list;
    const pages = Math.ceil(found.length / size);
    const shown = found.slice(page * size, (page + 1) * size);
    const turn = page + 1 < pages ? { ...list, page: page + 1 } : { lines, page: 0, sought: "" };
    const turnLabel = page + 1 < pages ? "More" : sought ? "Show all" : "First page";
    const where = sought ? `with "${shorten(sought, 10)}"` : "or type a name";
    const more = paged
      ? [clickable(`${yellow("[M]")} ${turnLabel} ${grey(`(${page + 1}/${pages}, ${where})`)}`, "M")]
      : [];
    dialogue.screen.show((display) => view(shown, more, display));
    const buttons = [...shown, ...(paged ? [{ key: "M", label: turnLabel }] : []), ...always];
    const answer = await dialogue.ask<{ value: Value } | typeof list>({
      label,
      choices: buttons.map((option) => ({ label: shorten(option.label, 28), value: option.key })),
      numeric: !paged && onEnter !== undefined,
      parse(line, typed) {
        if (paged && (line === "m" || line === "more")) return turn;
        const value = exact.parse(line, typed);
        if (!(value instanceof Complaint)) return { value };
        if (!paged) return value;
        const matches = line
          ? lines.filter((option) => `${option.label} ${option.detail ?? ""}`.toLowerCase().includes(line))
          : [];
        if (matches.length > 0) return { lines: matches, page: 0, sought: line };
        return new Complaint(`Type a number from 1 to ${lines.length}, or a part of a name.`);
      },
    });
    if ("value" in answer) return answer.value;
    list = answer;
  }
}
