// The files that hold a converted project's appearance, and advice on those that the user must supply.

import { PICTURE_ENDINGS } from "../site/site.ts";
import type { Appearance } from "./read/appearance.ts";
import { quoted } from "./shell.ts";

/** Pictures are copied here too, so that views/ can be deleted. */
const FOLDER = "termcade-look";
const STYLESHEET = `${FOLDER}/style.css`;
const PICTURES = [
  { option: "favicon", name: "icon" },
  { option: "background", name: "background" },
] as const;

export interface AppearanceFile {
  /** The option of `termcade host` that names it. */
  option: string;
  path: string;
  content: string | Buffer;
  why: string;
}

/** How advice is worded: the project's path from where the user stands, and how they set an option. */
interface Advice {
  from: string;
  howToSet: (option: string, path: string) => string;
}

const FOR_PROCFILE: Advice = {
  from: "",
  howToSet: (option, path) => `add --${option} ${path} after the word host in the Procfile.`,
};

export function planAppearance(
  appearance: Appearance,
  { from, howToSet }: Advice = FOR_PROCFILE,
): { files: AppearanceFile[]; notes: string[] } {
  const files: AppearanceFile[] = [];
  const notes: string[] = [];
  for (const { option, name } of PICTURES) {
    const picture = appearance[option];
    if (!picture) continue;
    const path = `${FOLDER}/${name}${picture.kind === "unusable" ? ".png" : picture.ending}`;
    const addOption = howToSet(option, path);
    if (picture.kind === "found") {
      files.push({ option, path, content: picture.content, why: `your ${name}, from ${picture.source}` });
    } else if (picture.kind === "elsewhere") {
      const download = `curl -fL --create-dirs -o ${quoted(from + path)} ${quoted(picture.source)}`;
      notes.push(
        `Not carried over, the ${name}: the page loads nothing from other sites. Download it with \`${download}\`, and then ${addOption}`,
      );
    } else {
      notes.push(
        `Not carried over, the ${name}: ${picture.source} is no picture in the project (${PICTURE_ENDINGS.join(" ")}). Save a PNG as ${from}${path}, and then ${addOption}`,
      );
    }
  }
  // The notes speak of the stylesheet, so it is written for them even when it has no rules.
  if (appearance.stylesheet ?? appearance.notes.length > 0) {
    const content = `/* Your own styles. The page loads them after Termcade's. */\n${appearance.stylesheet ?? ""}`;
    files.push({
      option: "stylesheet",
      path: STYLESHEET,
      content,
      why: "your stylesheet, with the colours of your views",
    });
  }
  return { files, notes: [...notes, ...appearance.notes] };
}
