// Tells a screen reader what is new on the screen, once. xterm.js's own mode drops output that arrives
// without a key press, and reads at most 20 rows.
import { create, element, onClick, setPressed } from "../browser/page.ts";
import { browserStorage } from "../browser/storage.ts";
import { store } from "../session/index.ts";
import { plainLines } from "../terminal/lines.ts";
import { terminal } from "../terminal/terminal.ts";

/** Output is gathered this long, so that a screen is spoken as a whole. */
const SETTLE_MS = 200;
const KEPT_ANNOUNCEMENTS = 30;
const MOST_LINES = 100;
/** More lines than this were a whole screen, and not a reply and its prompt. */
const LONGEST_REPEAT = 5;
/** A line with none of these is part of a picture. */
const SPEAKABLE = /[\p{L}\p{N}\p{Emoji_Presentation}>?]/u;

let previous: string[] = [];
/** The visitor has sent this line since the last announcement. Its echo is not news. */
let answer: string | undefined;
/** This prompt was answered, and nothing has been said in reply yet. */
let answeredPrompt: string | undefined;
let lastNews: string[] = [];
let timer: number | undefined;

export function startAnnouncer(): void {
  terminal.onWriteParsed(schedule);
  store.watch("lastSent", ({ keys }) => typed(keys));
  onClick("reader", () => {
    store.set({ reader: !store.state.reader });
    browserStorage.reader.set(store.state.reader ? "on" : undefined);
    reset();
  });
  reset();
}

function reset(): void {
  const { reader } = store.state;
  previous = [];
  setPressed("reader", reader);
  element("screen-text").hidden = !reader;
  element("announcements").replaceChildren();
  schedule();
}

function typed(keys: string): void {
  if (!keys.endsWith("\r")) return;
  answer = inWords(keys.replace(/\p{Cc}/gu, ""));
  answeredPrompt = previous.at(-1);
}

function schedule(): void {
  if (store.state.reader && timer === undefined) timer = setTimeout(announce, SETTLE_MS);
}

function announce(): void {
  timer = undefined;
  const lines = plainLines()
    .map(inWords)
    .filter((line) => SPEAKABLE.test(line));
  const news = (isOtherScreen(lines) ? lines : withRepeatedReply(newsIn(lines), lines)).slice(-MOST_LINES);
  previous = lines;
  answer = undefined;
  element("screen-text").replaceChildren(...lines.slice(-MOST_LINES).map(paragraph));
  if (news.length === 0) return;
  answeredPrompt = undefined;
  lastNews = news;
  const log = element("announcements");
  log.append(paragraph(news.join("\n")));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** Another screen is read whole, though some line of it may have stood on the last one too. */
function isOtherScreen(lines: string[]): boolean {
  const old = new Set(previous);
  const [first = ""] = lines;
  const grewFromPrompt = first.startsWith(previous.at(-1) ?? "");
  return (
    !old.has(first) && !grewFromPrompt && 2 * lines.filter((line) => old.has(line)).length < lines.length
  );
}

function newsIn(lines: string[]): string[] {
  const old = [...previous];
  const prompt = old.at(-1);
  return lines.flatMap((line, index) => {
    // After an answer the prompt is worth hearing again, even when it is the same.
    const askedAgain = answer !== undefined && index === lines.length - 1 && line === prompt;
    const seen = old.indexOf(line);
    if (seen !== -1) old.splice(seen, 1);
    if (seen !== -1 && !askedAgain) return [];
    if (!prompt || line === prompt || !line.startsWith(prompt)) return [line];
    const rest = line.slice(prompt.length).trim();
    return rest === answer?.trim() ? [] : [rest];
  });
}

/** A screen that is drawn afresh may hold the same reply as before, above the same prompt. It is still a reply. */
function withRepeatedReply(news: string[], lines: string[]): string[] {
  const prompt = answeredPrompt;
  const reply = lines.at(-2);
  if (!prompt || news.at(-1) !== prompt || !reply || reply.startsWith(prompt) || news.includes(reply))
    return news;
  const sameAgain = news.length === 1 && lastNews.length <= LONGEST_REPEAT && lastNews.includes(reply);
  return sameAgain ? lastNews.filter((line) => lines.includes(line)) : [...news.slice(0, -1), reply, prompt];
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
