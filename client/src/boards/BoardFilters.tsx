import { useLocation, useSearchParams } from 'wouter';
import type { BoardPage } from '#shared/protocol/api.ts';
import { SearchField } from '../ui/SearchField.tsx';
import { Tabs } from '../ui/Tabs.tsx';
import { DayField } from './DayField.tsx';

export const PERIODS = [
  { value: 'all', title: 'All time' },
  { value: 'week', title: 'This week' },
  { value: 'today', title: 'Today' },
] as const;

export const SCOPES = [
  { value: 'everyone', title: 'Everyone', empty: 'Nobody is on this board yet. Be the first.' },
  { value: 'around', title: 'Around me', empty: 'You have no run on this board yet.' },
  { value: 'friends', title: 'Played with', empty: 'Neither you nor anyone you have played with is on this board.' },
] as const;

export function BoardFilters({ board, seasons }: Pick<BoardPage, 'board' | 'seasons'>) {
  const [search] = useSearchParams();
  const [, navigate] = useLocation();
  return (
    <div className="board-filters">
      {board.isDaily ? <DayField /> : <Tabs title="Period" name="period" tabs={PERIODS} />}
      <Tabs title="Players" name="scope" tabs={SCOPES} />
      {seasons.length > 1 && (
        <select
          className="text-field"
          aria-label="Season"
          value={board.id}
          onChange={({ target }) => navigate(`/leaderboards/${target.value}?${search}`)}
        >
          {seasons.map(({ id, season }) => (
            <option key={id} value={id}>
              Season {season}
            </option>
          ))}
        </select>
      )}
      <SearchField />
    </div>
  );
}
