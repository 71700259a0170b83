import { formatValue } from '#shared/format.ts';
import type { Highlights as HighlightsAnswer } from '#shared/protocol/api.ts';
import type { Wishes } from '#shared/protocol/commands.ts';
import { useApi } from '../api/api.ts';
import { BoardLink, ReplayLink, Team } from '../boards/cells.tsx';
import { Button } from '../ui/Button.tsx';
import { Panel } from '../ui/Panel.tsx';

const REFRESH_MS = 60_000;

/** Today's challenges and the newest records, as two of the home page's panels. */
export function Highlights({ isBusy, onPlay }: { isBusy: boolean; onPlay(wishes: Wishes): void }) {
  const { data } = useApi<HighlightsAnswer>('highlights', { refreshInterval: REFRESH_MS });
  if (!data) return null;
  const turnover = new Date(data.dayEndsAt).toLocaleTimeString(undefined, { timeStyle: 'short' });
  return (
    <>
      <Panel title="Daily challenges">
        <ul className="highlights">
          {data.dailies.map(({ board, leader, hasTried }) => (
            <li key={board.id}>
              <div>
                <BoardLink board={board} />
                <small>
                  {leader ? (
                    <>
                      <Team {...leader} /> leads with <b className="digits">{formatValue(leader.value, board.unit)}</b>
                    </>
                  ) : (
                    'Nobody has finished it yet.'
                  )}
                </small>
              </div>
              <Button
                disabled={isBusy || hasTried}
                onClick={() => onPlay({ game: board.game, mode: board.mode, levelId: board.level })}
              >
                {hasTried ? 'Tried' : 'Try it'}
              </Button>
            </li>
          ))}
        </ul>
        <p className="muted">The same for everyone, and new each day at {turnover}.</p>
      </Panel>
      <Panel title="New records">
        {data.records.length === 0 && <p className="muted">Every record is still there for the taking.</p>}
        <ul className="highlights">
          {data.records.map(({ board, entry }) => (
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
    </>
  );
}
