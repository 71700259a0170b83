import type { ActionInput } from '../../engine/input.ts';
import type { TickRules } from '../../engine/rules.ts';
import { seconds } from '../../engine/time.ts';
import { createState, startOver } from './attempt.ts';
import { bodiesOf } from './bodies.ts';
import { downHero } from './combat/damage.ts';
import { contests } from './contests.ts';
import { Action, Cheat, Habit } from './controls.ts';
import { chooseByAction } from './expedition/choosing.ts';
import { loadFirstStage } from './expedition/itinerary.ts';
import { inSector, setOut } from './expedition/journey.ts';
import { timeLimitOf, withJourney } from './expedition/result.ts';
import { stageInPlay, tripOf } from './expedition/sectors.ts';
import { stepExpedition } from './expedition/step.ts';
import { join, leave } from './heroes/team.ts';
import { stepsThisTick } from './pace.ts';
import { captainOf, isPresent } from './queries.ts';
import { resultOf } from './result.ts';
import type { Hero, World, WormTypes } from './state.ts';
import { stepWorld } from './step.ts';
import { DIFFICULTIES, NORMAL_SPEED, SPEEDS } from './tables/difficulties.ts';
import { SKINS } from './tables/looks.ts';

const TIME_LIMIT_TICKS = seconds(60 * 60);
const everyBitOf = (bits: Record<string, number>) => Object.values(bits).reduce((all, bit) => all | bit);

function command(world: World, { action, value }: ActionInput): void {
  const { state } = world;
  if (action === Action.SetDifficulty && value in DIFFICULTIES) {
    state.difficulty = value;
    state.easiestDifficulty = Math.min(state.easiestDifficulty, value);
  } else if (action === Action.SetSpeed && value in SPEEDS) {
    state.speed = value;
  } else if (action === Action.SetCheats) {
    state.cheats = value & everyBitOf(Cheat);
  } else if (action === Action.StartOver) {
    startOver(world);
  }
  state.isUnranked ||= state.speed !== NORMAL_SPEED || state.cheats !== 0;
}

function act(world: World, hero: Hero, input: ActionInput): void {
  const { action, value } = input;
  const trip = tripOf(world);
  if (trip) chooseByAction(world, trip, hero, input);
  if (action === Action.SetSkin && value in SKINS) hero.skin = value;
  else if (action === Action.SetHabits) hero.habits = value & everyBitOf(Habit);
  else if (action === Action.GiveUp && hero.status === 'playing') downHero(world, hero);
  else if (action === Action.DeclareBot) hero.isBot ||= hero.isLatecomer;
  else if (hero.seat === captainOf(world.state)) command(world, input);
}

export const rules: TickRules<WormTypes> = {
  clock: 'ticks',
  load: loadFirstStage,
  create: (stage, seed) => setOut(stage, createState(stage, seed)),

  apply(match, seat, input) {
    const world = inSector(match);
    const { state } = world;
    const hero = state.heroes[seat];
    if (input.kind === 'timeOut') {
      state.outcome = state.exitTicks === null ? 'timedOut' : 'finished';
      state.endedAt = world.now;
    } else if (input.kind === 'join') {
      join(world, seat);
    } else if (hero && isPresent(hero)) {
      if (input.kind === 'leave') leave(world, hero);
      else act(world, hero, input);
    }
  },

  step(world, controls) {
    const { state } = world;
    let pressedByAnyone = 0;
    for (const hero of state.heroes) {
      const hands = controls[hero.seat];
      if (!hands || !isPresent(hero)) continue;
      hero.held = hands.held;
      hero.pointsAt = hands.aim;
      hero.pressed |= hands.pressed;
      pressedByAnyone |= hands.pressed;
    }
    for (let steps = stepsThisTick(world, pressedByAnyone); steps > 0 && state.outcome === 'playing'; steps--) {
      if (state.expedition) stepExpedition(world);
      else stepWorld(world);
    }
    if (state.outcome !== 'playing') state.endedAt = world.now + 1;
  },

  deadline: ({ stage }) => timeLimitOf(stage.itinerary?.plan) ?? TIME_LIMIT_TICKS,
  view: (world) => ({ stage: stageInPlay(world), state: world.state }),
  result: (world) => (world.state.outcome === 'playing' ? null : withJourney(inSector(world), resultOf(world))),
  bodies: bodiesOf,
  contests,
};
