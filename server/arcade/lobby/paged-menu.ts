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

/** In a menu of one page, anything shorter is more likely a wrong key than a part of a name. */
const SHORTEST_SEARCH = 3;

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
    const turns = paged || sought !== "";
    const more = turns
      ? [clickable(`${yellow("[M]")} ${turnLabel} ${grey(`(${page + 1}/${pages}, ${where})`)}`, "M")]
      : [];
    dialogue.screen.show((display) => view(shown, more, display));
    const buttons = [...shown, ...(turns ? [{ key: "M", label: turnLabel }] : []), ...always];
    const answer = await dialogue.ask<{ value: Value } | typeof list>({
      label,
      choices: buttons.map((option) => ({ label: shorten(option.label, 28), value: option.key })),
      numeric: !paged && onEnter !== undefined,
      parse(line, typed) {
        if (turns && (line === "m" || line === "more")) return turn;
        const [wanted, isKey] = [plain(line), lines.some(({ key }) => key === line)];
        const named = isKey || !wanted ? [] : lines.filter((option) => namesOf(option).includes(wanted));
        const [only, namesake] = named;
        if (namesake) return { lines: named, page: 0, sought: line };
        const value = only ? only.value : exact.parse(line, typed);
        if (!(value instanceof Complaint)) return { value };
        const matches =
          wanted.length < (paged ? 1 : SHORTEST_SEARCH)
            ? []
            : lines.filter((option) => plain(`${option.label} ${option.detail ?? ""}`).includes(wanted));
        if (matches.length > 0) return { lines: matches, page: 0, sought: line };
        return paged ? new Complaint(`Type a number from 1 to ${lines.length}, or a part of a name.`) : value;
      },
    });
    if ("value" in answer) return answer.value;
    list = answer;
  }
}

function namesOf({ label, aliases = [] }: Option<unknown>): string[] {
  return [label, ...aliases].map(plain);
}

/** Leaves out capitals, apostrophes and accents, which few will type just as a title has them. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|['‘’]/g, "");
}
