// A hosted program's sixteen colours, in their order. The page draws them, and the server tells a program that asks.

/** They are as deep as programs expect, because programs use them as backgrounds too. The page lightens them as text. */
export const USUAL_COLOURS = {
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
