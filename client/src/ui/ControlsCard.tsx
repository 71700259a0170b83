import { cabinetOf } from '../games/registry.ts';
import { useDevice } from '../input/device.ts';

export function ControlsCard({ game }: { game: string }) {
  const device = useDevice();
  return (
    <dl className="controls-card">
      {cabinetOf(game).controls[device].map(({ keys, does }) => (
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
