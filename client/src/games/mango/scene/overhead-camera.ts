import { MathUtils, type PerspectiveCamera } from 'three';
import type { Player } from '#shared/games/mango/state.ts';
import { isUnder } from '#shared/games/mango/status.ts';
import { isMotionReduced } from '../../../settings.ts';
import { type Framing, frameFromAbove, TILT } from './framing.ts';
import { easing, isHunter, type MangoFrame } from './shot.ts';
import type { FloorPoint } from './sight.ts';

/** The camera is this many times further off than the picture's shorter side is across. */
const REMOTENESS = 3.6;
/** All that is in the picture lies between these shares of the camera's distance. */
const DEPTH = { near: 0.5, far: 2 };
/** Squares across the picture, for a hunter and for a player who has lost the map. */
const CLOSE_UP = { hunter: 8, withoutMap: 6 };
const EASE_SECONDS = { pan: 0.3, zoom: 0.6, flip: 0.5 };
/** A picture that is edge on has no area, and its lens no inverse. */
const LEAST_MIRROR = 0.05;

/** The view from above. North is always up, and it never turns. */
export class OverheadCamera {
  /** The Ceiling shows the maze from underneath, with east and west changed over: -1 is all the way there. */
  mirror = 1;
  private framing: Framing | undefined;

  get isWhole(): boolean {
    return this.framing?.isWhole ?? false;
  }

  /** The next picture starts afresh, and does not glide from the last. */
  cut(): void {
    this.framing = undefined;
  }

  follow(frame: MangoFrame, me: Player, eye: FloorPoint, picture: { width: number; height: number }): void {
    const { view } = frame;
    const closeUp = isHunter(view, me) ? CLOSE_UP.hunter : isUnder(me, 'malusMap') ? CLOSE_UP.withoutMap : null;
    const goal = frameFromAbove(picture, view.stage.grid, eye, closeUp);
    const last = isMotionReduced() ? undefined : this.framing;
    const ease = (from: number | undefined, to: number, seconds: number) =>
      MathUtils.lerp(from ?? to, to, easing(frame, seconds));
    this.mirror = ease(last && this.mirror, isUnder(me, 'ceiling') ? -1 : 1, EASE_SECONDS.flip);
    this.framing = {
      centre: {
        x: ease(last?.centre.x, goal.centre.x, EASE_SECONDS.pan),
        z: ease(last?.centre.z, goal.centre.z, EASE_SECONDS.pan),
      },
      pixelsPerSquare: ease(last?.pixelsPerSquare, goal.pixelsPerSquare, EASE_SECONDS.zoom),
      isWhole: goal.isWhole,
    };
  }

  /** `jolt` is in squares. A shake slides this picture, since it must never turn. */
  aim(camera: PerspectiveCamera, { width, height }: { width: number; height: number }, jolt: FloorPoint): void {
    const { centre, pixelsPerSquare } = this.framing as Framing;
    const distance = (Math.min(width, height) / pixelsPerSquare) * REMOTENESS;
    camera.position.set(centre.x + jolt.x, Math.cos(TILT) * distance, centre.z + jolt.z + Math.sin(TILT) * distance);
    camera.rotation.set(TILT - Math.PI / 2, 0, 0);
    camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / pixelsPerSquare / distance));
    Object.assign(camera, { near: distance * DEPTH.near, far: distance * DEPTH.far }).updateProjectionMatrix();
    const lens = camera.projectionMatrix.elements;
    lens[0] *= Math.abs(this.mirror) < LEAST_MIRROR ? LEAST_MIRROR : this.mirror;
  }
}
