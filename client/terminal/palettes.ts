// The terminal's sixteen colours.
import type { ITheme } from "@xterm/xterm";

/** The games use these on a dark terminal. They are pale, because games colour only text. */
export const GAME_COLOURS: ITheme = {
  black: "#11151f",
  red: "#f47070",
  green: "#63d471",
  yellow: "#e8c34f",
  blue: "#6ea4ff",
  magenta: "#d68cf0",
  cyan: "#4cc9d0",
  white: "#d3d8e5",
  brightBlack: "#8f99b3",
  brightRed: "#ff8a8a",
  brightGreen: "#7ee787",
  brightYellow: "#ffd866",
  brightBlue: "#8fbaff",
  brightMagenta: "#e9a8ff",
  brightCyan: "#5fe0e6",
  brightWhite: "#ffffff",
};

/**
 * These are as deep as programs expect, because programs use them as backgrounds too. retouch.ts lightens them as text.
 * The server's copy of the screen has the same ones, to answer a program that asks.
 */
export const USUAL_COLOURS: ITheme = {
  black: "#11151f",
  red: "#d42c2c",
  green: "#17a33f",
  yellow: "#d0a615",
  blue: "#2458d6",
  magenta: "#b03cc4",
  cyan: "#12a3b4",
  white: "#d3d8e0",
  brightBlack: "#666d7d",
  brightRed: "#ff5252",
  brightGreen: "#4be06a",
  brightYellow: "#ffe44d",
  brightBlue: "#4f8cff",
  brightMagenta: "#ee6bff",
  brightCyan: "#45e3ee",
  brightWhite: "#ffffff",
};
