import { tripOf } from '#shared/games/worminator/expedition/sectors.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { isInLevel } from '#shared/games/worminator/queries.ts';
import type { Stage } from '#shared/games/worminator/stage.ts';
import type { Phase } from '#shared/games/worminator/state.ts';
import { ACTORS, type ActorId, BOSS_STAGES } from '#shared/games/worminator/tables/actors.ts';
import { ENEMY_DROPS } from '#shared/games/worminator/tables/pickups.ts';
import { type SlicedWork, workUntil } from '../../../render/sliced-work.ts';
import { times } from '../art/lists.ts';
import type { Area } from '../art/surface.ts';
import { backdropArt } from '../scenery/backdrop.ts';
import { CHUNK_PIXELS } from '../scenery/chunk.ts';
import { finishesOf } from '../scenery/ground.ts';
import type { Landscape } from '../scenery/landscape.ts';
import { actorSprite } from '../sprites/actors.ts';
import { BLAST_FRAMES, blastSprite, NUKE_FRAMES, nukeSprite, strikeSprite } from '../sprites/explosions.ts';
import { heroSprite, MOST_WOUNDS, type Outfit } from '../sprites/hero.ts';
import { pickupSprite } from '../sprites/pickups.ts';
import { WALK_FRAMES } from '../sprites/worm-parts.ts';
import { blastRadius } from './bursts.ts';
import { outfitOf, POSES_ON_LAND } from './heroes.ts';
import { badgeIn, type Moment } from './moment.ts';

/** No piece of art is begun once a frame has taken this long. Until the match has begun, nobody minds a slow one. */
const FRAME_BUDGET_MS = { opening: 20, countdown: 8, play: 0.8 };

const COMMON_BLAST_PIXELS = [24, 32, 48];

function* tileArt(landscape: Landscape, sight: Area, margin: number): SlicedWork {
  while (landscape.prepare(sight, margin)) yield;
}

function* themeArt(levels: readonly Level[], horizon: number): SlicedWork {
  for (const { theme, backdrop } of levels) {
    yield* finishesOf(theme);
    yield* backdropArt(backdrop, horizon);
  }
}

/** What the first picture cannot do without. */
function* openingArt(landscape: Landscape, { view, sight, horizon }: Moment): SlicedWork {
  yield* themeArt([view.stage.level], horizon);
  yield* tileArt(landscape, sight, 0);
}

function phasesOf(kind: ActorId): Phase[] {
  const { gun, mind, boss, death } = ACTORS[kind];
  const alive: Phase[] = gun || mind ? ['move', 'rest', 'windUp', 'attack'] : ['move'];
  if (boss) alive.push('roar', 'windUp', 'attack', 'leap', 'charge', 'stunned');
  return death ? [...alive, 'dying'] : alive;
}

function* actorArt(kind: ActorId, stage: number): SlicedWork {
  for (const phase of phasesOf(kind))
    for (const frame of times(WALK_FRAMES)) yield actorSprite(kind, phase, frame, stage);
}

function hasStrike({ level }: Stage): boolean {
  return level.triggers.some(({ actions }) => actions.some(({ type }) => type === 'strike'));
}

function* heroArt(looks: (readonly [Outfit, badge: number])[], wounds: number): SlicedWork {
  for (const [outfit, badge] of looks) {
    for (const { stance, frame } of POSES_ON_LAND) yield heroSprite(outfit, badge, stance, frame, wounds);
  }
}

/** What the level will soon show. Whatever is wanted before its turn is made on the spot. */
function* likelyArt(moment: Moment): SlicedWork {
  const { stage, state } = moment.view;
  // Read now, as a frame may not be kept.
  const looks = state.heroes
    .filter(isInLevel)
    .map((hero) => [outfitOf(state, hero), badgeIn(moment, hero.seat)] as const);
  yield* heroArt(looks, 0);
  if (hasStrike(stage)) yield strikeSprite();
  for (const kind of new Set(stage.actors.map((actor) => actor.kind))) {
    if (!ACTORS[kind].boss) yield* actorArt(kind, 0);
  }
  for (const size of COMMON_BLAST_PIXELS) {
    for (const frame of times(BLAST_FRAMES)) yield blastSprite('fire', blastRadius(size), frame);
  }
  for (const frame of times(NUKE_FRAMES)) yield nukeSprite(frame);
  for (const kind of new Set(stage.pickups.map((pickup) => pickup.kind))) yield pickupSprite(kind);
  for (const drop of ENEMY_DROPS) yield pickupSprite(drop);
  for (let wounds = 1; wounds <= MOST_WOUNDS; wounds++) yield* heroArt(looks, wounds);
  for (const { kind } of stage.actors) {
    for (const bossStage of times(ACTORS[kind].boss ? BOSS_STAGES : 0)) yield* actorArt(kind, bossStage);
  }
}

/**
 * Makes art before it is wanted, in the time that each frame has to spare, so that no frame has much to make. Each step
 * makes one piece, which is remembered from then on.
 */
export class ArtPreloader {
  /** The first picture can now be drawn without a long wait. */
  isReady = false;
  private opening: SlicedWork | undefined;
  private likely: SlicedWork | undefined;
  private waysOn: SlicedWork | undefined;

  /** An expedition's clock does not wait for its next sector, so that one is drawn at once, however long it takes. */
  enterSector(): void {
    this.likely = undefined;
    this.waysOn = undefined;
  }

  work(landscape: Landscape, moment: Moment, frameStartedAt: number): void {
    if (!this.isReady) {
      this.opening ??= openingArt(landscape, moment);
      this.isReady = workUntil(this.opening, frameStartedAt + FRAME_BUDGET_MS.opening) !== null;
      return;
    }
    const trip = tripOf(moment.view);
    if (trip && trip.journey.restTicks !== null) {
      const levels = trip.waysOn.map(({ level }) => level);
      this.waysOn ??= themeArt(levels, moment.horizon);
      workUntil(this.waysOn, frameStartedAt + FRAME_BUDGET_MS.countdown);
      return;
    }
    const deadlineMs = frameStartedAt + FRAME_BUDGET_MS[moment.now === 0 ? 'countdown' : 'play'];
    // However slow the machine, the tiles just out of view get a step a frame. The rest can wait for a quicker frame.
    workUntil(tileArt(landscape, moment.sight, CHUNK_PIXELS), deadlineMs);
    this.likely ??= likelyArt(moment);
    if (performance.now() < deadlineMs) workUntil(this.likely, deadlineMs);
  }
}
