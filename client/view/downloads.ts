// Shows a button for each file that a hosted program has made for this player.
import { create, element } from "../browser/page.ts";
import { fetchDownload, store } from "../session/index.ts";

export function offerDownloads(): void {
  store.watch("downloads", (names) =>
    element("downloads").replaceChildren(
      ...names.map((name) =>
        create("button", { type: "button", textContent: `Download ${name}`, onclick: () => download(name) }),
      ),
    ),
  );
}

function download(name: string): void {
  fetchDownload(name, (content) => {
    if (content === false) return store.notify(`${name} cannot be downloaded just now.`);
    const bytes = Uint8Array.from(atob(content), (character) => character.charCodeAt(0));
    // With this type, no browser shows the file as a page of the site.
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    create("a", { href, download: name.slice(name.lastIndexOf("/") + 1) }).click();
    // Safari reads the address only after the visitor has agreed.
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}
