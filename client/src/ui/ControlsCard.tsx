import { cabinetOf } from '../games/registry.ts';

export function ControlsCard({ game }: { game: string }) {
  return (
    <dl className="controls-card">
      {cabinetOf(game).controls.map(({ keys, does }) => (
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
