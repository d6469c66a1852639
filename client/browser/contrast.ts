// The arithmetic of readable colours, with contrast as WCAG defines it.

/** A colour is its red, green and blue, each from 0 to 255. */
export type Colour = number[];

export const WHITE: Colour = [255, 255, 255];
export const BLACK: Colour = [0, 0, 0];
export const READABLE = 4.5;

/** Reads a computed `rgb()` or `color(srgb)`. A translucent colour is laid over `behind`. */
export function parseColour(computed: string, behind: Colour): Colour {
  const numbers = computed.match(/-?[\d.]+(?:e-\d+)?/g)?.map(Number) ?? [];
  const scale = computed.startsWith("color") ? 255 : 1;
  const opaque = numbers.slice(0, 3).map((part) => Math.min(255, Math.max(0, part * scale)));
  return mix(behind, opaque, numbers[3] ?? 1);
}

export function cssOf(colour: Colour): string {
  return `rgb(${colour.join()})`;
}

/** `share` is how much of `to` goes in, from 0 to 1. */
export function mix(from: Colour, to: Colour, share: number): Colour {
  return from.map((part, index) => Math.round(part + ((to[index] ?? 0) - part) * share));
}

export function contrast(one: Colour, other: Colour): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

export function isDark(colour: Colour): boolean {
  return contrast(colour, WHITE) > contrast(colour, BLACK);
}

/** Returns the nearest tint or shade of `colour` that has the `least` contrast with `background`. */
export function readable(colour: Colour, background: Colour, least = READABLE): Colour {
  const extreme = isDark(background) ? WHITE : BLACK;
  for (let share = 0; share < 1; share += 0.02) {
    const tried = mix(colour, extreme, share);
    if (contrast(tried, background) >= least) return tried;
  }
  return extreme;
}

function luminance(colour: Colour): number {
  const [red = 0, green = 0, blue = 0] = colour.map((part) =>
    part <= 10 ? part / 255 / 12.92 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
