// Echoes a letter that is typed at input() without waiting for Python, as the kernel does for other programs.
// The editor's own echo of it is then left out.
import { saysInputWaits } from "./input-marks.ts";

const PLAIN_KEY = /^[ -~]$/;
/** In this mode a backspace also works at the end of a row. */
const BACK = "\x1b[?45h\b\x1b[?45l";

export class EarlyEcho {
  /** Since the editor began to wait, nothing has been typed or printed but letters and their echoes. */
  private calm = false;
  /** The letter that has been shown, and that the program has not yet printed. */
  private ahead = "";

  constructor(private readonly show: (text: string) => void) {}

  typed(keys: string): void {
    this.calm &&= !this.ahead && PLAIN_KEY.test(keys);
    if (!this.calm) return;
    this.ahead = keys;
    this.show(keys);
  }

  pasted(): void {
    this.calm = false;
  }

  /** `text` has been through the output filter. */
  printed(text: string): void {
    const echoed = text.startsWith(this.ahead) ? this.ahead.length : 0;
    if (echoed > 0) this.ahead = "";
    if (echoed === text.length) return;
    this.takeBack();
    this.calm = saysInputWaits(text) ?? false;
    this.show(text.slice(echoed));
  }

  /** Something else comes first, such as the output of another thread or the program's end. */
  takeBack(): void {
    if (this.ahead) this.show(`${BACK} ${BACK}`);
    this.ahead = "";
    this.calm = false;
  }
}
