import { seconds } from '../../engine/time.ts';
import { announce, award, cueHero, deedId } from './announce.ts';
import { overlap } from './box.ts';
import { explode } from './combat/blasts.ts';
import { wholeBox } from './combat/targets.ts';
import { disarm } from './heroes/inventory.ts';
import { give, isForTeam } from './heroes/pickups.ts';
import { warpHero } from './heroes/placing.ts';
import { exitLevel } from './heroes/touching.ts';
import { type Condition, LEVEL_LIMITS, type Trigger, type TriggerAction } from './level/format.ts';
import { isDone, Mark, markOf } from './marks.ts';
import { activateTag, deactivateTag } from './mechanisms.ts';
import { quake } from './quake.ts';
import { isPresent } from './queries.ts';
import { NOBODY, SCRIPT_SPENT, SCRIPT_WAITING, type Script, type View, type World } from './state.ts';
import { MAX_HEROES } from './tables/hero.ts';
import { PICKUPS } from './tables/pickups.ts';
import { fireBlast, NUKE } from './tables/shots.ts';

// No action runs another trigger: each is only looked at in its turn. So triggers that feed each other cannot loop.

/** Each trigger is looked at this often. No hero crosses a zone in that time. */
const LOOK_TICKS = 3;
const REPEAT_TICKS = seconds(1);
const STRIKE_QUAKE_TICKS = seconds(3);
const SCRIPTED_BLAST = fireBlast(3, 64);
/** An action may have an event for each hero. */
const KEYS_PER_ACTION = MAX_HEROES;
/** Triggers take their ids from past the last object's. */
const FIRST_TRIGGER_ID = 2 * LEVEL_LIMITS.objects - LEVEL_LIMITS.triggers;

function isMet({ stage, state }: View, condition: Condition): boolean {
  if (condition.type === 'holding') return state.items.includes(condition.item);
  if (condition.type === 'flag') return state.flags.includes(condition.flag);
  const things = stage.tagged.get(condition.tag) ?? [];
  if (condition.type === 'done') {
    let count = 0;
    for (const thing of things) count += isDone(state, thing) ? 1 : 0;
    return count >= (condition.count ?? things.length);
  }
  return state.heroes.some((hero) => {
    if (hero.status !== 'playing' || (condition.inTank && hero.gait !== 'tank')) return false;
    const box = wholeBox(hero);
    return things.some((thing) => overlap(box, thing) && markOf(state, thing) !== Mark.Absent);
  });
}

export function holds(view: View, condition: Condition): boolean {
  return isMet(view, condition) !== Boolean(condition.not);
}

function actOnHeroes(world: World, action: TriggerAction, key: number): void {
  const heroes = world.state.heroes.filter(isPresent);
  const target = 'tag' in action ? world.stage.tagged.get(action.tag)?.[0] : undefined;
  for (const hero of heroes) {
    if (action.type === 'teleport' && target) {
      warpHero(world, hero, target);
    } else if (action.type === 'finish' && hero.status !== 'exited') {
      exitLevel(world, hero, action.level);
    } else if (action.type === 'disarm') {
      disarm(hero, action.keep);
      cueHero(world, hero, 'disarmed');
    } else if (action.type === 'give') {
      const { gift } = PICKUPS[action.pickup];
      const heals = gift.type === 'kit' || gift.type === 'essence';
      if (!heals || hero.status !== 'down') give(world, hero, action.pickup, key, hero);
      if (isForTeam(gift)) return;
    }
  }
}

export function perform(world: World, action: TriggerAction, key: number): void {
  const { stage, state } = world;
  const here = state.heroes.find(isPresent) ?? stage.start;
  switch (action.type) {
    case 'activate':
      activateTag(world, action.tag);
      return;
    case 'deactivate':
      deactivateTag(world, action.tag);
      return;
    case 'say':
      announce(world, key, here, { type: 'said', seat: NOBODY, speaker: action.speaker ?? '', text: action.text });
      return;
    case 'flag':
      state.flags = state.flags.filter((flag) => flag !== action.flag);
      if (!action.clear) state.flags.push(action.flag);
      return;
    case 'quake':
      state.quakeTicks = seconds(action.seconds);
      return;
    case 'strike':
      quake(state, STRIKE_QUAKE_TICKS);
      announce(world, key, here, { type: 'strike' });
      return;
    case 'explode': {
      const target = stage.tagged.get(action.tag)?.[0];
      const centre = target && { x: target.x, y: action.nuke ? target.y : (target.top + target.bottom) >> 1 };
      if (centre) explode(world, key, centre, action.nuke ? NUKE : SCRIPTED_BLAST, NOBODY);
      return;
    }
    case 'score':
      award(world, key, here, action.points);
      return;
    case 'take':
      state.items = state.items.filter((item) => item !== action.item);
      return;
    case 'weather':
      state.weather = action.weather;
      return;
    case 'music':
      state.music = action.music;
      return;
    case 'lights':
      state.isDark = !action.on;
      return;
    default:
      actOnHeroes(world, action, key);
  }
}

/** The whole length of the wait that a trigger is in, if it is in one. */
export function fullWaitOf(trigger: Trigger | undefined, { next }: Script): number | undefined {
  const action = trigger?.actions[next - 1];
  return action?.type === 'wait' ? seconds(action.seconds) : undefined;
}

function run(world: World, index: number, { actions, repeats }: Trigger, script: Script): void {
  for (let action = actions[script.next]; action; action = actions[script.next]) {
    const count = (script.runs * LEVEL_LIMITS.actions + script.next++) * KEYS_PER_ACTION;
    if (action.type === 'wait') {
      script.waitTicks = seconds(action.seconds);
      return;
    }
    // Points are given once, however often a trigger repeats.
    if (action.type !== 'score' || script.runs === 0) {
      perform(world, action, deedId(world.state, FIRST_TRIGGER_ID + index, count));
    }
  }
  script.runs++;
  script.next = repeats ? SCRIPT_WAITING : SCRIPT_SPENT;
  script.waitTicks = repeats ? REPEAT_TICKS : 0;
}

export function stepTriggers(world: World): void {
  const { stage, state } = world;
  state.scripts.forEach((script, index) => {
    if (script.next === SCRIPT_SPENT || (script.waitTicks > 0 && --script.waitTicks > 0)) return;
    const trigger = stage.level.triggers[index] as Trigger;
    if (script.next === SCRIPT_WAITING) {
      if ((state.time + index) % LOOK_TICKS !== 0 || !trigger.when.every((condition) => holds(world, condition)))
        return;
      script.next = 0;
    }
    run(world, index, trigger, script);
  });
}
