import type { MatchHost } from '../../contract.ts';
import BoardFiles from '../pages/BoardFiles.tsx';
import PersonalTables from '../pages/PersonalTables.tsx';
import type { HudModel } from './model.ts';

export function Menu({ hud, host }: { hud: HudModel; host: MatchHost }) {
  return (
    <>
      <details>
        <summary>
          <h3>Your best times</h3>
        </summary>
        <PersonalTables initial={hud.table} />
      </details>
      {host.kind !== 'party' && (
        <details>
          <summary>
            <h3>Load a board</h3>
          </summary>
          <BoardFiles onPlay={host.practise} />
        </details>
      )}
    </>
  );
}
