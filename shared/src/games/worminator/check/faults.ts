import type { LevelProblem } from '../../../engine/game.ts';
import { HULLS } from '../actors/walking.ts';
import { firstMark } from '../attempt.ts';
import { FOOT_HULL } from '../heroes/motion.ts';
import { farEndOf } from '../heroes/placing.ts';
import type { Level, TriggerAction } from '../level/format.ts';
import { standardSetup } from '../level/walkthrough.ts';
import { isInWall } from '../physics.ts';
import { loadStage, type Placed, type PlacedFixture, type Stage } from '../stage.ts';
import { ACTORS } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { OBJECT_KINDS } from '../tables/objects.ts';
import type { ItemId } from '../tables/pickups.ts';
import { TILES, Way } from '../tables/tiles.ts';
import { type Terrain, tileAt } from '../terrain.ts';
import { cellOf } from '../units.ts';

// What is wrong with a level on its face. It takes no search, so an editor can ask after every stroke.

/** As it reads in mid-sentence: "red door" and "letter W", but "BFG" and "War Machine". */
export function nameOf(thing: Placed): string {
  return OBJECT_KINDS[thing.kind].name
    .replace(/^The /, '')
    .replace(/^[A-Z](?=[a-z]*( [a-z]| [A-Z]$|$))/, (initial) => initial.toLowerCase());
}

export function problemAt({ object }: Placed, message: string): LevelProblem {
  return { message, at: [object.x, object.y] };
}

function actionsOf({ level }: Stage): TriggerAction[] {
  return level.triggers.flatMap(({ actions }) => actions);
}

export function hasEnding(stage: Stage): boolean {
  return (
    stage.fixtures.some(({ kind }) => FIXTURES[kind].role === 'exit') ||
    actionsOf(stage).some(({ type }) => type === 'finish')
  );
}

/** How many of an item the level hands out. */
export function supplyOf(stage: Stage, item: ItemId): number {
  const given = actionsOf(stage).filter((action) => action.type === 'give' && action.pickup === item);
  return given.length + stage.pickups.filter(({ kind }) => kind === item).length;
}

function activatesItsTarget({ kind }: PlacedFixture): boolean {
  return FIXTURES[kind].role === 'switch' || kind === 'encounter';
}

/** Whether there is a floor that does no harm under a checkpoint, or water to return into. */
function hasFooting(terrain: Terrain, { x, y }: Placed): boolean {
  return [x - 1, x].some((side) => {
    const [within, under] = [tileAt(terrain, cellOf(side), cellOf(y - 1)), tileAt(terrain, cellOf(side), cellOf(y))];
    const bears = within === TILES.water || under === TILES.water || under.slope !== null || under.stops & Way.Down;
    return bears && within.damage + under.damage === 0;
  });
}

function stagingFaultOf(terrain: Terrain, thing: Placed): string | null {
  const { encounters } = terrain.stage;
  if (thing.kind === 'checkpoint') {
    if (isInWall(terrain, thing, FOOT_HULL)) return 'is inside a wall';
    return hasFooting(terrain, thing) ? null : 'has no safe floor to return to';
  }
  if (thing.kind === 'gate') {
    const isUsed = thing.object.tag !== undefined || encounters.some(({ gates }) => gates.includes(thing));
    return isUsed ? null : 'touches no encounter, so it never shuts';
  }
  if (thing.family === 'actor' && thing.object.wave) {
    const isCalled = encounters.some(({ residents }) => residents.includes(thing));
    return isCalled ? null : 'has a wave, but lies in no encounter';
  }
  return encounters.find(({ area }) => area === thing)?.residents.length === 0 ? 'has no enemies' : null;
}

function faultOf(terrain: Terrain, thing: Placed, activated: ReadonlySet<string | undefined>): string | null {
  const { stage } = terrain;
  const { tag, to, waits, keyIsCarried } = thing.object;
  const isActivated = tag !== undefined && activated.has(tag);
  if (
    thing.family === 'actor' &&
    !waits &&
    (ACTORS[thing.kind].mind || ['walker', 'hopper'].includes(ACTORS[thing.kind].behaviour))
  ) {
    if (isInWall(terrain, thing, HULLS[thing.kind])) return 'is inside a wall';
  }
  if (thing.family !== 'fixture') return waits && !isActivated ? 'waits, but nothing activates it' : null;
  const { role, opensWith } = FIXTURES[thing.kind];
  if (role === 'teleporter' || role === 'tunnel') return farEndOf(stage, thing) ? null : 'leads nowhere';
  if (activatesItsTarget(thing) && to !== undefined && !stage.tagged.has(to))
    return `activates "${to}", but nothing has that tag`;
  if (thing.kind === 'gate' || isActivated || opensWith === 'touch' || keyIsCarried) return null;
  if (role === 'door' && waits) return null;
  if (opensWith) return supplyOf(stage, opensWith) > 0 ? null : 'has no key';
  return role === 'door' || role === 'patch' || waits ? 'waits, but nothing activates it' : null;
}

function triggerFaults(stage: Stage): LevelProblem[] {
  const flags = new Set(actionsOf(stage).map((action) => (action.type === 'flag' ? action.flag : null)));
  return stage.level.triggers.flatMap(({ when, actions }, index) =>
    [...when, ...actions].flatMap((step) => {
      const say = (fault: string) => [{ message: `Trigger ${index + 1} ${fault}.`, at: null }];
      if ('tag' in step && !stage.tagged.has(step.tag)) return say(`names "${step.tag}", but nothing has that tag`);
      return step.type === 'flag' && !flags.has(step.flag) ? say(`waits for "${step.flag}", which nothing sets`) : [];
    }),
  );
}

export function findFaults(level: Level): LevelProblem[] {
  const stage = loadStage(standardSetup(level));
  const terrain = {
    stage,
    state: {
      marks: stage.placed.map((thing) => firstMark(stage, thing)),
      broken: [],
      time: 0,
    },
  };
  const activated = new Set([
    ...stage.fixtures.filter(activatesItsTarget).map(({ object }) => object.to),
    ...stage.actors.filter(({ kind }) => ACTORS[kind].boss).map(({ object }) => object.to),
    ...actionsOf(stage).map((action) => (action.type === 'activate' ? action.tag : undefined)),
  ]);
  const problems: LevelProblem[] = [];
  if (!hasEnding(stage)) problems.push({ message: 'The level has no exit.', at: null });
  if (isInWall(terrain, stage.start, FOOT_HULL))
    problems.push({ message: 'The start is inside a wall.', at: [level.start.x, level.start.y] });
  for (const thing of stage.placed) {
    const fault = faultOf(terrain, thing, activated) ?? stagingFaultOf(terrain, thing);
    if (fault) problems.push(problemAt(thing, `The ${nameOf(thing)} ${fault}.`));
  }
  return [...problems, ...triggerFaults(stage)];
}
