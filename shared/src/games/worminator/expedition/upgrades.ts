import type { Hero } from '../state.ts';
import { idsOf } from '../tables/table.ts';

/** What upgrades add up. Those that name no unit count copies of an effect, whose figures are where it is applied. */
export interface Traits {
  /** Hundredths more damage: always, from near, from afar, in the air, ducked, and on the last bars of health. */
  damage: number;
  nearDamage: number;
  farDamage: number;
  airDamage: number;
  duckedDamage: number;
  desperateDamage: number;
  /** Hundredths more damage for every hero nearby, the owner too. */
  rally: number;
  /** The chance, in hundredths, that a hit counts threefold. */
  luck: number;
  /** Hundredths more shots in a second. */
  fireRate: number;
  /** Hundredths more that a hero can take: always, ducked, and for teammates who stand behind them. */
  armour: number;
  duckedArmour: number;
  cover: number;
  /** Hundredths more points for a kill. */
  bounty: number;
  fan: number;
  tailGun: number;
  bounces: number;
  drill: number;
  seeking: number;
  arcs: number;
  killBlast: number;
  shrapnel: number;
  cannon: number;
  stomp: number;
  thorns: number;
  drones: number;
  saws: number;
  bubble: number;
  flak: number;
  jamming: number;
  secondWind: number;
  longArm: number;
  aura: number;
  leech: number;
  regrowth: number;
  supply: number;
  airJumps: number;
}

export type Trait = keyof Traits;

export const ROLES = ['Gunner', 'Wrecker', 'Guard', 'Medic', 'Scout'] as const;
export type Role = (typeof ROLES)[number];

export interface Upgrade {
  name: string;
  role: Role;
  /** One short sentence, for its card. */
  does: string;
  /** A second copy adds as much again. */
  traits: Partial<Traits>;
  /** It is not offered to someone who plays alone. */
  needsTeam?: boolean;
}

const of =
  (role: Role) =>
  (name: string, does: string, traits: Partial<Traits>): Upgrade => ({ name, role, does, traits });
const [gunner, wrecker, guard, medic, scout] = [of('Gunner'), of('Wrecker'), of('Guard'), of('Medic'), of('Scout')];

/** A camp stores these ids. */
export const UPGRADES = {
  hollowPoints: gunner('Hollow points', 'All you do hits 35% harder.', { damage: 35 }),
  hairTrigger: gunner('Hair trigger', 'Every gun fires 45% faster.', { fireRate: 45 }),
  fanBarrel: gunner('Fan barrel', 'Extra bullets fly above and below your aim.', { fan: 1 }),
  ricochet: gunner('Ricochet', 'Bullets bounce off walls twice, and hit 15% harder.', { bounces: 2, damage: 15 }),
  drillBits: gunner('Drill bits', 'Bullets go through two enemies, and hit 15% harder.', { drill: 2, damage: 15 }),
  seekers: gunner('Seekers', 'Your shots curve towards enemies.', { seeking: 1 }),
  luckyShot: gunner('Lucky shot', 'One hit in five counts threefold.', { luck: 20 }),
  glassCannon: gunner('Glass cannon', 'You hit 90% harder, and are hurt a quarter more.', { damage: 90, armour: -20 }),

  shortFuse: wrecker('Short fuse', 'Whatever you kill blows up. Heroes are safe.', { killBlast: 1 }),
  shrapnel: wrecker('Shrapnel', 'Whatever you kill bursts into bolts.', { shrapnel: 1 }),
  liveWire: wrecker('Live wire', 'Your hits arc to another enemy nearby.', { arcs: 1 }),
  shoulderCannon: wrecker('Shoulder cannon', 'While you fire, a tank shell joins in every 4 s.', { cannon: 1 }),
  stomp: wrecker('Stomp', 'Landing sends a shockwave each way.', { stomp: 1 }),
  buzzSaw: wrecker('Buzz saw', 'A blade circles you, and cuts what comes near.', { saws: 1 }),
  pointBlank: wrecker('Point blank', 'You hit 80% harder within 5 tiles.', { nearDamage: 80 }),

  plating: guard('Plating', 'You can take 35% more.', { armour: 35 }),
  bubble: guard('Bubble', 'It stops one hit, and is back in 15 s.', { bubble: 1 }),
  bulwark: {
    ...guard('Bulwark', 'Friends behind you take half damage. You can take 15% more.', { cover: 100, armour: 15 }),
    needsTeam: true,
  },
  flak: guard('Flak', 'Shoots down an enemy shot near you every 3 s.', { flak: 1 }),
  thorns: guard('Thorns', 'A hit on you blasts all round. You can take 15% more.', { thorns: 1, armour: 15 }),
  dugIn: guard('Dug in', 'Ducked, you hit 60% harder and take half damage.', { duckedDamage: 60, duckedArmour: 100 }),
  jammer: guard('Jammer', 'Enemies near you take twice as long to reload.', { jamming: 1 }),

  longArm: { ...medic('Long arm', 'You revive friends from 10 tiles away.', { longArm: 1 }), needsTeam: true },
  soupKitchen: medic('Soup kitchen', 'You and friends near you heal a bar every 20 s.', { aura: 1 }),
  leech: medic('Leech', 'Every six kills heal you a bar.', { leech: 1 }),
  regrowth: medic('Regrowth', 'Each 10 s without a hit heals you a bar.', { regrowth: 1 }),
  secondWind: medic('Second wind', 'Once a sector, you get up again with 3 bars.', { secondWind: 1 }),
  warBanner: medic('War banner', 'You and friends near you hit 25% harder.', { rally: 25 }),
  quartermaster: medic('Quartermaster', 'You and friends near you get ammunition for every gun.', { supply: 1 }),

  secondJump: scout('Second jump', 'Jump again in mid-air, and hit 20% harder there.', { airJumps: 1, airDamage: 20 }),
  drone: scout('Drone', 'It follows you, and shoots for itself.', { drones: 1 }),
  airAce: scout('Air ace', 'You hit twice as hard in mid-air.', { airDamage: 100 }),
  longShot: scout('Long shot', 'You hit 70% harder from 8 tiles or more.', { farDamage: 70 }),
  tailGun: scout('Tail gun', 'You fire behind you too, and 15% faster.', { tailGun: 1, fireRate: 15 }),
  adrenaline: scout('Adrenaline', 'On 5 bars or fewer, you hit twice as hard.', { desperateDamage: 100 }),
  bountyHunter: scout('Bounty hunter', 'Kills score double, and you hit 15% harder.', { bounty: 100, damage: 15 }),
} as const satisfies Record<string, Upgrade>;

export type UpgradeId = keyof typeof UPGRADES;
export const UPGRADE_IDS = idsOf(UPGRADES);

export function traitOf({ build }: Pick<Hero, 'build'>, trait: Trait): number {
  return build?.traits[trait] ?? 0;
}
