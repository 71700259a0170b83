import { cosine, sine } from '../../../engine/angles.ts';
import { seconds } from '../../../engine/time.ts';
import { announce } from '../announce.ts';
import { type Box, overlap, type Point, squareAround } from '../box.ts';
import { roll } from '../chance.ts';
import { quake } from '../quake.ts';
import type { World } from '../state.ts';
import { ACTORS } from '../tables/actors.ts';
import { type Blast, NUKE_DEPTH } from '../tables/shots.ts';
import { TILES } from '../tables/tiles.ts';
import { BROKEN_BITS, tileAt } from '../terrain.ts';
import { cellOf, px, TILE } from '../units.ts';
import { hurtActor, hurtHero } from './damage.ts';
import { canStrike, isTargetIn, wholeBox } from './targets.ts';

const SCATTER_REACH = px(20);
const NUKE_QUAKE_TICKS = seconds(1);
/** Room in an event's key for each piece of a scattered blast. */
const PIECES = 16;

function strikeSquare(world: World, key: number, centre: Point, blast: Blast, owner: number): void {
  const { state } = world;
  const box = squareAround(centre.x, centre.y, blast.size);
  announce(world, key, centre, { type: 'blast', look: blast.look, size: blast.size });
  for (const actor of state.actors) {
    // A boss must not win the fight for the heroes by standing in its own fire.
    const isSpared = actor.id === owner && ACTORS[actor.kind].group === 'boss';
    if (!isSpared && isTargetIn(actor, box)) hurtActor(world, actor, blast.damage, owner, true);
  }
  if (blast.sparesHeroes) return;
  for (const hero of state.heroes) {
    const isExposed = hero.seat === owner || canStrike(world, owner, hero);
    if (isExposed && overlap(box, wholeBox(hero))) hurtHero(world, hero, blast.damage, true);
  }
}

/** `owner` is a hero's seat if the blast is their doing, which spares their teammates. */
export function explode(world: World, key: number, { x, y }: Point, blast: Blast, owner: number): void {
  const { state } = world;
  if (blast.look === 'nuke') {
    quake(state, NUKE_QUAKE_TICKS);
    strikeSquare(world, key * PIECES, { x, y: y + NUKE_DEPTH - blast.size / 2 }, blast, owner);
    return;
  }
  strikeSquare(world, key * PIECES, { x, y }, blast, owner);
  for (let piece = 1; piece < (blast.scatter ?? 1); piece++) {
    const stray = (salt: number) => roll(state, key, 2 * SCATTER_REACH, salt) - SCATTER_REACH;
    strikeSquare(world, key * PIECES + piece, { x: x + stray(piece), y: y + stray(PIECES + piece) }, blast, owner);
  }
}

function breakWalls(world: World, box: Box): void {
  const { stage, state } = world;
  for (let row = cellOf(box.top); row <= cellOf(box.bottom); row++) {
    for (let column = cellOf(box.left); column <= cellOf(box.right); column++) {
      if (tileAt(world, column, row) !== TILES.breakable) continue;
      const cell = row * stage.width + column;
      const bit = stage.breakableBits.get(cell) ?? 0;
      const word = Math.floor(bit / BROKEN_BITS);
      state.broken[word] = (state.broken[word] ?? 0) | (1 << (bit % BROKEN_BITS));
      state.terrainChanges++;
      const centre = { x: column * TILE + TILE / 2, y: row * TILE + TILE / 2 };
      announce(world, state.restarts * stage.tiles.length + cell, centre, { type: 'wallBroke' });
    }
  }
}

/** A hit takes out the cells on both sides of its path too, so that the hole fits a hero. */
export function breakWallsAt(world: World, { x, y }: Point, heading: number, blast?: Blast): void {
  const reach = Math.max(TILE / 2, (blast?.size ?? 0) / 2);
  const across = blast || sine(heading) !== 0 ? reach : 0;
  const down = blast || cosine(heading) !== 0 ? reach : 0;
  breakWalls(world, { left: x - across, top: y - down, right: x + across, bottom: y + down });
}
