import { useEffect, useState } from 'react';
import type { Replay } from '#shared/engine/replay.ts';
import type { MatchHost } from '../../contract.ts';
import { Debrief } from '../debrief/Debrief.tsx';
import BoardFiles from '../pages/BoardFiles.tsx';
import PersonalTables from '../pages/PersonalTables.tsx';
import type { HudModel } from './model.ts';

interface MenuProps {
  hud: HudModel;
  host: MatchHost;
}

export function Menu({ hud, host }: MenuProps) {
  return (
    <>
      {host.kind === 'replay' && <ReplayDebrief hud={hud} host={host} />}
      <details>
        <summary>
          <h3>Your best times</h3>
        </summary>
        <PersonalTables initial={hud.table} />
      </details>
      {host.kind !== 'party' && !hud.isTryAtStake && (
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

/** A replay has no results screen, and is the only way to a daily's coach once its seal is off. */
function ReplayDebrief({ hud, host }: MenuProps) {
  const [replay, setReplay] = useState<Replay | null>(null);
  useEffect(() => {
    host.replay().then(setReplay);
  }, [host]);
  return replay && <Debrief replay={replay} seat={hud.seat} occupants={hud.occupants} host={host} />;
}
