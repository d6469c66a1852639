// The script of the owner's pages, which work without it. It shows times in the owner's own zone, and follows a check.

const REFRESH_MS = 1500;

for (const time of document.querySelectorAll("time")) {
  const date = new Date(time.dateTime);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? "today" : date.toLocaleDateString(undefined, { day: "numeric", month: "short" });
  time.title = date.toLocaleString();
  time.textContent = `${day} at ${date.toLocaleTimeString(undefined, { timeStyle: "short" })}`;
}

/** Only the parts that have changed are replaced, so the focus and the scroll stay where they are. */
async function refresh(): Promise<void> {
  const page = new DOMParser().parseFromString(await (await fetch(location.href)).text(), "text/html");
  for (const fresh of page.querySelectorAll("[data-live]")) {
    const shown = document.getElementById(fresh.id);
    if (shown && shown.innerHTML !== fresh.innerHTML) shown.replaceChildren(...fresh.childNodes);
  }
  refreshIfChanging(page);
}

function refreshIfChanging(page: Document): void {
  if (page.querySelector("[data-changing]"))
    setTimeout(() => void refresh().catch(() => refreshIfChanging(page)), REFRESH_MS);
}

refreshIfChanging(document);
