// Plays a recorded run with asciinema's player. The controls are the browser's own, which a finger, a keyboard and a
// screen reader can all use.
/*! This holds asciinema-player, by Marcin Kulik, under the Apache License 2.0. */
import { create } from "asciinema-player";

/** A longer pause is shortened to this many seconds. */
const LONGEST_PAUSE = 2;
const TICK_MS = 100;

const screen = document.getElementById("player") as HTMLElement;
const button = document.getElementById("play") as HTMLButtonElement;
const seek = document.getElementById("seek") as HTMLInputElement;
const clock = document.getElementById("clock") as HTMLElement;

const player = create(screen.dataset.cast ?? "", screen, {
  preload: true,
  controls: false,
  idleTimeLimit: LONGEST_PAUSE,
  terminalFontFamily: getComputedStyle(screen).getPropertyValue("--mono"),
});
let ticker: number | undefined;

function minutes(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

function showPlace(seconds: number): void {
  seek.valueAsNumber = seconds;
  clock.textContent = seek.ariaValueText = `${minutes(seconds)} of ${minutes(Number(seek.max))}`;
}

function setPlaying(playing: boolean): void {
  button.textContent = playing ? "Pause" : "Play";
  clearInterval(ticker);
  ticker = playing ? setInterval(() => showPlace(player.getCurrentTime()), TICK_MS) : undefined;
}

player.addEventListener("playing", () => setPlaying(true));
player.addEventListener("pause", () => setPlaying(false));
player.addEventListener("ended", () => {
  setPlaying(false);
  showPlace(Number(seek.max));
});
button.addEventListener("click", () => void (ticker === undefined ? player.play() : player.pause()));
seek.addEventListener("input", () => {
  showPlace(seek.valueAsNumber);
  void player.seek(seek.valueAsNumber);
});

// The run opens on its last screen, where a crash is. Play then starts it from the beginning.
await player.seek("100%");
seek.max = String(player.getDuration());
showPlace(Number(seek.max));
button.parentElement?.removeAttribute("hidden");
