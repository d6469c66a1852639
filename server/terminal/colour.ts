// Colours and emphasis. Blue is the game speaking, green success, red failure.

export type Paint = (text: string) => string;

function style(on: number, off: number): Paint {
  const open = `\x1b[${on}m`;
  const close = `\x1b[${off}m`;
  // An inner style's closing code would also end this one, so it is reopened there.
  const reopen = close + open;
  return (text) => open + text.replaceAll(close, reopen) + close;
}

export const blue = style(94, 39);
export const green = style(92, 39);
export const red = style(91, 39);
export const yellow = style(93, 39);
export const cyan = style(96, 39);
export const magenta = style(95, 39);
export const grey = style(90, 39);
export const bold = style(1, 22);
export const inverse = style(7, 27);

export const heading: Paint = (text) => bold(cyan(text));

export function unpainted(text: string): string {
  return text.replace(/\x1b\[[\d;]*m/g, "");
}
