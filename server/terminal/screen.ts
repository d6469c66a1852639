// What stands above the prompt: one page that is replaced, or a transcript that scrolls.
import type { Block, Display, View } from "./blocks.ts";
import { red } from "./colour.ts";
import { fit, flow } from "./layout.ts";

/** A transcript keeps so many blocks. That fills a tall phone, since a block takes at least a row. */
const TRANSCRIPT_BLOCKS = 48;
/** While another screen is showing, a transcript keeps up to this many blocks that it has not drawn. */
const MOST_UNDRAWN = 500;

/** Says how a view is shown. */
export interface PageOptions {
  /** If true, the view is given the complaint about a refused answer, and shows it in its own way. */
  ownComplaints?: boolean;
}

export interface Transcript {
  kind: "transcript";
  /** The page that the transcript goes on from, until that has scrolled away. */
  head: View | undefined;
  blocks: Block[];
  /** How many of the last blocks the terminal has not been sent. */
  undrawn: number;
  /** How many of the last blocks belong to the question that is being asked, and so can be clicked. */
  current: number;
}

export type Content = { kind: "page"; view: View; ownComplaints: boolean } | Transcript;

export class Screen {
  content: Content = { kind: "page", view: () => [], ownComplaints: false };
  /** Why the last answer was refused. */
  complaint: string | undefined;
  /** News that stays above the prompt until it is answered. */
  remarks: string[] = [];
  /** What watchers see in place of all this, if it would spoil something for them. */
  curtain: string | undefined;

  show(view: View, { ownComplaints = false }: PageOptions = {}): void {
    this.content = { kind: "page", view, ownComplaints };
  }

  /** On a page this begins a transcript, below that page with `keepPage` and otherwise in its place. */
  print(blocks: Block[], keepPage = false): void {
    if (this.content.kind === "page") {
      const head = keepPage ? this.content.view : undefined;
      this.content = { kind: "transcript", head, blocks: [], undrawn: 0, current: head ? Infinity : 0 };
    }
    const transcript = this.content;
    transcript.undrawn = Math.min(transcript.undrawn, MOST_UNDRAWN) + blocks.length;
    transcript.current += blocks.length;
    const kept = Math.max(TRANSCRIPT_BLOCKS, transcript.undrawn);
    if (transcript.blocks.length + blocks.length > kept) transcript.head = undefined;
    transcript.blocks = transcript.blocks.concat(blocks).slice(-kept);
  }

  /** Notes that a prompt was answered. In a transcript it stays, as `echo`, and what comes next goes below it. */
  answered(echo: string): void {
    if (this.content.kind === "transcript") this.print([...this.footer(), echo]);
    this.noteDrawn();
    this.dropNews();
  }

  /** Ends a question, so that nothing that a transcript has drawn so far can be clicked. */
  closeQuestion(): void {
    if (this.content.kind === "transcript") this.content.current = this.content.undrawn;
  }

  /** Cuts a transcript down to what follows its last empty line, which in an adventure is the present room. */
  keepLastParagraph(): void {
    const { content } = this;
    if (content.kind !== "transcript") return;
    const start = Math.min(content.blocks.lastIndexOf(""), content.blocks.length - content.undrawn);
    if (start > 0) Object.assign(content, { head: undefined, blocks: content.blocks.slice(start) });
  }

  dropNews(): void {
    this.complaint = undefined;
    this.remarks = [];
  }

  noteDrawn(): void {
    if (this.content.kind === "transcript") this.content.undrawn = 0;
  }

  /** Lays out all that is above the footer. A page is fitted into `rows`. */
  lines(display: Display, rows: number): string[] {
    const { content } = this;
    if (content.kind === "transcript")
      return flow([...(content.head?.(display) ?? []), ...content.blocks], display);
    return fit(
      [...content.view(display, content.ownComplaints ? this.complaint : undefined), ""],
      display,
      rows,
    );
  }

  /** Gives what stands directly above the prompt. */
  footer(): string[] {
    const worded = this.content.kind === "page" && this.content.ownComplaints;
    return this.complaint === undefined || worded ? this.remarks : [...this.remarks, red(this.complaint)];
  }
}
