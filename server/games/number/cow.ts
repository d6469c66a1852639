// Marguerite, the cow who says everything in this game.
import { art, type Block, FILL, framed, type Io, red, type View } from "../api/index.ts";

const FACES = {
  calm: { eyes: "o   o", words: "" },
  puzzled: { eyes: "O   o", words: "" },
  glad: { eyes: "^   ^", words: "The cow beams." },
};
export type Mood = keyof typeof FACES;

const WIDEST_BOX = 60;

function cow(mood: Mood): Block {
  const { eyes, words } = FACES[mood];
  const lines = [
    String.raw`   \  (\___/)`,
    `    <( ${eyes} )>.----------.`,
    String.raw`      \_____/  ▓▓    ▓▓▓  |\ `,
    `      ( . . )    ▓▓▓      | *`,
    `       '---' '||------uu||'`,
  ];
  return art(lines, words);
}

/** Puts the cow on screen with her speech box. She also words the complaint about a refused answer. */
export function cowSays(
  io: Io,
  speech: string[],
  { above, mood = "calm", clock }: { above?: View; mood?: Mood; clock?: number } = {},
): void {
  io.show(
    (display, complaint) => [
      ...(above?.(display) ?? []),
      "",
      FILL,
      framed(complaint ? [...speech, red(complaint)] : speech, Math.min(display.cols, WIDEST_BOX)),
      cow(complaint ? "puzzled" : mood),
    ],
    { ownComplaints: true, clock },
  );
}
