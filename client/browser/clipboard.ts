// Copies text for a button.

/** Returns the notice that tells the visitor whether it worked. */
export async function copyText(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    // A page that is served over plain HTTP has no clipboard API.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, { once: true });
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill);
    return copied ? "Copied." : "This browser does not let the page copy.";
  }
}
