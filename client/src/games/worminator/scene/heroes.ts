import { scale } from '#shared/engine/fixed.ts';
import { sightOf } from '#shared/games/worminator/combat/rays.ts';
import { Cheat } from '#shared/games/worminator/controls.ts';
import { fireModeOf, isInLevel } from '#shared/games/worminator/queries.ts';
import type { Hero, State } from '#shared/games/worminator/state.ts';
import { HERO, TANK, TEAM } from '#shared/games/worminator/tables/hero.ts';
import { SKINS } from '#shared/games/worminator/tables/looks.ts';
import { WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { type WearableId, wornIn } from '#shared/trophies/wardrobe.ts';
import { settingOf } from '../../../settings.ts';
import type { Point } from '../../contract.ts';
import { CYAN, INK, RED, SNOW, TOXIC, WHITE } from '../art/colour.ts';
import { labelSprite } from '../art/lettering.ts';
import { drawLine } from '../art/line.ts';
import { cycle, times } from '../art/lists.ts';
import type { Style, Surface } from '../art/surface.ts';
import { drawGadgets, drawWorn } from '../expedition/gear.ts';
import { LASER_SIGHT } from '../preferences.ts';
import { actorSprite } from '../sprites/actors.ts';
import { discSprite, glowSprite, pointerSprite } from '../sprites/effects.ts';
import { drawFlame } from '../sprites/flame.ts';
import { GUN_LOOKS, gunSprite } from '../sprites/guns.ts';
import { fallenSprite, GRIP, heroSprite, MOST_WOUNDS, type Outfit, seatRamp } from '../sprites/hero.ts';
import { pickupSprite } from '../sprites/pickups.ts';
import { type Pose, sagOf, WALK_FRAMES } from '../sprites/worm-parts.ts';
import { aimOf, along, gripAt, muzzleAt } from './aim.ts';
import { badgeIn, inPixels, isAtThisScreen, type Moment, positionOf } from './moment.ts';
import { drawHat, drawTrail } from './outfits.ts';
import { drawFootShadow } from './things.ts';
import type { Traces } from './traces.ts';

const FRAMES_PER_SECOND = { walk: 14, swim: 9, stand: 1.6 };
const SQUASH = { seconds: 0.12, share: 0.25 };
const RECOIL = { seconds: 0.05, pixels: 2 };
const FLASH_SECONDS = 0.07;
const POINTER_PIXELS = { foot: 40, tank: 80 };
/** A gun that fires more often than this whirs between its two frames. */
const RAPID_CYCLE_TICKS = 10;
/** A ghost is its hero, seen through and washed with cyan. */
const GHOST: Style[] = [{ opacity: 0.6 }, { paint: CYAN[2], opacity: 0.4 }];

export function woundsOf({ health }: Hero): number {
  return Math.min(MOST_WOUNDS, scale(HERO.fullHealth - health, MOST_WOUNDS + 1, HERO.fullHealth));
}

export function outfitOf({ cheats }: State, { skin }: Hero): Outfit {
  if (cheats & Cheat.SuperTurkey) return 'superTurkey';
  return cheats & Cheat.Cool ? 'cool' : cycle(SKINS, skin).id;
}

const STAND_FRAMES = 2;

export const POSES_ON_LAND: Pose[] = [
  ...times(WALK_FRAMES).map((frame) => ({ stance: 'walk', frame }) as const),
  ...times(STAND_FRAMES).map((frame) => ({ stance: 'stand', frame }) as const),
  ...(['duck', 'rise', 'fall'] as const).map((stance) => ({ stance, frame: 0 })),
];

function poseOf(hero: Hero, seconds: number): Pose {
  const frameAt = (rate: number, count: number) => Math.floor(seconds * rate) % count;
  if (hero.gait === 'swim') return { stance: 'swim', frame: frameAt(FRAMES_PER_SECOND.swim, WALK_FRAMES) };
  if (hero.isDucking || hero.gait === 'tube') return { stance: 'duck', frame: 0 };
  if (!hero.isOnGround) return { stance: hero.vy < 0 ? 'rise' : 'fall', frame: 0 };
  if (hero.vx !== 0) return { stance: 'walk', frame: frameAt(FRAMES_PER_SECOND.walk, WALK_FRAMES) };
  return { stance: 'stand', frame: frameAt(FRAMES_PER_SECOND.stand, STAND_FRAMES) };
}

/** A hero as they are to be drawn. `kick` is how far the gun has recoiled, in pixels. */
interface Figure {
  hero: Hero;
  outfit: Outfit;
  badge: number;
  at: Point;
  style: Style;
  kick: number;
  hat?: WearableId<'hat'>;
}

function drawBody(surface: Surface, figure: Figure, seconds: number): void {
  const { hero, outfit, badge, at, style, kick, hat } = figure;
  const { x, y } = at;
  const { facing, weapon } = hero;
  const aim = aimOf(hero);
  const upright = { scaleX: facing, opacity: style.opacity, paint: style.paint };
  if (hero.gait === 'tank') {
    surface.draw(heroSprite(outfit, badge, 'stand', 0, woundsOf(hero)), x - facing * 9, y - 40, upright);
    surface.draw(
      actorSprite('tank', kick ? 'attack' : hero.vx ? 'move' : 'rest', Math.floor(seconds * 14), Math.abs(aim.pitch)),
      x,
      y,
      upright,
    );
    return;
  }
  const pose = poseOf(hero, seconds);
  drawWorn(surface, hero, { x, y }, pose, true, upright);
  const body = heroSprite(outfit, badge, pose.stance, pose.frame, woundsOf(hero));
  surface.draw(body, x, y, { scaleX: facing, ...style });
  drawWorn(surface, hero, { x, y }, pose, false, upright);
  if (hat) drawHat(surface, hat, body, at, style);
  if (!weapon || hero.gait === 'tube' || outfit === 'superTurkey') return;
  const isWorking = hero.cycleTicks > 0 || hero.meleeReach > 0;
  const isRapid = (fireModeOf(hero)?.cycleTicks ?? 0) < RAPID_CYCLE_TICKS;
  const frame = isRapid ? Number(isWorking) * (Math.floor(seconds * 30) % 2) : Number(isWorking);
  const grip = along(aim, gripAt({ x, y }, aim, hero), -kick);
  const sag = hero.isDucking ? 0 : Math.max(0, sagOf(pose));
  surface.draw(gunSprite(weapon, frame, true, aim.pitch), grip.x, grip.y + sag, upright);
}

function drawWeaponEffects(surface: Surface, moment: Moment, hero: Hero, feet: Point): void {
  const { weapon, facing } = hero;
  if (!weapon || hero.gait === 'tank' || hero.gait === 'tube') return;
  const aim = aimOf(hero);
  const muzzle = muzzleAt(feet, aim, hero, weapon);
  if (weapon === 'flamethrower' && hero.meleeReach > 0) {
    const length = (HERO.muzzleReach + hero.meleeReach) / SUBPIXELS - GRIP.ahead - GUN_LOOKS[weapon].muzzle;
    drawFlame(surface, muzzle.x, muzzle.y, facing * Math.max(1, length), 7, moment.seconds, aim.pitch);
  }
  if (weapon === 'bfg' && hero.chargeTicks > 0) {
    const radius = 2 + Math.round(7 * (1 - hero.chargeTicks / (WEAPONS.bfg.normal.chargeTicks ?? 1)));
    surface.draw(glowSprite(radius * 4), muzzle.x, muzzle.y, { paint: TOXIC[2], glows: true, opacity: 0.6 });
    surface.draw(discSprite(radius), muzzle.x, muzzle.y, { paint: TOXIC[3] });
  }
  if (WEAPONS[weapon].hasSight && isAtThisScreen(moment, hero.seat) && settingOf(LASER_SIGHT)) {
    const dot = inPixels(sightOf(moment.view, { ...hero, ...aim }));
    drawLine(surface, RED[2], muzzle, dot, 1, { opacity: 0.22 });
    surface.draw(discSprite(2), dot.x, dot.y, { paint: RED[2] });
  }
}

/** Left alone, a hero dreams of doughnuts. */
function drawDaydream(surface: Surface, { x, y }: Point, seconds: number): void {
  for (const [across, up, radius] of [
    [10, 38, 2],
    [16, 44, 3],
    [30, 60, 15],
  ] as const) {
    surface.draw(discSprite(radius + 1), x + across, y - up, { paint: INK });
    surface.draw(discSprite(radius), x + across, y - up, { paint: SNOW[2] });
  }
  surface.draw(pickupSprite(cycle(['doughnuts', 'mudPie', 'mudBeer'] as const, seconds / 2)), x + 30, y - 53);
}

function drawFallen(surface: Surface, moment: Moment, hero: Hero, { x, y }: Point): void {
  const badge = badgeIn(moment, hero.seat);
  surface.draw(fallenSprite(badge), x, y, { scaleX: hero.facing });
  if (moment.view.state.restartTicks !== null) return;
  surface.draw(labelSprite('HELP!', WHITE, 1), x, y - 22 + Math.round(Math.sin(moment.seconds * 5)));
  surface.fill(INK, x - 13, y - 20, 26, 4);
  surface.fill(seatRamp(badge)[2], x - 12, y - 19, 24 * Math.min(1, hero.ticksInStatus / TEAM.returnTicks), 2);
}

function drawHero(surface: Surface, moment: Moment, traces: Traces, hero: Hero): void {
  const { seconds, isCalm } = moment;
  const at = positionOf(moment, hero.seat, hero);
  if (hero.status === 'down') {
    drawFallen(surface, moment, hero, at);
    return;
  }
  const squash = SQUASH.share * Math.max(0, 1 - traces.since('landed', hero.seat, seconds) / SQUASH.seconds);
  const style: Style = {
    scaleX: hero.facing * (1 + squash),
    scaleY: 1 - squash,
    // A slow pulse, as a blink would flash more than three times a second.
    opacity: hero.immuneTicks > 0 ? 0.62 + 0.2 * Math.sin(seconds * 16) : 1,
    paint: !isCalm && traces.since('hurt', hero.seat, seconds) < FLASH_SECONDS ? WHITE : undefined,
  };
  if (hero.isOnGround) drawFootShadow(surface, at, (hero.gait === 'tank' ? TANK : HERO).width / SUBPIXELS);
  const kick = traces.since('fired', hero.seat, seconds) < RECOIL.seconds ? RECOIL.pixels : 0;
  const [outfit, badge] = [outfitOf(moment.view.state, hero), badgeIn(moment, hero.seat)];
  const hat = wornIn(moment.occupants[hero.seat]?.outfit, 'hat');
  drawTrail(surface, moment, hero, at);
  drawBody(surface, { hero, outfit, badge, at, style, kick, hat }, seconds);
  drawWeaponEffects(surface, moment, hero, at);
  drawGadgets(surface, moment, hero, at);
  if (hero.idleTicks > HERO.boredTicks) drawDaydream(surface, at, seconds);
  if (hero.regroupTicks > 0)
    surface.fill(CYAN[3], at.x - 12, at.y - 42, 24 * Math.min(1, hero.regroupTicks / TEAM.regroupTicks), 2);
}

/** The ghost at the back, and this screen's heroes in front. */
export function drawHeroes(surface: Surface, moment: Moment, traces: Traces): void {
  const { ghost, view, seat } = moment;
  const shade = ghost?.view.state.heroes[ghost.seat];
  if (ghost && shade?.status === 'playing') {
    const [outfit, at] = [outfitOf(ghost.view.state, shade), positionOf(ghost, ghost.seat, shade)];
    for (const style of GHOST) drawBody(surface, { hero: shade, outfit, badge: 0, at, style, kick: 0 }, moment.seconds);
  }
  const depthOf = (hero: Hero) => Number(isAtThisScreen(moment, hero.seat));
  const heroes = view.state.heroes.filter(isInLevel).sort((a, b) => depthOf(a) - depthOf(b));
  for (const hero of heroes) drawHero(surface, moment, traces, hero);
  const own = heroes.at(-1);
  if (heroes.length < 2 || moment.locals.length > 1 || own?.seat !== seat || own.status !== 'playing') return;
  // Teammates have their names over them, and may wear the same skin.
  const { x, y } = positionOf(moment, seat, own);
  surface.draw(
    pointerSprite(seatRamp(badgeIn(moment, seat))[2]),
    x,
    y - POINTER_PIXELS[own.gait === 'tank' ? 'tank' : 'foot'],
  );
}
