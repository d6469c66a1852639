// Dragging scrolls the terminal, which xterm.js 6.0 does not do by itself.
import type { Terminal } from "@xterm/xterm";
import { element } from "./page.ts";

export function scrollByTouch(terminal: Terminal): void {
  const viewport = element("viewport");
  let lastY = 0;
  const passive = { passive: true };
  viewport.addEventListener("touchstart", ({ touches }) => void (lastY = touches[0]?.clientY ?? 0), passive);
  viewport.addEventListener(
    "touchmove",
    ({ touches }) => {
      const y = touches[0]?.clientY ?? lastY;
      const rowHeight = element("terminal").offsetHeight / terminal.rows;
      const rows = Math.trunc((lastY - y) / rowHeight);
      lastY -= rows * rowHeight;
      // A zoomed terminal is panned by the browser first.
      const canPan =
        rows < 0
          ? viewport.scrollTop > 0
          : viewport.scrollTop + viewport.clientHeight < viewport.scrollHeight - 1;
      if (touches.length === 1 && !canPan && element("wrapped").hidden) terminal.scrollLines(rows);
    },
    passive,
  );
}
