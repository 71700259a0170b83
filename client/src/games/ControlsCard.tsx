import { useDevice } from '../input/device.ts';
import type { Cabinet } from './contract.ts';
import { cabinetOf } from './registry.ts';
import './controls-card.css';

export function KeyCard({ rows }: { rows: Cabinet['controls']['keyboard'] }) {
  return (
    <dl className="controls-card">
      {rows.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {keys.map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

/** For the device that the player last used. */
export function ControlsCard({ game }: { game: string }) {
  return <KeyCard rows={cabinetOf(game).controls[useDevice()]} />;
}
