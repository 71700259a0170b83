import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { ActorKind } from '#shared/games/worminator/tables/actor-kind.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import type { PickupKind } from '#shared/games/worminator/tables/pickups.ts';
import { type Blast, SHOTS, type ShotKind } from '#shared/games/worminator/tables/shots.ts';
import { AMMO, type Attack, type FireMode } from '#shared/games/worminator/tables/weapons.ts';
import { BAR, SUBPIXELS } from '#shared/games/worminator/units.ts';

export type Figure = readonly [title: string, value: string];

const figure = (value: number) => value.toLocaleString('en', { maximumFractionDigits: 2 });
const inBars = (damage: number) => figure(damage / BAR);
const blastOf = ({ damage, scatter }: Blast) => `${scatter ? `${scatter} × ` : ''}${inBars(damage)} blast`;
const strikeOf = ({ damage, blast }: ShotKind) => (blast ? blastOf(blast) : inBars(damage));

function damageOf(attack: Attack): string {
  switch (attack.type) {
    case 'shots':
      return `${attack.spread.length > 1 ? `${attack.spread.length} × ` : ''}${strikeOf(SHOTS[attack.shot])}`;
    case 'ray': {
      const range = [...new Set([attack.leastDamage, attack.mostDamage])].map(inBars).join(' to ');
      return attack.blast ? `${range}, and ${blastOf(attack.blast)}` : range;
    }
    case 'melee':
      return `${inBars(attack.damagePerTick * TICKS_PER_SECOND)} a second`;
    case 'mine':
      return ACTORS.mine.death ? blastOf(ACTORS.mine.death.blast) : '';
  }
}

export function figuresOfMode({ ammo, attack, cycleTicks }: FireMode): Figure[] {
  return [
    [AMMO[ammo].name, `up to ${AMMO[ammo].cap}`],
    ['Damage', damageOf(attack)],
    ...(attack.type === 'melee' ? [] : [['Fires every', `${figure(cycleTicks / TICKS_PER_SECOND)} s`] as const]),
  ];
}

export function figuresOfActor({ group, health, speed, touch, gun, mind, death, score }: ActorKind): Figure[] {
  const fastest = Math.max(speed, mind?.chaseSpeed ?? 0);
  const rows: [string, string | false | 0 | undefined][] = [
    ['Health', health ? inBars(health) : group === 'hazard' && 'immortal'],
    ['Speed', fastest && `${Math.round((fastest * TICKS_PER_SECOND) / SUBPIXELS)} px/s`],
    ['Touch', touch && inBars(touch)],
    ['Shot', gun && strikeOf(SHOTS[gun.shot])],
    ['Goes off with', group !== 'boss' && death && blastOf(death.blast)],
    ['Points', score && figure(score)],
  ];
  return rows.flatMap(([title, value]) => (value ? [[title, value] as const] : []));
}

export function summaryOfPickup({ gift, points }: PickupKind): string {
  const gain = gift.type === 'ammo' ? `+${gift.amount}, ` : 'health' in gift ? `+${inBars(gift.health)} health, ` : '';
  return `${gain}${figure(points)} points`;
}
