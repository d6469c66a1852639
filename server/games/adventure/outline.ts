// Reads the indented text that verbs, rooms and scenery are written in.

/** A line of an outline, with the lines that are indented under it. */
export interface Entry {
  key: string;
  text: string;
  children: Entry[];
}

/** Reads lines of the form `key: text`, and throws at any other. */
export function outline(source: string): Entry[] {
  const top: Entry[] = [];
  let open: { indent: number; children: Entry[] }[] = [];
  for (const line of source.split("\n").filter((each) => each.trim())) {
    const [, spaces = "", key, text] = /^( *)(.+?): (.+)$/.exec(line) ?? [];
    if (!key || !text) throw new Error(`This line is not "key: text": ${line.trim()}`);
    const children: Entry[] = [];
    open = open.filter(({ indent }) => indent < spaces.length);
    (open.at(-1)?.children ?? top).push({ key, text, children });
    open.push({ indent: spaces.length, children });
  }
  return top;
}
