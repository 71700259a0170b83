const RELOADED_AT = 'tricade.reloadedAt';
const NOT_AGAIN_FOR_MS = 30_000;

/** For a tab that has outlived an upgrade. False if a reload has just been tried, and so would only loop. */
export function reloadOnce(): boolean {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < NOT_AGAIN_FOR_MS) return false;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
  return true;
}
