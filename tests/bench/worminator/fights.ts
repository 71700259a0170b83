// Watches bots play a level, and notes what a player would feel of its fights.
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { isWithin, type Point } from '#shared/games/worminator/box.ts';
import { isHeroId } from '#shared/games/worminator/combat/targets.ts';
import type { Actor, Hero, View } from '#shared/games/worminator/state.ts';
import { ACTORS, isKillable } from '#shared/games/worminator/tables/actors.ts';
import { HERO } from '#shared/games/worminator/tables/hero.ts';
import { isSolid } from '#shared/games/worminator/tables/tiles.ts';
import { tileAt } from '#shared/games/worminator/terrain.ts';
import { BAR, cellOf, px, TILE } from '#shared/games/worminator/units.ts';
import { type Party, startParty } from './party.ts';

/** A run that is not over by then has met a wall. */
const LONGEST_TICKS = seconds(12 * 60);
const HALF_A_SCREEN = { width: px(240), height: px(135) };
const LOOK_TICKS = 6;

export interface Run {
  isFinished: boolean;
  seconds: number;
  kills: number;
  /** The longest stretch with no threat to anyone, and the tiles where the first hero began and ended it. */
  quiet: { seconds: number; where: string };
  barsLost: number;
  /** The tile of each hero's fall. */
  deaths: string[];
  /** How often the whole team was down. */
  wipes: number;
  /** By name: from a boss's first wound to its death, in the fight that was won. */
  bossSeconds: Record<string, number>;
  endedAt: string;
}

const tileOf = ({ x, y }: Point) => `${cellOf(x)},${cellOf(y - 1)}`;

function isInSight(view: View, hero: Hero, thing: Point): boolean {
  const eyes = { x: hero.x, y: hero.y - HERO.height / 2 };
  if (!isWithin(eyes, thing, HALF_A_SCREEN)) return false;
  const steps = Math.ceil(Math.hypot(thing.x - eyes.x, thing.y - eyes.y) / TILE);
  for (let step = 1; step < steps; step++) {
    const [x, y] = [eyes.x + ((thing.x - eyes.x) * step) / steps, eyes.y + ((thing.y - eyes.y) * step) / steps];
    if (isSolid(tileAt(view, cellOf(x), cellOf(y)))) return false;
  }
  return true;
}

function isDangerous({ kind, isAwake, phase }: Actor): boolean {
  const { group, isMarker } = ACTORS[kind];
  return isAwake && group !== 'prop' && !isMarker && phase !== 'off' && phase !== 'dying';
}

/** A threat is an enemy, a working hazard or an enemy's shot that is on a hero's screen, with no wall between. */
function isThreatened(view: View): boolean {
  const { heroes, actors, shots } = view.state;
  const threats: Point[] = [
    ...actors.filter(isDangerous).map(({ x, y }) => ({ x, y: y - TILE / 2 })),
    ...shots.filter(({ owner }) => !isHeroId(owner)),
  ];
  return heroes.some((hero) => hero.status === 'playing' && threats.some((threat) => isInSight(view, hero, threat)));
}

export function watchRun(party: Party): Run {
  const referee = startParty(party);
  const { match } = referee;
  const quiet = { seconds: 0, where: '' };
  const tally = { kills: 0, barsLost: 0, wipes: 0, deaths: [] as string[], bossSeconds: {} as Run['bossSeconds'] };
  const woundedAt = new Map<number, number>();
  const lead = () => match.state.heroes[0] as Hero;
  match.emit = (event) => {
    if (event.type === 'downed') {
      tally.deaths.push(tileOf(event));
      if (match.state.heroes.some(({ status }) => status === 'playing')) return;
      tally.wipes++;
      woundedAt.clear();
    } else if (event.type === 'hit' && !woundedAt.has(event.id)) {
      woundedAt.set(event.id, match.now);
    } else if (event.type === 'killed' && isKillable(ACTORS[event.kind])) {
      const { group, name } = ACTORS[event.kind];
      tally.kills++;
      if (group === 'boss') tally.bossSeconds[name] = (match.now - (woundedAt.get(event.id) ?? 0)) / TICKS_PER_SECOND;
    }
  };

  let lastThreat = { at: 0, tile: tileOf(lead()) };
  while (!match.isOver && match.now < LONGEST_TICKS) {
    const healths = match.state.heroes.map(({ health }) => health);
    referee.advanceTo(match.now + LOOK_TICKS);
    for (const { seat, health } of match.state.heroes)
      tally.barsLost += Math.max(0, (healths[seat] ?? 0) - health) / BAR;
    const quietSeconds = (match.now - lastThreat.at) / TICKS_PER_SECOND;
    if (quietSeconds > quiet.seconds)
      Object.assign(quiet, { seconds: quietSeconds, where: `${lastThreat.tile} to ${tileOf(lead())}` });
    if (isThreatened(match)) lastThreat = { at: match.now, tile: tileOf(lead()) };
  }
  return { ...tally, quiet, isFinished: match.isOver, seconds: match.now / TICKS_PER_SECOND, endedAt: tileOf(lead()) };
}
