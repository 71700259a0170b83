import type { LevelProblem } from '../../../engine/game.ts';
import { createState } from '../attempt.ts';
import { atlasOf } from '../bot/atlas.ts';
import type { Spot } from '../bot/spots.ts';
import { isDone } from '../marks.ts';
import type { Placed, PlacedFixture, Stage } from '../stage.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { PICKUPS } from '../tables/pickups.ts';
import { Expedition } from './expedition.ts';
import { hasEnding, nameOf, problemAt, supplyOf } from './faults.ts';

export interface Survey {
  /** Null if the search gave up. */
  reachesExit: boolean | null;
  problems: LevelProblem[];
  /** Everywhere that a hero can stay. */
  spots: Set<Spot>;
}

/** Steps of movement. The largest levels take a quarter of this. */
const MOST_WORK = 24_000_000;
const MOST_BRANCHES = 200;

/** With a key for every door of its colour, it cannot matter which is opened first. */
function isNoChoice(stage: Stage, { kind }: PlacedFixture): boolean {
  const key = FIXTURES[kind].opensWith;
  const doors = stage.fixtures.filter((door) => door.kind === kind && !door.object.keyIsCarried);
  return key !== undefined && key !== 'touch' && supplyOf(stage, key) >= doors.length;
}

/** Tries every order of spending the keys. */
class KeySearch {
  readonly found = new Set<Placed>();
  readonly spots = new Set<Spot>();
  /** Doors whose key was needed elsewhere. */
  readonly traps = new Set<PlacedFixture>();
  hasGivenUp = false;
  private readonly outcomes = new Map<string, boolean>();
  private readonly workLimit: number;

  constructor(workLimit: number) {
    this.workLimit = workLimit;
  }

  /** Whether the level can still be finished. */
  follow(expedition: Expedition): boolean {
    const { stage, state } = expedition.world;
    const opened = stage.fixtures
      .filter((door) => FIXTURES[door.kind].opensWith && isDone(state, door))
      .map(({ index }) => index)
      .join();
    const known = this.outcomes.get(opened);
    if (known !== undefined) return known;
    this.hasGivenUp ||= this.outcomes.size > MOST_BRANCHES || !expedition.exhaust(this.workLimit);
    if (this.hasGivenUp) return expedition.isFinished;
    for (const thing of stage.placed.filter((each) => isDone(state, each))) this.found.add(thing);
    for (const spot of expedition.spots) this.spots.add(spot);

    const doors = expedition.lockedDoors();
    const certain = doors.find((door) => isNoChoice(stage, door));
    const losing = (certain ? [certain] : doors).filter((door) => {
      const branch = expedition.fork();
      branch.unlock(door);
      return !this.follow(branch);
    });
    const canFinish = expedition.isFinished || losing.length < (certain ? 1 : doors.length);
    if (canFinish) for (const door of losing) this.traps.add(door);
    this.outcomes.set(opened, canFinish);
    return canFinish;
  }
}

function isPrize(thing: Placed): boolean {
  const gift = thing.family === 'pickup' ? PICKUPS[thing.kind].gift.type : null;
  return gift === 'letter' || gift === 'item' || thing.kind === 'secret' || thing.kind === 'checkpoint';
}

/** Finds what of a level is out of reach, with the real movement rules but no enemies in the way. */
export function survey(stage: Stage): Survey {
  const atlas = atlasOf(stage);
  const expedition = new Expedition(atlas, { ...createState(stage, ''), heroes: [] });
  expedition.dropAt(stage.start);
  const search = new KeySearch(atlas.work + MOST_WORK);
  const canFinish = search.follow(expedition);
  const { spots } = search;
  if (search.hasGivenUp) return { reachesExit: canFinish || null, problems: [], spots };

  const problems: LevelProblem[] = [];
  const exit = stage.fixtures.find(({ kind }) => FIXTURES[kind].role === 'exit');
  if (!canFinish && exit) problems.push(problemAt(exit, 'The exit is out of reach.'));
  else if (!canFinish && hasEnding(stage))
    problems.push({ message: 'The trigger that ends the level is out of reach.', at: null });
  for (const prize of stage.placed.filter((thing) => isPrize(thing) && !search.found.has(thing))) {
    problems.push(problemAt(prize, `The ${nameOf(prize)} is out of reach.`));
  }
  for (const door of search.traps) {
    problems.push(problemAt(door, `A key spent on this ${nameOf(door)} leaves the exit out of reach.`));
  }
  return { reachesExit: canFinish, problems, spots };
}
