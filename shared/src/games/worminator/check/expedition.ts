import { copyPlain } from '../../../engine/plain.ts';
import { silentWorld } from '../attempt.ts';
import type { Atlas } from '../bot/atlas.ts';
import { whereIs } from '../bot/errands.ts';
import { tryMove } from '../bot/flight.ts';
import { breakableAhead, hasShotAt } from '../bot/lines-of-fire.ts';
import { IN_AIR } from '../bot/moves.ts';
import { exploreAll } from '../bot/search.ts';
import type { Spot } from '../bot/spots.ts';
import type { Point } from '../box.ts';
import { breakWallsAt } from '../combat/blasts.ts';
import { winEncounter } from '../encounters.ts';
import { restingMotion } from '../heroes/motion.ts';
import { arrivalAt } from '../heroes/placing.ts';
import { touchSwitch } from '../heroes/touching.ts';
import type { Condition, TriggerAction } from '../level/format.ts';
import { ActorMark, isDone, Mark, markOf, markUsed, TAKEN_BY_ALL } from '../marks.ts';
import { activate } from '../mechanisms.ts';
import type { Placed, PlacedFixture } from '../stage.ts';
import { SCRIPT_SPENT, SCRIPT_WAITING, type State, type World } from '../state.ts';
import { ACTORS, isKillable } from '../tables/actors.ts';
import { FIXTURES } from '../tables/fixtures.ts';
import { type Gift, PICKUPS } from '../tables/pickups.ts';
import { holds, perform } from '../triggers.ts';
import { cellOf, TILE } from '../units.ts';

/** Looking both ways from a spot for a wall to break, in steps of movement. */
const WALL_SEARCH_WORK = 4;

/**
 * A hero who cannot be hurt and may go back to anywhere that they have been. They take, press, break and kill all that
 * they can reach, but unlock no door unless told to. What they cannot reach, a player hardly can.
 */
export class Expedition {
  readonly world: World;
  readonly touched = new Set<Placed>();
  spots: Spot[] = [];
  isFinished = false;
  private readonly atlas: Atlas;
  private isArmed = false;
  private hasTank = false;

  /** The state must have no heroes. */
  constructor(atlas: Atlas, state: State) {
    this.atlas = atlas;
    this.world = silentWorld(atlas.stage, state);
  }

  fork(): Expedition {
    const copy = new Expedition(this.atlas, copyPlain(this.world.state));
    for (const thing of this.touched) copy.touched.add(thing);
    return Object.assign(copy, {
      spots: this.spots,
      isFinished: this.isFinished,
      isArmed: this.isArmed,
      hasTank: this.hasTank,
    });
  }

  /** Adds wherever a hero who is put at a point can land. */
  dropAt(point: Point): void {
    const { atlas } = this;
    atlas.follow(this.world.state);
    const { x, y } = arrivalAt(atlas, point);
    const footings = this.world.state.actors.filter(({ kind }) => ACTORS[kind].isFooting);
    const trial = {
      terrain: atlas,
      from: restingMotion(x, y),
      footings,
      column: cellOf(x),
      row: cellOf(y),
      isNewSpot: () => true,
    };
    for (const move of IN_AIR) {
      const flight = tryMove(trial, move);
      const spot = flight.end === 'landed' ? atlas.spotOf(flight.hero, flight.footings) : null;
      if (spot) this.spots = [...this.spots, spot];
      this.isFinished ||= flight.end === 'exited';
    }
  }

  /** Does all that there is to do. False if the atlas has worked up to `workLimit` first. */
  exhaust(workLimit: number): boolean {
    for (let before = ''; before !== this.summary(); ) {
      before = this.summary();
      if (!this.roam(workLimit)) return false;
      for (const thing of this.touched) this.use(thing);
      if (this.isArmed) this.shoot();
      this.boardTanks();
      this.runTriggers();
    }
    return true;
  }

  /** The doors in reach that a key in hand would open. */
  lockedDoors(): PlacedFixture[] {
    const { stage, state } = this.world;
    return stage.fixtures.filter((door) => {
      const hasKey = state.items.some((item) => item === FIXTURES[door.kind].opensWith);
      return hasKey && this.touched.has(door) && markOf(state, door) === Mark.Untouched;
    });
  }

  unlock(door: PlacedFixture): void {
    const { state } = this.world;
    state.items = state.items.filter((item) => item !== FIXTURES[door.kind].opensWith);
    activate(this.world, door);
  }

  private summary(): string {
    const { marks, terrainChanges, scripts, items } = this.world.state;
    return [this.spots.length, marks, terrainChanges, scripts.map(({ next }) => next), items].join();
  }

  private roam(workLimit: number): boolean {
    const { atlas } = this;
    atlas.follow(this.world.state);
    const spots = exploreAll(atlas, this.spots, workLimit);
    if (!spots) return false;
    this.spots = spots;
    for (const link of this.spots.flatMap((spot) => atlas.linksOf(spot))) {
      for (const thing of link.touched) this.touched.add(thing);
    }
    return true;
  }

  /** False if it is a key that must lie until the one in hand is spent. */
  private receive(gift: Gift): boolean {
    const { items } = this.world.state;
    this.isArmed ||= gift.type === 'weapon';
    if (gift.type !== 'item') return true;
    if (items.includes(gift.item)) return false;
    items.push(gift.item);
    return true;
  }

  private use(thing: Placed): void {
    const { state } = this.world;
    if (markOf(state, thing) !== Mark.Untouched || thing.family === 'actor') return;
    if (thing.family === 'pickup') {
      if (this.receive(PICKUPS[thing.kind].gift)) state.marks[thing.index] = TAKEN_BY_ALL;
      return;
    }
    const { role, opensWith } = FIXTURES[thing.kind];
    if (role === 'switch') touchSwitch(this.world, thing);
    else if (role === 'exit') this.isFinished = true;
    else if (role === 'encounter') this.win(thing);
    else if (role === 'zone' || role === 'secret' || role === 'sign' || role === 'checkpoint') markUsed(state, thing);
    else if (opensWith === 'touch' || thing.object.keyIsCarried) activate(this.world, thing);
  }

  /** Enemies that cannot be reached withdraw in the end, so every encounter can be won. */
  private win(area: Placed): void {
    const { stage, state } = this.world;
    const encounter = stage.encounters.find((each) => each.area === area);
    if (!encounter) return;
    for (const foe of encounter.residents) {
      const takesPart = foe.object.wave !== undefined || markOf(state, foe) !== Mark.Absent;
      if (takesPart && isKillable(ACTORS[foe.kind])) state.marks[foe.index] = ActorMark.Dead;
    }
    winEncounter(this.world, encounter);
  }

  private shoot(): void {
    const { world, atlas, spots } = this;
    for (const actor of world.stage.actors) {
      const isQuarry = actor.object.tag !== undefined && ACTORS[actor.kind].health > 0;
      if (!isQuarry || isDone(world.state, actor) || markOf(world.state, actor) === Mark.Absent) continue;
      const at = whereIs(world, actor);
      atlas.chargeForScan(spots.length);
      if (spots.some((spot) => hasShotAt(atlas, spot, actor, at))) world.state.marks[actor.index] = ActorMark.Dead;
    }
    for (const spot of world.stage.breakableBits.size > 0 ? spots : []) {
      atlas.work += WALL_SEARCH_WORK;
      for (const side of [-1, 1] as const) {
        for (let wall = breakableAhead(world, spot, side); wall; wall = breakableAhead(world, spot, side))
          breakWallsAt(world, wall, 0);
      }
    }
  }

  private boardTanks(): void {
    const { stage, state } = this.world;
    for (const tank of stage.actors.filter(({ kind }) => kind === 'tank')) {
      const isBeside = ({ x, y }: Spot) => Math.abs(x - tank.x) < 4 * TILE && y > tank.top && y <= tank.y + 2 * TILE;
      const seat =
        markOf(state, tank) !== Mark.Absent &&
        this.spots.some(isBeside) &&
        this.atlas.spotAt('tank', cellOf(tank.x), tank.y);
      if (!seat || this.spots.includes(seat)) continue;
      this.spots = [...this.spots, seat];
      this.isArmed = true;
      this.hasTank = true;
    }
  }

  private isMet(condition: Condition): boolean {
    if (condition.type !== 'inside') return holds(this.world, condition);
    const { stage, state } = this.world;
    const isEntered = stage.tagged
      .get(condition.tag)
      ?.some((zone) => this.touched.has(zone) && markOf(state, zone) !== Mark.Absent);
    return Boolean(condition.not || (isEntered && (this.hasTank || !condition.inTank)));
  }

  private act(action: TriggerAction): void {
    const target = action.type === 'teleport' ? this.world.stage.tagged.get(action.tag)?.[0] : undefined;
    if (target) this.dropAt(target);
    else if (action.type === 'finish') this.isFinished = true;
    else if (action.type === 'give') this.receive(PICKUPS[action.pickup].gift);
    else perform(this.world, action, 0);
  }

  /** Each runs once, and pauses at a wait, so that what is only open for a while is explored while it is. */
  private runTriggers(): void {
    const { stage, state } = this.world;
    state.scripts.forEach((script, index) => {
      const { when = [], actions = [] } = stage.level.triggers[index] ?? {};
      if (script.next === SCRIPT_WAITING && when.every((condition) => this.isMet(condition))) script.next = 0;
      while (script.next >= 0) {
        const action = actions[script.next++];
        if (!action) script.next = SCRIPT_SPENT;
        else if (action.type === 'wait') return;
        else this.act(action);
      }
    });
  }
}
