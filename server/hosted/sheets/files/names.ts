// The names of the files that hold sheets.

/** The folder of a project that holds its starting files. */
export const STARTING_FOLDER = "sheets";

/** What some system cannot have in a file's name is written as in an address, such as `%2F`. */
const UNFIT_FOR_A_NAME = /[\p{Cc}/\\:*?"<>|]|%(?=[0-7][\da-f])|^[.~_]|[. ]$/giu;

export function fileNameOf(title: string): string {
  const escaped = (character: string): string =>
    character > "\x7f"
      ? character
      : `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`;
  return title.replace(UNFIT_FOR_A_NAME, escaped);
}

/** A Mac stores an accent as a character of its own, and a program's code does not. */
export function titleOf(name: string): string {
  return name.replace(/%[0-7][\da-f]/gi, decodeURIComponent).normalize();
}
