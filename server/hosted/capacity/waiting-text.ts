// What a visitor reads while they wait. Each line fits a phone's 40 columns.
import type { Standing } from "./admission.ts";

const STAY = "Keep this page open, and the program\r\nwill start by itself.\r\n";

export const NO_PROCESS = `The server is full just now.\r\n\r\n${STAY}`;
export const LINE_FULL =
  "Sorry, every seat is taken and the line is full. Please try again in a few minutes.";

export function waitingText({ place, programFull }: Standing): string {
  const why = programFull ? "All of this program's seats are taken." : "The server is full just now.";
  return `${why}\r\nYou are ${place === 1 ? "next" : `number ${place}`} in line.\r\n\r\n${STAY}`;
}
