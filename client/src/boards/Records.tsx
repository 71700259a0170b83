import { formatValue } from '#shared/format.ts';
import type { Highlights } from '#shared/protocol/api.ts';
import { Panel } from '../ui/Panel.tsx';
import { BoardLink, ReplayLink, Team } from './cells.tsx';

export function Records({ records }: Pick<Highlights, 'records'>) {
  if (records.length === 0) return null;
  return (
    <Panel title="New records">
      <ul className="highlights">
        {records.map(({ board, entry }) => (
          <li key={board.id}>
            <div>
              <BoardLink board={board} />
              <small>
                <Team {...entry} /> with <b className="digits">{formatValue(entry.value, board.unit)}</b>
              </small>
            </div>
            <ReplayLink {...entry} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
