const RELOADED_AT = 'tricade.reloadedAt';
const NOT_AGAIN_FOR_MS = 30_000;
const ASK_AGAIN_MS = 1000;

let isAboutToReload = false;

/** In mid-upgrade, or on a dropped link, a reload would land on the browser's error page and never come back. */
async function reloadWhenReachable(): Promise<void> {
  while (!(await fetch('livez').catch(() => null))?.ok) {
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
}

/** For a tab that has outlived an upgrade. False if a reload has just been tried, and so would only loop. */
export function reloadOnce(): boolean {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < NOT_AGAIN_FOR_MS) return false;
  if (!isAboutToReload) reloadWhenReachable();
  isAboutToReload = true;
  return true;
}
