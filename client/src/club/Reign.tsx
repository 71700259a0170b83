import { Crown } from 'pixelarticons/react/Crown';
import { listNames } from '#shared/format.ts';
import type { Champion } from '#shared/protocol/party-history.ts';
import { describeReign } from './words.ts';
import './club.css';

export function CrownIcon({ label = 'Champion' }: { label?: string }) {
  return <Crown className="crown" role="img" aria-label={label} />;
}

/** Who wears a party's crown, and for how long. Those who share it won it in the same Cup. */
export function Reign({ champions }: { champions: readonly Champion[] }) {
  const [first] = champions;
  if (!first) return null;
  return (
    <p className="reign">
      <CrownIcon />
      <span>
        <b>
          <bdi>{listNames(champions.map(({ name }) => name))}</bdi>
        </b>{' '}
        <span className="muted">{describeReign(first)}</span>
      </span>
    </p>
  );
}
