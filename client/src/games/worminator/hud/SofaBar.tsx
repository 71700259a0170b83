import { deepEqual } from 'fast-equals';
import { type CSSProperties, memo } from 'react';
import { badgeOf } from '../../../palette.ts';
import { LiveNumber } from '../../../ui/live.tsx';
import { SeatBadge } from '../../../ui/SeatBadge.tsx';
import { BuildIcons } from '../expedition/Builds.tsx';
import { gunSprite } from '../sprites/guns.ts';
import type { Readout } from './readout.ts';
import { Sprite } from './Sprite.tsx';
import { formatAmmo, Health, Items, type Live, Score } from './StatusBar.tsx';
import './sofa-bar.css';

type Sofa = NonNullable<Readout['sofa']>;

function Card({ seat, name, badge, bars, upgrades, weapon, ammo, note, live }: Sofa[number] & Live) {
  return (
    <section className="worm-card" aria-label={name} style={{ '--seat': badgeOf(badge).colour } as CSSProperties}>
      <header>
        <SeatBadge badge={badge} />
        <bdi className="clipped">{name}</bdi>
        {upgrades && <BuildIcons upgrades={upgrades} />}
        <small className="digits">
          <LiveNumber live={live} pick={({ sofa }) => sofa[seat]?.points ?? 0} format={String} />
        </small>
      </header>
      <Health bars={bars} />
      {note ? (
        <p className="worm-card-note clipped">{note}</p>
      ) : (
        <p className={ammo?.isAlternate ? 'worm-card-arms alternate' : 'worm-card-arms'}>
          {weapon && <Sprite bitmap={gunSprite(weapon, 0, false)} />}
          <small className="clipped">{ammo?.name ?? 'Unarmed'}</small>
          {ammo && (
            <b className={ammo.isEmpty ? 'digits problem' : 'digits'}>
              <LiveNumber live={live} pick={({ sofa }) => sofa[seat]?.ammo ?? 0} format={formatAmmo} />
            </b>
          )}
        </p>
      )}
    </section>
  );
}

/** The status bar of a shared screen: a card for each of its players, and then what the team has. */
export const SofaBar = memo(
  ({ sofa, items, letters, live }: { sofa: Sofa } & Pick<Readout, 'items' | 'letters'> & Live) => {
    return (
      <div className="worm-status worm-sofa">
        {sofa.map((player) => (
          <Card key={player.seat} {...player} live={live} />
        ))}
        {!sofa[0]?.upgrades && <Items items={items} />}
        <Score letters={letters} live={live} />
      </div>
    );
  },
  deepEqual,
);
