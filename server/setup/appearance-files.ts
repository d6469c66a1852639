// The files that hold a converted project's appearance, and advice on those that the user must supply.

import { quote } from "shlex";
import { PICTURE_ENDINGS } from "../site/site.ts";
import type { Appearance } from "./read/appearance.ts";

/** Pictures are copied here too, so that views/ can be deleted. */
export const LOOK_FOLDER = "termcade-look";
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

/** Where the files go, as a path from where the user stands, and how the user sets an option. */
interface Destination {
  folder: string;
  howToSet: (option: string, path: string) => string;
}

const FOR_PROCFILE: Destination = {
  folder: LOOK_FOLDER,
  howToSet: (option, path) => `add --${option} ${path} after the word host in the Procfile.`,
};

export function planAppearance(
  appearance: Appearance,
  { folder, howToSet }: Destination = FOR_PROCFILE,
): { files: AppearanceFile[]; notes: string[] } {
  const files: AppearanceFile[] = [];
  const notes: string[] = [];
  for (const { option, name } of PICTURES) {
    const picture = appearance[option];
    if (!picture) continue;
    const path = `${folder}/${name}${picture.kind === "unusable" ? ".png" : picture.ending}`;
    const addOption = howToSet(option, path);
    if (picture.kind === "found") {
      files.push({ option, path, content: picture.content, why: `your ${name}, from ${picture.source}` });
    } else if (picture.kind === "elsewhere") {
      const download = `curl -fL --create-dirs -o ${quote(path)} ${quote(picture.source)}`;
      notes.push(
        `Not carried over, the ${name}: the page loads nothing from other sites. Download it with \`${download}\`, and then ${addOption}`,
      );
    } else {
      notes.push(
        `Not carried over, the ${name}: ${picture.source} is no picture in the project (${PICTURE_ENDINGS.join(" ")}). Save a PNG as ${path}, and then ${addOption}`,
      );
    }
  }
  // The notes speak of the stylesheet, so it is written for them even when it has no rules.
  if (appearance.stylesheet ?? appearance.notes.length > 0) {
    const content = `/* Your own styles. The page loads them after Termcade's. */\n${appearance.stylesheet ?? ""}`;
    files.push({
      option: "stylesheet",
      path: `${folder}/style.css`,
      content,
      why: "your stylesheet, with the colours of your views",
    });
  }
  if (appearance.intro) {
    const why = "the text that stood around your terminal";
    files.push({ option: "intro", path: `${folder}/intro.md`, content: appearance.intro, why });
  }
  return { files, notes: [...notes, ...appearance.notes] };
}
