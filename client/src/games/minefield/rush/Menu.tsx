import { Reload } from 'pixelarticons/react/Reload';
import { MatchDebrief } from '../../../play/MatchDebrief.tsx';
import { Button } from '../../../ui/Button.tsx';
import type { MatchHost } from '../../contract.ts';
import { RushDebrief } from './Debrief.tsx';
import type { RushHudModel } from './model.ts';

/** A replay has no results screen, so its debrief is here. */
export function RushMenu({ hud: { seat, occupants, canRestart }, host }: { hud: RushHudModel; host: MatchHost }) {
  if (host.kind === 'replay') {
    return <MatchDebrief client={{ Debrief: RushDebrief }} isFinished {...{ host, seat, occupants }} />;
  }
  return (
    canRestart && (
      <div className="row">
        <Button onClick={host.restart}>
          <Reload /> Start again
        </Button>
      </div>
    )
  );
}
