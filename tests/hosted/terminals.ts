// A screen copy behind the output filter, and terminals to compare it with.
import { OutputFilter } from "../../server/hosted/screen/output-filter.ts";
import { ScreenCopy } from "../../server/hosted/screen/screen-copy.ts";
import { cellsOf } from "../../server/unicode/characters.ts";
import { headlessTerminal } from "../support/player.ts";
import { times } from "../support/seeds.ts";

/** `sent` is what a browser would get, and `answers` what the program would. */
export function filteredCopy(cols = 20, rows = 5) {
  const failed = (error) => {
    throw error;
  };
  const copy = new ScreenCopy({ cols, rows }, { caughtUp() {}, failed });
  const hosted = {
    copy,
    sent: "",
    answers: [],
    write: (text) => filter.write(text),
    settled: () => new Promise((resolve) => copy.enqueue(resolve)),
    async redraw() {
      const parts = [];
      copy.redraw((part) => parts.push(part));
      await hosted.settled();
      return parts;
    },
  };
  const filter = new OutputFilter({
    text(text) {
      hosted.sent += text;
      copy.write(text);
    },
    query: (query) => copy.ask(query, (answer) => hosted.answers.push(answer)),
  });
  return hosted;
}

/** A terminal that has drawn the text. `colours` is the palette that a browser's would keep. */
export function drawn(text, cols = 20, rows = 5) {
  const terminal = headlessTerminal(cols, rows);
  const colours = {};
  terminal._core._inputHandler.onColor((requests) => {
    for (const { index, color } of requests) {
      const indexes = index === undefined ? Object.keys(colours).filter((each) => each < 256) : [index];
      for (const each of indexes) colours[each] = color;
    }
  });
  terminal._core._inputHandler.parse(text);
  return Object.assign(terminal, { colours });
}

const UNDERLINE = 1 << 28;

function look(terminal, cell) {
  const styles = ["Bold", "Dim", "Italic", "Blink", "Inverse", "Invisible", "Strikethrough", "Overline"];
  const link = cell.hasExtendedAttrs() && terminal._core._oscLinkService.getLinkData(cell.extended.urlId);
  const underlined = cell.fg & UNDERLINE;
  return [
    cell.getFgColor(),
    cell.getBgColor(),
    ...[...styles, "Protected"].filter((style) => cell[`is${style}`]()),
    link ? link.uri : underlined && `${cell.getUnderlineStyle() || 1}/${cell.getUnderlineColor()}`,
  ].join();
}

function rowsOf(terminal, buffer) {
  return Array.from({ length: buffer.length }, (_, y) => {
    const line = buffer.getLine(y);
    let row = y > 0 && line.isWrapped ? "wrapped " : "";
    for (let x = 0, last = ""; x < terminal.cols; x++) {
      const cell = line.getCell(x);
      if (look(terminal, cell) !== last) row += `<${(last = look(terminal, cell))}>`;
      row += cell.getChars() || " ";
      if (cell.getWidth() === 2) x++;
    }
    return row;
  });
}

/** All that can be seen of a terminal, or that decides what it sends. */
export function stateOf(terminal) {
  const { buffer, modes, options, colours, _core: core } = terminal;
  return {
    normal: rowsOf(terminal, buffer.normal),
    alternate: rowsOf(terminal, buffer.alternate),
    cursor: [
      buffer.active.type,
      buffer.active.cursorX,
      buffer.active.cursorY,
      core.coreService.isCursorHidden,
    ],
    modes: { ...modes, ...core.coreService.decPrivateModes },
    others: [options.convertEol, options.cursorBlink, core.coreMouseService.activeEncoding],
    colours: Object.entries(colours).filter(([, colour]) => colour),
  };
}

/**
 * Says that xterm.js has made neither of two slips, which a reload puts right. With wrapping off, a mark after a wide
 * character that did not fit widens the narrow one before it. And a link that is scrolled down and up loses its address.
 */
export function isSound({ buffer, cols, _core: core }) {
  const cells = [buffer.normal, buffer.alternate].flatMap((screen) =>
    times(screen.length * cols, (index) => screen.getLine(Math.floor(index / cols)).getCell(index % cols)),
  );
  const isWidened = (cell) => cell.getWidth() === 2 && cellsOf(cell.getChars()) === 1;
  const linkOf = (cell) => cell.hasExtendedAttrs() && cell.extended.urlId;
  return !cells.some(
    (cell) => isWidened(cell) || (linkOf(cell) && !core._oscLinkService.getLinkData(linkOf(cell))),
  );
}
