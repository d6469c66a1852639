// Tells a screen reader what is new on the screen, once. xterm.js's own mode drops output that arrives
// without a key press, and reads at most 20 rows.
import type { Terminal } from "@xterm/xterm";
import { create, element, onClick, setPressed } from "../browser/page.ts";
import { browserStorage } from "../browser/storage.ts";
import type { Session } from "../session/session.ts";
import { linesOf } from "../terminal/lines.ts";

/** Output is gathered this long, so that a screen is spoken as a whole. */
const SETTLE_MS = 200;
const KEPT_ANNOUNCEMENTS = 30;
const MOST_LINES = 100;
/** More lines than this were a whole screen, and not a reply and its prompt. */
const LONGEST_REPEAT = 5;
/** A line with none of these is part of a picture. */
const SPEAKABLE = /[\p{L}\p{N}\p{Emoji_Presentation}>?]/u;

export class Announcer {
  private previous: string[] = [];
  /** The visitor has sent this line since the last announcement. Its echo is not news. */
  private answer: string | undefined;
  /** This prompt was answered, and nothing has been said in reply yet. */
  private answeredPrompt: string | undefined;
  private lastNews: string[] = [];
  private timer: number | undefined;

  constructor(
    private readonly session: Session,
    private readonly terminal: Terminal,
  ) {
    terminal.onWriteParsed(() => this.schedule());
    session.watch("lastSent", ({ keys }) => this.typed(keys));
    onClick("reader", () => {
      session.set({ reader: !session.state.reader });
      browserStorage.reader.set(session.state.reader ? "on" : undefined);
      this.reset();
    });
    this.reset();
  }

  private reset(): void {
    const { reader } = this.session.state;
    this.previous = [];
    setPressed("reader", reader);
    element("screen-text").hidden = !reader;
    element("announcements").replaceChildren();
    this.schedule();
  }

  private typed(keys: string): void {
    if (!keys.endsWith("\r")) return;
    this.answer = inWords(keys.replace(/\p{Cc}/gu, ""));
    this.answeredPrompt = this.previous.at(-1);
  }

  private schedule(): void {
    if (this.session.state.reader && this.timer === undefined)
      this.timer = setTimeout(() => this.announce(), SETTLE_MS);
  }

  private announce(): void {
    this.timer = undefined;
    const lines = linesOf(this.terminal)
      .map(inWords)
      .filter((line) => SPEAKABLE.test(line));
    const news = this.withRepeatedReply(this.newsIn(lines), lines).slice(-MOST_LINES);
    this.previous = lines;
    this.answer = undefined;
    element("screen-text").replaceChildren(...lines.slice(-MOST_LINES).map(paragraph));
    if (news.length === 0) return;
    this.answeredPrompt = undefined;
    this.lastNews = news;
    const log = element("announcements");
    log.append(paragraph(news.join("\n")));
    if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
  }

  private newsIn(lines: string[]): string[] {
    const old = [...this.previous];
    const prompt = old.at(-1);
    return lines.flatMap((line, index) => {
      // After an answer the prompt is worth hearing again, even when it is the same.
      const askedAgain = this.answer !== undefined && index === lines.length - 1 && line === prompt;
      const seen = old.indexOf(line);
      if (seen !== -1) old.splice(seen, 1);
      if (seen !== -1 && !askedAgain) return [];
      if (!prompt || line === prompt || !line.startsWith(prompt)) return [line];
      const rest = line.slice(prompt.length).trim();
      return rest === this.answer?.trim() ? [] : [rest];
    });
  }

  /** A screen that is drawn afresh may hold the same reply as before, above the same prompt. It is still a reply. */
  private withRepeatedReply(news: string[], lines: string[]): string[] {
    const prompt = this.answeredPrompt;
    const reply = lines.at(-2);
    if (!prompt || news.at(-1) !== prompt || !reply || reply.startsWith(prompt) || news.includes(reply))
      return news;
    const sameAgain =
      news.length === 1 && this.lastNews.length <= LONGEST_REPEAT && this.lastNews.includes(reply);
    return sameAgain
      ? this.lastNews.filter((line) => lines.includes(line))
      : [...news.slice(0, -1), reply, prompt];
  }
}

/** Screen readers pass over underscores, which in a word game stand for its missing letters. */
function inWords(line: string): string {
  if (/^\s*_{2,20}$/.test(line)) return `${line.trim().length} blanks`;
  const partOfPicture = /[|/\\]|__/.test(line) && !/[\p{L}\p{N}]/u.test(line);
  return partOfPicture ? line : line.replace(/(^|\s)_(?!\S)/g, "$1blank");
}

function paragraph(text: string): HTMLElement {
  return create("p", { textContent: text });
}
