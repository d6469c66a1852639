// Tells the page, within a game's output, when it may show typing before the echo comes.
import { ECHO_MARK } from "../protocol.ts";
import { roomFor } from "./input-row.ts";
import type { AnyPrompt } from "./key-prompts.ts";
import type { LineEditor } from "./line-editor.ts";
import { widthOf } from "./text.ts";
import type { Typeahead } from "./typeahead.ts";

export class EchoMarks {
  /** The question is answered by any key. */
  anyKey = false;
  private allowed = false;

  constructor(
    private readonly editor: LineEditor,
    private readonly typeahead: Typeahead,
  ) {}

  /** What goes before output that draws the input row of `prompt`, or that asks nothing. */
  before(prompt: AnyPrompt | undefined, cols: number): string {
    const wasAllowed = this.allowed;
    this.allowed = prompt !== undefined && this.echoesPlainly(prompt, cols);
    if (this.allowed) return `\x1b]${ECHO_MARK};game;${this.editor.line.length}\x1b\\`;
    return wasAllowed ? `\x1b]${ECHO_MARK};off\x1b\\` : "";
  }

  private echoesPlainly(prompt: AnyPrompt, cols: number): boolean {
    const { editor } = this;
    if (prompt.secret || prompt.takeKeys || this.anyKey) return false;
    // Behind a line that was typed ahead, the next key is for another question.
    if (this.typeahead.firstLine !== undefined) return false;
    return editor.cursorAtEnd && (!editor.line || widthOf(editor.line) <= roomFor(prompt.label, cols));
  }
}
