import { formatValue } from '#shared/format.ts';
import type { RunInfo } from '#shared/protocol/profiles.ts';
import { BoardLink, ReplayLink, Team } from '../boards/cells.tsx';
import { Panel } from '../ui/Panel.tsx';

export function PartyBests({ bests }: { bests: readonly RunInfo[] }) {
  return (
    <Panel title="Party bests">
      {bests.length === 0 && (
        <p className="muted">Your best on each level will stand here. Rounds with handicaps do not count.</p>
      )}
      <ul className="highlights">
        {bests.map((run) => (
          <li key={run.board.id}>
            <div>
              <BoardLink board={run.board} />
              <small>
                <Team {...run} /> with <b className="digits">{formatValue(run.value, run.board.unit)}</b>
              </small>
            </div>
            <ReplayLink {...run} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
