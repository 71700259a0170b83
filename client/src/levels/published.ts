import { formatValue } from '#shared/format.ts';
import type { LevelCard } from '#shared/protocol/levels.ts';
import { getApi } from '../api/api.ts';

export function fetchRevision(id: string, revision: number): Promise<unknown> {
  return getApi(`levels/${id}/revisions/${revision}`);
}

export function describePlays({ plays }: LevelCard): string {
  return `${formatValue(plays, 'count')} ${plays === 1 ? 'play' : 'plays'}`;
}
