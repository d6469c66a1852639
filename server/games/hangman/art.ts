// Hangman's pictures.
import {
  art,
  type Display,
  type Figure,
  green,
  grey,
  type Paint,
  picture,
  red,
  yellow,
} from "../api/index.ts";

const PARTS = ["rope", "head", "torso", "right arm", "left arm", "left leg", "right leg"];

function dangerPaint(wrong: number): Paint {
  return wrong <= 2 ? green : wrong <= 4 ? yellow : red;
}

/** Each digit in the mask says at which wrong guess the character in its place appears. */
interface Drawing {
  lines: string[];
  mask: string[];
}

const SMALL: Drawing = {
  lines: picture`
  ╔════════╕
  ║/       │
  ║      (o.o)
  ║       /█\
  ║       / \
  ║
▄▄╨▄▄▄▄▄▄▄▄▄▄▄▄▄
`,
  mask: picture`

           1
         22222
          435
          7 6
`,
};

const LARGE: Drawing = {
  lines: picture`
   ╔═══════════╕
   ║ /         │
   ║/         .┴.
   ║         (o.o)
   ║          '┬'
   ║         /███\
   ║        / ███ \
   ║          / \
   ║        _/   \_
   ║                    @ @
▄▄▄╨▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄ \|/|
`,
  mask: picture`

               1
              222
             22222
              222
             43335
            4 333 5
              7 6
            77   66
`,
};

/** The figure faces the player, so its right arm is on the left. */
export function gallows(wrong: number, { cols, rows }: Display): Figure {
  const { lines, mask } = cols >= 70 && rows >= 22 ? LARGE : SMALL;
  const face = wrong >= 7 ? "x.x" : wrong >= 5 ? "O.O" : wrong >= 3 ? "o.o" : "^.^";
  const drawn = lines.map((line, row) => {
    const stages = mask[row] ?? "";
    const start = stages.search(/\d/);
    if (start === -1) return grey(line);
    const parts = [...line.replace("o.o", face)].map((character, column) =>
      Number(stages[column]) <= wrong ? character : " ",
    );
    return grey(line.slice(0, start)) + dangerPaint(wrong)(parts.slice(start).join(""));
  });
  return art(
    drawn,
    wrong === 0 ? "The gallows is empty." : `On the gallows: ${PARTS.slice(0, wrong).join(", ")}.`,
  );
}

export const WALKING_FREE = art(
  picture`
  ╔════════╕
  ║/
  ║
  ║     \(^o^)/
  ║        █
  ║       / \
▄▄╨▄▄▄▄▄▄▄▄▄▄▄▄▄
`.map(green),
  "The prisoner walks free, cheering.",
);

export const TROPHY = art(
  picture`
 *   ._______.  *
   .-|  500  |-.
   \_|   *   |_/
  *   \     /   *
       '. .'
       _| |_
      [_____]
`.map(yellow),
  "A golden trophy.",
);
