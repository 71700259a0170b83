// Decides what the camera is to show: the screen's heroes, whatever can hit them, and a boss's arena.
import { angleOf } from '#shared/engine/angles.ts';
import { lengthOf } from '#shared/engine/fixed.ts';
import { type Box, boxAround, isWithin } from '#shared/games/worminator/box.ts';
import { distanceToWall } from '#shared/games/worminator/combat/lines.ts';
import { bossInPlay, isInLevel } from '#shared/games/worminator/queries.ts';
import type { Actor, Hero, View, WormTypes } from '#shared/games/worminator/state.ts';
import { ACTORS, isKillable } from '#shared/games/worminator/tables/actors.ts';
import { HERO, JUMP, TANK } from '#shared/games/worminator/tables/hero.ts';
import { isSolid } from '#shared/games/worminator/tables/tiles.ts';
import { tileAt } from '#shared/games/worminator/terrain.ts';
import { cellOf, px, SUBPIXELS, TILE_PIXELS } from '#shared/games/worminator/units.ts';
import type { Frame, Point } from '../../contract.ts';
import { times } from '../art/lists.ts';
import { aimOf } from './aim.ts';
import { type Framing, pullFor, type Viewport } from './camera.ts';
import { inPixels, positionOf, seatsIn } from './moment.ts';

/** In pixels, kept in view round a hero. The room overhead keeps them clear of the messages. */
const HERO_MARGIN = { across: 40, above: 40, below: 12 };
const THREAT_MARGIN_PIXELS = 8;
/** An enemy further off than this neither notices a hero nor reaches them with a shot. */
const THREAT_REACH = { width: px(272), height: px(128) };
/** One with no gun is a threat from this near, or as it winds up. */
const POUNCE_REACH = { width: px(128), height: px(96) };
/** The columns round a hero that are sounded for a drop, how deep, and the share of them that counts as all open. */
const UNDERFOOT = { rows: 4, columns: [-9, -6, -3, 0, 3, 6, 9], enough: 0.3 };
/** How far the view may pull out for friends who share the screen, and for an arena. */
export const MOST_PULL = { friends: 2, arena: 1.5 };

/** The screen, and how far its view may pull out to show a threat: 1 unless it has been zoomed in for a phone. */
export interface Lens extends Viewport {
  threatPull: number;
}

export interface Shown {
  framing: Framing;
  /** Where each framed hero stands. */
  feet: Point[];
  /** The enemies that could hit a framed hero now. */
  threats: Actor[];
  isBossFight: boolean;
}

/** The heroes of this screen's players. Once they have all left the level, a teammate who is still in it. */
function framedHeroes(frame: Frame<WormTypes>): Hero[] {
  const { heroes } = frame.view.state;
  const own = seatsIn(frame).flatMap((seat) => heroes[seat] ?? []);
  if (own.some(isInLevel)) return own.filter(isInLevel);
  const other = heroes.find(({ status }) => status === 'playing');
  return other ? [other] : own.slice(0, 1);
}

function boxOfHero({ x, y }: Point, gait: Hero['gait']): Box {
  const { width, height } = gait === 'tank' ? TANK : HERO;
  const [half, tall] = [width / SUBPIXELS / 2 + HERO_MARGIN.across, height / SUBPIXELS + HERO_MARGIN.above];
  return { left: x - half, top: y - tall, right: x + half, bottom: y + HERO_MARGIN.below };
}

function boxOfActor(actor: Actor): Box {
  const { x, y } = inPixels(actor);
  const { width, height } = ACTORS[actor.kind];
  const half = width / SUBPIXELS / 2 + THREAT_MARGIN_PIXELS;
  return { left: x - half, top: y - height / SUBPIXELS - THREAT_MARGIN_PIXELS, right: x + half, bottom: y };
}

function threatens(view: View, actor: Actor, hero: Hero): boolean {
  const kind = ACTORS[actor.kind];
  if (!actor.isAwake || actor.health === 0 || !isKillable(kind)) return false;
  const isAttacking = actor.phase === 'windUp' || actor.phase === 'attack';
  if (!isWithin(actor, hero, kind.gun || isAttacking ? THREAT_REACH : POUNCE_REACH)) return false;
  const y = actor.y - kind.height / 2;
  const [across, down] = [hero.x - actor.x, hero.y - HERO.height / 2 - y];
  const length = lengthOf(across, down);
  return isAttacking || distanceToWall(view, { x: actor.x, y, angle: angleOf(across, down), length }) === length;
}

function opennessUnder(view: View, { x, y }: Point): number {
  const drops = UNDERFOOT.columns.filter((across) =>
    times(UNDERFOOT.rows).every((down) => !isSolid(tileAt(view, cellOf(x) + across, cellOf(y) + down))),
  );
  return Math.min(1, drops.length / UNDERFOOT.columns.length / UNDERFOOT.enough);
}

function lookOf(hero: Hero): number {
  return Math.sign(aimOf(hero).pitch) || hero.look || Number(hero.vy >= JUMP.topFallSpeed);
}

/** The room that a boss has the team locked in, in pixels. */
function arenaOf({ stage, state }: View, boss: Actor): Box | undefined {
  // A replay from before there were encounters has no fights.
  const areas = (state.fights ?? []).flatMap(({ encounter }) => stage.encounters[encounter]?.area ?? []);
  const area = areas.find(({ left, right }) => boss.x > left && boss.x < right);
  if (!area) return undefined;
  const [start, end] = [inPixels({ x: area.left, y: area.top }), inPixels({ x: area.right, y: area.bottom })];
  return { left: start.x, top: start.y, right: end.x, bottom: end.y + TILE_PIXELS / 2 };
}

/** How many times its usual size the view must be to hold all of this screen's heroes. */
export function pullForAll(frame: Frame<WormTypes>, lens: Lens): number {
  const boxes = framedHeroes(frame).map((hero) => boxOfHero(positionOf(frame, hero.seat, hero), hero.gait));
  return boxes.length < 2 ? 1 : pullFor(boxAround(boxes), lens);
}

const middleOf = ({ left, right }: Box) => (left + right) / 2;

export function frameHeroes(frame: Frame<WormTypes>, lens: Lens): Shown {
  const { view } = frame;
  const heroes = framedHeroes(frame);
  const [first] = heroes;
  const feet = first ? positionOf(frame, first.seat, first) : inPixels(view.stage.start);
  const framing: Framing = {
    ...feet,
    facing: first?.facing ?? 1,
    look: first ? lookOf(first) : 0,
    openBelow: opennessUnder(view, first ?? view.stage.start),
    heroes: boxOfHero(feet, first?.gait ?? 'foot'),
    wanted: [],
    arena: null,
    mostPull: lens.threatPull,
  };

  // They all fit, or the screen would have split.
  for (const friend of heroes.slice(1)) {
    const all = boxAround([framing.heroes, boxOfHero(positionOf(frame, friend.seat, friend), friend.gait)]);
    Object.assign(framing, { heroes: all, x: middleOf(all), y: all.bottom - HERO_MARGIN.below, facing: 0, look: 0 });
    framing.mostPull = Math.max(framing.mostPull, pullFor(all, lens));
  }

  const threats = view.state.actors.filter((actor) => heroes.some((hero) => threatens(view, actor, hero)));
  const boss = bossInPlay(view.state);
  const arena = boss && arenaOf(view, boss);
  framing.wanted = threats.map(boxOfActor);
  if (boss && arena) {
    framing.mostPull = Math.max(framing.mostPull, MOST_PULL.arena);
    const fits = pullFor(arena, lens) <= framing.mostPull;
    if (fits) framing.arena = arena;
    framing.wanted = [fits ? arena : boxOfActor(boss)];
  }
  const allFeet = heroes.map((hero) => positionOf(frame, hero.seat, hero));
  return { framing, feet: allFeet, threats, isBossFight: arena !== undefined };
}
