import type { PastResult } from '#shared/protocol/party-history.ts';

/** An evening may run past midnight, so it is a long break that ends one, and not the date. */
const BREAK_MS = 6 * 3_600_000;

export interface Evening {
  startedAt: string;
  /** Newest first. */
  results: PastResult[];
}

/** Both lists run from newest to oldest. */
export function eveningsOf(results: readonly PastResult[]): Evening[] {
  const evenings: Evening[] = [];
  for (const result of results) {
    const evening = evenings.at(-1);
    if (evening && Date.parse(evening.startedAt) - Date.parse(result.endedAt) < BREAK_MS) {
      evening.startedAt = result.endedAt;
      evening.results.push(result);
    } else {
      evenings.push({ startedAt: result.endedAt, results: [result] });
    }
  }
  return evenings;
}
