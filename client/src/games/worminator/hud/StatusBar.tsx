import { deepEqual } from 'fast-equals';
import { type CSSProperties, memo } from 'react';
import { formatClock } from '#shared/format.ts';
import { HERO } from '#shared/games/worminator/tables/hero.ts';
import { ITEMS, KEYCARDS, PICKUPS, WORD } from '#shared/games/worminator/tables/pickups.ts';
import { WEAPON_IDS, WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import { BAR } from '#shared/games/worminator/units.ts';
import { useKeyName } from '../../../input/keymap.ts';
import { LiveNumber, type LiveStore, liveRef } from '../../../ui/live.tsx';
import { times } from '../art/lists.ts';
import { BuildIcons } from '../expedition/Builds.tsx';
import { KEYMAP } from '../keymap.ts';
import { gunSprite } from '../sprites/guns.ts';
import { pickupSprite } from '../sprites/pickups.ts';
import type { LiveReadout, Readout } from './readout.ts';
import { paintSprite, Sprite, SpriteCanvas } from './Sprite.tsx';

const FULL_BARS = HERO.fullHealth / BAR;
const SCORE_DIGITS = 7;

const formatScore = (score: number) => String(score).padStart(SCORE_DIGITS, '0');
export const formatAmmo = (count: number) => (Number.isFinite(count) ? String(count) : 'ALL');

export const Health = memo(({ bars }: { bars: number }) => {
  return (
    <div className="worm-health" role="img" aria-label={`Health ${bars} of ${FULL_BARS}`}>
      {times(FULL_BARS).map((bar) => (
        <i key={bar} className={bar < bars ? 'full' : ''} />
      ))}
    </div>
  );
});

export type Live = { live: LiveStore<LiveReadout> };
type StatusBarProps = Pick<Readout, 'hero' | 'items' | 'letters' | 'isCompact'> & Live;
type Hero = NonNullable<Readout['hero']>;

// These are compared by value, as the readout is made anew whenever any part of it changes.

function WeaponKey({ id }: { id: string }) {
  return <b className="digits">{useKeyName(KEYMAP, id)}</b>;
}

const Rack = memo(({ rack, weapon }: Pick<Hero, 'rack' | 'weapon'>) => {
  return (
    <ol className="worm-rack" style={{ '--columns': Math.ceil(rack.length / 2) } as CSSProperties}>
      {WEAPON_IDS.map((id, index) => (
        <li key={id} className={rack[index]} aria-current={id === weapon}>
          <Sprite bitmap={gunSprite(id, 0, false)} label={rack[index] === 'missing' ? undefined : WEAPONS[id].name} />
          <WeaponKey id={id} />
        </li>
      ))}
    </ol>
  );
}, deepEqual);

function Face({ live }: Live) {
  const ref = liveRef(
    live,
    ({ face }) => face,
    (canvas: HTMLCanvasElement, face) => face && paintSprite(canvas, face),
  );
  return <SpriteCanvas ref={ref} />;
}

function Arms({ weapon, ammo, live }: Hero & Live) {
  return (
    <div className={ammo?.isAlternate ? 'worm-well worm-ammo alternate' : 'worm-well worm-ammo'}>
      {weapon && <Sprite bitmap={gunSprite(weapon, 0, false)} />}
      {ammo && (
        <strong className={ammo.isEmpty ? 'digits problem' : 'digits'}>
          <LiveNumber live={live} pick={(values) => values.ammo} format={formatAmmo} />
        </strong>
      )}
      <small className="clipped">{ammo?.name ?? 'Unarmed'}</small>
    </div>
  );
}

export function Items({ items }: Pick<Readout, 'items'>) {
  return (
    <ul className="worm-items">
      {ITEMS.filter((item) => KEYCARDS.some((key) => key === item) || items.includes(item)).map((item) => (
        <li key={item} className={items.includes(item) ? '' : 'missing'}>
          <Sprite bitmap={pickupSprite(item)} label={items.includes(item) ? PICKUPS[item].name : undefined} />
        </li>
      ))}
    </ul>
  );
}

export function Score({ letters, live }: Pick<Readout, 'letters'> & Live) {
  return (
    <div className="worm-well worm-score">
      <strong className="digits">
        <LiveNumber live={live} pick={({ score }) => score} format={formatScore} data-score />
      </strong>
      <span className="worm-letters digits">
        {[...WORD].map((letter) => (
          <b key={letter} className={letters.includes(letter) ? 'found' : ''}>
            {letter}
          </b>
        ))}
      </span>
      <small className="digits">
        <LiveNumber live={live} pick={({ clockSeconds }) => clockSeconds} format={formatClock} />
      </small>
    </div>
  );
}

export const StatusBar = memo(({ hero, items, letters, isCompact, live }: StatusBarProps) => {
  return (
    <div className="worm-status">
      <div className="worm-well worm-face">{hero && <Face live={live} />}</div>
      <div className="worm-vitals">
        <Health bars={hero?.bars ?? 0} />
        {hero?.upgrades ? <BuildIcons upgrades={hero.upgrades} /> : <Items items={items} />}
      </div>
      {hero && <Arms {...hero} live={live} />}
      {hero && !isCompact && <Rack rack={hero.rack} weapon={hero.weapon} />}
      <Score letters={letters} live={live} />
    </div>
  );
}, deepEqual);
