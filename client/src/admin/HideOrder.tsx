import type { LevelCard } from '#shared/protocol/levels.ts';
import { Order } from './Order.tsx';

export function HideOrder({
  level: { id, name, status },
  onDone,
}: {
  level: Pick<LevelCard, 'id' | 'name' | 'status'>;
  onDone(): void;
}) {
  return status === 'hidden' ? (
    <Order
      verb="Show"
      path={`levels/${id}/show`}
      effect={`${name} is listed again, unless its author has withdrawn it.`}
      onDone={onDone}
    />
  ) : (
    <Order
      verb="Hide"
      path={`levels/${id}/hide`}
      effect={`Nobody can find, open or play ${name}, or watch its replays. Its scores are kept.`}
      onDone={onDone}
    />
  );
}
