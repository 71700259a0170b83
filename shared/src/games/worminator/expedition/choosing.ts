// Picks and votes. Left and Right move between the cards and Jump takes one, so that every device at a shared screen
// can choose at once. A click or a tap arrives as an action instead.
import { clamp } from '../../../engine/fixed.ts';
import type { ActionInput } from '../../../engine/input.ts';
import { seconds } from '../../../engine/time.ts';
import { announce, cueHero, nextDeed } from '../announce.ts';
import { roll } from '../chance.ts';
import { Action, axis, Button } from '../controls.ts';
import { isPresent } from '../queries.ts';
import type { Hero, State, World } from '../state.ts';
import { addUpgrade, offerFor } from './builds.ts';
import type { Trip } from './sectors.ts';
import { type Build, NO_VOTE } from './state.ts';

export const CHOOSING_TICKS = seconds(20);
/** A Jump that was meant for the level, or pressed twice, must not take a card. */
const SETTLING_TICKS = seconds(0.5);

/** One for each sector that is over. */
function picksDue({ depth, journey }: Trip): number {
  return depth + Number(journey.restTicks !== null);
}

/** The ways on, and after them the camp. None in a sector. */
export function choicesOf({ journey, waysOn, itinerary }: Trip): number {
  return journey.restTicks === null ? 0 : waysOn.length + Number(itinerary.canCamp);
}

export function offerWhatIsOwed(state: State, trip: Trip, { seat }: Hero, build: Build): void {
  if (build.offer.length > 0 || build.picks >= picksDue(trip)) return;
  build.offer = offerFor(state, seat, `pick ${build.picks}`);
  build.cursor = 1;
  build.settledTicks = 0;
}

function confirm(world: World, trip: Trip, hero: Hero, build: Build, index: number): void {
  const upgrade = build.offer[index];
  if (upgrade) {
    addUpgrade(build, upgrade);
    Object.assign(build, { picks: build.picks + 1, offer: [], cursor: 0, settledTicks: 0 });
    offerWhatIsOwed(world.state, trip, hero, build);
  } else if (build.offer.length === 0 && index >= 0 && index < choicesOf(trip)) {
    Object.assign(build, { vote: index, cursor: index });
  } else {
    return;
  }
  announce(world, nextDeed(world, hero), hero, { type: 'switched', id: hero.seat });
}

/** A pick that arrives late is not taken for a vote, nor a vote for a pick. */
export function chooseByAction(world: World, trip: Trip, hero: Hero, { action, value }: ActionInput): void {
  const { build } = hero;
  if (build && action === (build.offer.length > 0 ? Action.Pick : Action.Vote))
    confirm(world, trip, hero, build, value);
}

export function chooseByButtons(world: World, trip: Trip, hero: Hero, build: Build): void {
  const { pressed } = hero;
  hero.pressed = 0;
  hero.held = 0;
  build.choosingTicks++;
  if (pressed) hero.idleTicks = 0;
  if (++build.settledTicks < SETTLING_TICKS) return;
  const cursor = clamp(
    build.cursor + axis(pressed, Button.Left, Button.Right),
    0,
    (build.offer.length || choicesOf(trip)) - 1,
  );
  if (cursor !== build.cursor) cueHero(world, hero, 'switchedWeapon');
  build.cursor = cursor;
  if (pressed & Button.Jump) confirm(world, trip, hero, build, cursor);
}

/** When time is up, a hero has the card that they are on. */
export function takeWhatIsOffered(world: World, trip: Trip, hero: Hero, build: Build): void {
  while (build.offer.length > 0) confirm(world, trip, hero, build, build.cursor);
}

export function hasEveryoneVoted({ heroes }: State): boolean {
  return heroes.every((hero) => !isPresent(hero) || (hero.build && hero.build.vote !== NO_VOTE));
}

/** People outvote bots. A camp ends the match for everyone, so it needs most of the people, voting or not. */
export function countVotes(state: State, { waysOn }: Trip): number | 'camp' {
  const present = state.heroes.filter(isPresent);
  const people = present.filter(({ isBot }) => !isBot);
  const votesFor = (choice: number, voters: Hero[]) => voters.filter(({ build }) => build?.vote === choice).length;
  if (2 * votesFor(waysOn.length, people) > people.length) return 'camp';
  const tallies = waysOn.map((_, way) => votesFor(way, people) * present.length + votesFor(way, present));
  const leaders = [...tallies.keys()].filter((way) => tallies[way] === Math.max(...tallies));
  return leaders[roll(state, 0, leaders.length)] ?? 0;
}
