// A bot on an expedition: the usual bot in each sector, with a mind of its own for picks and votes.
import type { Bot, BotRequest } from '../../../engine/game.ts';
import type { PlayerInput } from '../../../engine/input.ts';
import { createRandom, type Random, randomBelow } from '../../../engine/random.ts';
import { seconds } from '../../../engine/time.ts';
import { createBot } from '../bot/bot.ts';
import { Action } from '../controls.ts';
import { NOT_POINTING } from '../heroes/aiming.ts';
import { isPresent } from '../queries.ts';
import type { Hero, State, View } from '../state.ts';
import { HERO } from '../tables/hero.ts';
import { type Trip, tripOf } from './sectors.ts';
import { type Build, NO_VOTE } from './state.ts';
import { type Role, type Trait, traitOf, UPGRADES, type UpgradeId } from './upgrades.ts';

/** Long enough for people to see it choose. */
const THINKING_TICKS = seconds(1);
const WORTH = { whim: 4, combination: 2, survival: 3, missingRole: 2, useless: -6 };
/** A bot neither jumps twice nor holds a duck. */
const USELESS: readonly UpgradeId[] = ['secondJump', 'dugIn'];
const LIFESAVING: readonly Role[] = ['Guard', 'Medic'];
/** Whatever fires more bullets gains from whatever guides them, and the other way round. */
const COMBINATIONS: readonly (readonly [Trait[], Trait[]])[] = [
  [
    ['fan', 'fireRate', 'drones', 'shrapnel', 'tailGun'],
    ['seeking', 'bounces', 'drill', 'luck'],
  ],
  [['nearDamage'], ['saws', 'thorns', 'armour']],
];

function worthOf({ heroes }: State, hero: Hero, id: UpgradeId): number {
  const { role, traits } = UPGRADES[id];
  const hasRole = ({ build }: Hero, roles: readonly Role[]) =>
    build?.upgrades.some((owned) => roles.includes(UPGRADES[owned].role));
  const pairs = (offered: Trait[], owned: Trait[]) =>
    offered.some((trait) => trait in traits) && owned.some((trait) => traitOf(hero, trait) > 0);
  const isFrail = hero.health < HERO.fullHealth || !hasRole(hero, LIFESAVING);
  return (
    (USELESS.includes(id) ? WORTH.useless : 0) +
    (COMBINATIONS.some(([some, others]) => pairs(some, others) || pairs(others, some)) ? WORTH.combination : 0) +
    (isFrail && LIFESAVING.includes(role) ? WORTH.survival : 0) +
    (heroes.some((other) => isPresent(other) && hasRole(other, [role])) ? 0 : WORTH.missingRole)
  );
}

function choose(state: State, trip: Trip, hero: Hero, build: Build, random: Random): PlayerInput | null {
  if (build.settledTicks < THINKING_TICKS) return null;
  if (build.offer.length > 0) {
    const worths = build.offer.map((id) => worthOf(state, hero, id) + randomBelow(random, WORTH.whim));
    return { kind: 'action', action: Action.Pick, value: worths.indexOf(Math.max(...worths)) };
  }
  if (build.vote !== NO_VOTE) return null;
  return { kind: 'action', action: Action.Vote, value: randomBelow(random, trip.waysOn.length) };
}

/** Outside an expedition it is the usual bot. */
export function createTravellingBot(request: BotRequest): Bot<View> {
  const random = createRandom(request.seed);
  let bot = createBot(request);
  let hasPlayed = false;
  return (look, now) => {
    const view = look();
    const trip = tripOf(view);
    const hero = view.state.heroes[request.seat];
    if (!trip || !hero?.build) return bot(() => view, now);
    if (trip.journey.restTicks !== null || hero.build.offer.length > 0) {
      if (!hasPlayed) return choose(view.state, trip, hero, hero.build, random);
      // What it knew was of another level, and it lets go of its buttons before it forgets that it holds them.
      [bot, hasPlayed] = [createBot(request), false];
      return { kind: 'controls', held: 0, pressed: 0, aim: NOT_POINTING };
    }
    hasPlayed = true;
    return bot(() => view, now);
  };
}
