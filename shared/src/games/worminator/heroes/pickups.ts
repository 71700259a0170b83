import { announce, award, cueHero, deedId } from '../announce.ts';
import { type Box, overlap, type Point, standingBox } from '../box.ts';
import { Mark, markOf, TAKEN_BY_ALL } from '../marks.ts';
import { defersToPeople, difficultyOf, isLying } from '../queries.ts';
import type { PlacedPickup } from '../stage.ts';
import type { Hero, State, World } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import { type Gift, PICKUPS, type PickupId, WORD, WORD_BONUS } from '../tables/pickups.ts';
import { WEAPONS } from '../tables/weapons.ts';
import { TILE } from '../units.ts';
import { addAmmo, addWeapon, takesAmmo } from './inventory.ts';

const DROP_SIZE = { width: TILE, height: TILE };
/** A drop's id is the key of its enemy's points, so its own events take theirs from below that. */
const DROP_KEY_GAP = 0xff;

export function isForTeam({ type }: Gift): boolean {
  return type === 'item' || type === 'letter' || type === 'treat';
}

/** What a hero has no use for is left lying. */
export function hasUseFor(state: State, hero: Hero, gift: Gift): boolean {
  switch (gift.type) {
    case 'weapon':
      return !hero.weapons.includes(gift.weapons[0]) || takesAmmo(hero, WEAPONS[gift.weapons[0]].normal.ammo);
    case 'ammo':
      return takesAmmo(hero, gift.ammo);
    case 'kit':
    case 'essence':
      return hero.health < HERO.fullHealth;
    case 'item':
      return !state.items.includes(gift.item);
    case 'letter':
      return !defersToPeople(state, hero);
    case 'treat':
      return true;
  }
}

export function heal(hero: Hero, health: number): void {
  hero.health = Math.min(HERO.fullHealth, hero.health + health);
}

function spell(world: World, hero: Hero, letter: string): void {
  const { state } = world;
  if (state.letters.includes(letter)) return;
  state.letters += letter;
  if (state.letters !== WORD) return;
  cueHero(world, hero, 'spelledWord');
  award(world, deedId(state, hero.seat, 0), { x: hero.x, y: hero.y - HERO.height }, WORD_BONUS, hero);
}

/** `key` names the pickup, whoever takes it. */
export function give(world: World, hero: Hero, pickup: PickupId, key: number, at: Point): void {
  const { state } = world;
  const { gift } = PICKUPS[pickup];
  announce(world, key + hero.seat, at, { type: 'took', seat: hero.seat, pickup });
  if (gift.type === 'weapon') {
    const wanted = hero.wantedWeapon;
    for (const weapon of gift.weapons) addWeapon(hero, weapon);
    if (hero.wantedWeapon !== wanted) hero.wantedWeapon = gift.weapons[0];
    addAmmo(hero, WEAPONS[gift.weapons[0]].normal.ammo, gift.amount);
  } else if (gift.type === 'ammo') addAmmo(hero, gift.ammo, gift.amount);
  else if (gift.type === 'kit') heal(hero, difficultyOf(state).kitGives(gift.health));
  else if (gift.type === 'essence') heal(hero, gift.health);
  else if (gift.type === 'letter') spell(world, hero, gift.letter);
  else if (gift.type === 'item' && !state.items.includes(gift.item)) state.items.push(gift.item);
}

/** Returns who has had it now. Its points count once, however many take a copy. */
function take(world: World, hero: Hero, thing: Point & { kind: PickupId }, key: number, takenBy: number): number {
  const { gift, points } = PICKUPS[thing.kind];
  if (!hasUseFor(world.state, hero, gift)) return takenBy;
  give(world, hero, thing.kind, key, thing);
  hero.tally.pickups++;
  if (takenBy === Mark.Untouched) award(world, key, thing, points, hero);
  return isForTeam(gift) ? TAKEN_BY_ALL : takenBy | (1 << hero.seat);
}

export function touchPickup(world: World, hero: Hero, pickup: PlacedPickup): void {
  const { state } = world;
  if (!isLying(state, pickup, hero.seat)) return;
  state.marks[pickup.index] = take(world, hero, pickup, deedId(state, pickup.id, 0), markOf(state, pickup));
}

export function touchDrops(world: World, hero: Hero, box: Box): void {
  for (const drop of world.state.drops) {
    if (drop.takenBy & (1 << hero.seat) || !overlap(box, standingBox(drop, DROP_SIZE))) continue;
    drop.takenBy = take(world, hero, drop, drop.id - DROP_KEY_GAP, drop.takenBy);
  }
}
