import useSWRImmutable from 'swr/immutable';
import { useDevice } from '../input/device.ts';
import { capsOf } from '../input/key-card.ts';
import { bindingsOf, useKeyChoices } from '../input/keymap.ts';
import { useLayout } from '../input/layout.ts';
import type { Cabinet } from './contract.ts';
import { cabinetOf } from './registry.ts';
import './controls-card.css';

export function KeyCard({ rows }: { rows: Cabinet['controls']['touch'] }) {
  return (
    <dl className="controls-card">
      {rows.map(({ keys, does }) => (
        <div key={does}>
          <dt>
            {[...new Set(keys)].map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}

function KeyboardCard({ game }: { game: string }) {
  const { data: keymap } = useSWRImmutable(['keymap', game], () => cabinetOf(game).loadKeymap());
  const chosen = useKeyChoices();
  useLayout();
  const rows = keymap?.card.map((row) => ({ ...row, keys: capsOf(row, bindingsOf(keymap, chosen)) }));
  return <KeyCard rows={rows ?? []} />;
}

/** For the device that the player last used. */
export function ControlsCard({ game }: { game: string }) {
  const device = useDevice();
  return device === 'keyboard' ? <KeyboardCard game={game} /> : <KeyCard rows={cabinetOf(game).controls[device]} />;
}
