// Reads settings out of a project's JavaScript, without running it.

const STRING = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`/.source;
const STRING_OR_COMMENT = new RegExp(String.raw`(${STRING})|/\*[\s\S]*?\*/|//.*`, "g");

export function withoutComments(source: string): string {
  return source.replace(STRING_OR_COMMENT, "$1");
}

/** Returns the source of an xterm.js option's value, given to the constructor, to `setOption` or to `options`. */
function optionIn(script: string, name: string): string | undefined {
  const value = String.raw`(\{[^{}]*\}|${STRING}|[\w$]+)`;
  const stated = new RegExp(
    String.raw`(?:\b${name}["']?\s*:|["']${name}["']\s*,|options\.${name}\s*=)\s*${value}|[{,]\s*(${name})\s*[,}]`,
    "g",
  );
  const last = [...script.matchAll(stated)].at(-1);
  const source = last?.[1] ?? last?.[2];
  if (source === undefined || !/^[a-z_]\w{0,200}$/i.test(source)) return source;
  return new RegExp(String.raw`\b${source}\s*=\s*${value}`).exec(script)?.[1] ?? source;
}

/** Returns the colours of xterm's `theme` by name. One that the script computes is undefined. */
export function themeIn(script: string): Map<string, string | undefined> {
  const source = optionIn(script, "theme");
  if (source === undefined) return new Map();
  if (!source.startsWith("{")) return new Map([[source, undefined]]);
  const entries = source.matchAll(new RegExp(String.raw`(\w+)["']?\s*:\s*(${STRING})?`, "g"));
  return new Map(Array.from(entries, ([, name = "", colour]) => [name, colour?.slice(1, -1)]));
}

export function fontIn(script: string): string | undefined {
  return /^["'`](.+).$/.exec(optionIn(script, "fontFamily") ?? "")?.[1];
}

export function setsFontSize(script: string): boolean {
  return optionIn(script, "fontSize") !== undefined;
}
