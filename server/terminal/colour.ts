// Colours and emphasis. Blue is the game speaking, green success, red failure.

/** Gives text a colour or an emphasis. Paints can be nested. */
export type Paint = (text: string) => string;

function style(on: number, off: number): Paint {
  const open = `\x1b[${on}m`;
  const close = `\x1b[${off}m`;
  // An inner style's closing code would also end this one, so it is reopened there.
  const reopen = close + open;
  return (text) => open + text.replaceAll(close, reopen) + close;
}

/** Paints text blue, the colour in which the game speaks. */
export const blue = style(94, 39);
/** Paints text green, the colour of success. */
export const green = style(92, 39);
/** Paints text red, the colour of failure. */
export const red = style(91, 39);
/** Paints text yellow. */
export const yellow = style(93, 39);
/** Paints text cyan. */
export const cyan = style(96, 39);
/** Paints text magenta. */
export const magenta = style(95, 39);
/** Paints text grey. */
export const grey = style(90, 39);
/** Makes text bold. */
export const bold = style(1, 22);
/** Swaps the colours of text and its background. */
export const inverse = style(7, 27);

/** Paints a screen's heading, in bold cyan. */
export const heading: Paint = (text) => bold(cyan(text));

/** Gives text without its colours, emphasis and clickable parts' codes. */
export function unpainted(text: string): string {
  return text.replace(/\x1b\[[\d;]*m/g, "");
}
