import { Cheat } from '#shared/games/worminator/controls.ts';
import type { WormEvent } from '#shared/games/worminator/events.ts';
import { ACTORS } from '#shared/games/worminator/tables/actors.ts';
import type { WeaponId } from '#shared/games/worminator/tables/weapons.ts';
import { SUBPIXELS } from '#shared/games/worminator/units.ts';
import { settingOf } from '../../../settings.ts';
import type { Point } from '../../contract.ts';
import * as C from '../art/colour.ts';
import { isNear } from '../art/surface.ts';
import { GIBS } from '../preferences.ts';
import { THEME_LOOKS } from '../scenery/themes.ts';
import { ACTOR_LOOKS } from '../sprites/actors.ts';
import { SMOKE } from '../sprites/effects.ts';
import { BLAST_RAMPS } from '../sprites/explosions.ts';
import { seatRamp } from '../sprites/hero.ts';
import { aimOf, along, muzzleAt } from './aim.ts';
import * as burst from './bursts.ts';
import { type Camera, Trauma } from './camera.ts';
import { badgeIn, inPixels, isAtThisScreen, type Moment, positionOf } from './moment.ts';
import type { Particles } from './particles.ts';

/** Further than this outside the view, an event leaves nothing to see. A ray may come from anywhere. */
const MARGIN_PIXELS = 96;
const NEAR_BLAST_PIXELS = 110;
const EKG_GIBS = 8;
const FLAME_TIP_PIXELS = 28;

interface Discharge {
  flash?: readonly [colour: C.Colour, size: number];
  casing?: C.Colour;
  isHeavy?: boolean;
}

const DISCHARGES: Record<WeaponId | 'tank' | 'turkey', Discharge> = {
  minigun: { flash: [C.GOLD[2], 6], casing: C.GOLD[2] },
  shotgun: { flash: [C.FIRE[2], 11], casing: C.RED[2], isHeavy: true },
  rocketLauncher: { flash: [C.FIRE[1], 9], isHeavy: true },
  splitRockets: { flash: [C.FIRE[1], 11], isHeavy: true },
  laser: { flash: [C.PINK[2], 6] },
  flamethrower: {},
  mortarCannon: { flash: [C.FIRE[2], 8], isHeavy: true },
  bfg: { flash: [C.TOXIC[2], 16], isHeavy: true },
  minelayer: {},
  chainsaw: {},
  railgun: { flash: [C.CYAN[2], 13], casing: C.CYAN[2], isHeavy: true },
  starduster: { flash: [C.PURPLE[3], 13], isHeavy: true },
  tank: { flash: [C.FIRE[2], 18], isHeavy: true },
  turkey: {},
};

const above = ({ x, y }: Point, pixels: number): Point => ({ x, y: y - pixels });

/** Turns the rules' events into sparks, gibs and shake. */
export class Reactions {
  private readonly particles: Particles;
  private readonly camera: Camera;

  constructor(particles: Particles, camera: Camera) {
    this.particles = particles;
    this.camera = camera;
  }

  /** The neutral cue for what is not yet confirmed: a white ring, in nobody's colour. */
  hint(at: Point): void {
    burst.ring(this.particles, above(at, 16), C.WHITE, 24);
  }

  react(moment: Moment, event: WormEvent): void {
    const { particles, camera } = this;
    const at = inPixels(event);
    if (event.type === 'restarted') particles.clear();
    if (event.type === 'lockedIn') camera.rumble(Trauma.NearBlast);
    if (event.type === 'strike') camera.shake(1);
    if (event.type !== 'ray' && !isNear(moment.sight, at.x, at.y, MARGIN_PIXELS)) return;
    switch (event.type) {
      case 'fired':
        this.discharge(moment, event, at);
        break;
      case 'enemyFired':
        if (event.shot !== 'wreck' && !moment.isCalm) burst.muzzleFlash(particles, at, aimOf(event), C.RED[2], 7);
        break;
      case 'ray':
        // A replay from before there was aiming has only level rays.
        burst.ray(particles, at, inPixels({ x: event.toX, y: event.toY ?? event.y }), event.look);
        break;
      case 'ricochet':
        burst.sparks(particles, at, event.shot === 'plasmaBolt' ? C.CYAN : C.GOLD, 4, 90);
        break;
      case 'hit':
        burst.sparks(particles, above(at, Math.min(24, ACTORS[event.kind].height / SUBPIXELS / 2)), C.FIRE, 3);
        break;
      case 'blast':
        this.blast(moment, event, at);
        break;
      case 'burst': {
        const size = ACTORS[event.kind].height / SUBPIXELS;
        this.splatter(moment, above(at, size / 2), ACTOR_LOOKS[event.kind].gibs, size);
        break;
      }
      case 'wallBroke':
        burst.gibs(particles, at, [THEME_LOOKS[moment.view.stage.level.theme].block[1]], 5, 12);
        break;
      case 'scored':
        burst.label(
          particles,
          above(at, 24),
          String(event.points),
          event.points < 100 ? C.WHITE : C.GOLD[2],
          event.points < 250 ? 1 : 2,
        );
        break;
      case 'took':
      case 'switched':
        burst.ring(particles, above(at, 9), C.GOLD[3], 14);
        burst.sparks(particles, above(at, 9), C.GOLD, 5, 70);
        break;
      case 'noticed':
        // The ring is its shout, and shows how far the call carries.
        burst.ring(particles, above(at, 24), C.GOLD[2], (ACTORS[event.kind].mind?.callReach ?? 0) / SUBPIXELS / 6);
        break;
      case 'gaveUp':
        burst.label(particles, above(at, ACTORS[event.kind].height / SUBPIXELS + 6), '?', C.WHITE, 2);
        break;
      case 'blocked':
        burst.sparks(particles, { x: at.x + event.facing * 19, y: at.y - 15 }, C.SNOW, 3, 110);
        break;
      case 'healed':
        burst.label(particles, above(at, ACTORS[event.kind].height / SUBPIXELS), '+', C.TOXIC[2], 2);
        break;
      case 'hid':
      case 'leapt':
        burst.puffs(particles, above(at, 1), event.type === 'hid' ? C.SOIL[3] : C.BONE[1], 4, 3, 60);
        break;
      case 'slammed':
      case 'roared':
        burst.puffs(particles, at, C.BONE[1], 8, 6, ACTORS[event.kind].width / SUBPIXELS + 50);
        camera.rumble(ACTORS[event.kind].group === 'boss' ? Trauma.NearBlast : Trauma.HeavyShot);
        break;
      case 'hurt':
        burst.sparks(particles, above(at, 18), C.RED, 10);
        if (isAtThisScreen(moment, event.seat)) camera.shake(Trauma.Hurt);
        break;
      case 'downed':
        this.splatter(moment, above(at, 16), [C.FLESH, C.STEEL, C.RED], 32);
        break;
      case 'jumped':
      case 'landed':
      case 'doorShut':
      case 'patched':
        burst.puffs(particles, above(at, 1), C.BONE[1], 4, 3, 60);
        break;
      case 'splashed':
        burst.droplets(particles, above(at, 14), 12);
        break;
      case 'appeared':
      case 'faded':
        burst.ring(particles, above(at, ACTORS[event.kind].height / SUBPIXELS / 2), C.PURPLE[3], 28);
        break;
      case 'launched':
      case 'warped':
      case 'revived':
      case 'joined':
      case 'exited':
      case 'disarmed':
        burst.ring(particles, above(at, 16), seatRamp(badgeIn(moment, event.seat))[3], 28);
        burst.sparks(particles, above(at, 16), C.CYAN, 14);
        break;
      case 'foundSecret':
      case 'spelledWord':
        burst.label(particles, above(at, 44), event.type === 'foundSecret' ? 'SECRET!' : 'W-O-R-M!', C.GOLD[2], 2);
        burst.sparks(particles, above(at, 30), C.GOLD, 24, 200);
        break;
      case 'reachedCheckpoint':
        burst.label(particles, above(at, 60), 'CHECKPOINT', C.TOXIC[2], 2);
        burst.sparks(particles, above(at, 40), C.TOXIC, 24, 200);
        break;
      case 'restarted':
        burst.ring(particles, above(at, 16), C.TOXIC[3], 40);
        break;
      case 'clickedEmpty':
        burst.label(
          particles,
          above(at, 38),
          moment.view.state.heroes[event.seat]?.gait === 'swim' ? 'GLUB!' : 'EMPTY',
          C.RED[3],
          1,
        );
        break;
    }
  }

  private discharge(moment: Moment, event: WormEvent & { type: 'fired' }, at: Point): void {
    const { weapon, facing, seat } = event;
    const { flash, casing, isHeavy } = DISCHARGES[weapon];
    const hero = moment.view.state.heroes[seat];
    const aim = aimOf(event);
    const isHeld = hero && weapon !== 'tank' && weapon !== 'turkey';
    const muzzle = isHeld ? muzzleAt(positionOf(moment, seat, hero), aim, hero, weapon) : at;
    if (casing) burst.casing(this.particles, at, facing, casing);
    if (weapon === 'flamethrower') burst.exhaust(this.particles, above(along(aim, muzzle, FLAME_TIP_PIXELS), 4));
    if (weapon === 'chainsaw') burst.sparks(this.particles, muzzle, C.GOLD, 1, 80);
    if (isHeavy) burst.puffs(this.particles, muzzle, SMOKE[3], 3, 4);
    if (isHeavy && isAtThisScreen(moment, seat)) this.camera.shake(Trauma.HeavyShot);
    if (!flash || moment.isCalm) return;
    const colour = event.isAlternate && weapon === 'minigun' ? C.CYAN[2] : flash[0];
    burst.muzzleFlash(this.particles, muzzle, aim, colour, flash[1]);
    burst.flare(this.particles, muzzle, colour, flash[1] * 3, 0.06);
  }

  private blast({ sight, isCalm }: Moment, { look, size }: WormEvent & { type: 'blast' }, at: Point): void {
    const pixels = size / SUBPIXELS;
    burst.blast(this.particles, at, look, pixels);
    if (!isCalm) burst.flare(this.particles, at, BLAST_RAMPS[look][2], Math.min(96, pixels * 1.5), 0.3);
    const distance = Math.hypot(at.x - sight.left - sight.width / 2, at.y - sight.top - sight.height / 2);
    this.camera.rumble(look === 'nuke' ? 1 : distance < NEAR_BLAST_PIXELS ? Trauma.NearBlast : Trauma.HeavyShot);
  }

  /** With gibs off, things go in a puff of smoke. */
  private splatter({ view }: Moment, at: Point, ramps: readonly C.Ramp[], size: number): void {
    burst.puffs(this.particles, at, C.BONE[2], 6, Math.min(12, size / 4 + 2), 70);
    burst.ring(this.particles, at, C.WHITE, 20);
    const count = Math.min(16, 6 + Math.round(size / 6)) * (view.state.cheats & Cheat.Ekg ? EKG_GIBS : 1);
    if (settingOf(GIBS)) burst.gibs(this.particles, at, ramps, count, size);
  }
}
