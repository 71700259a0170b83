import { MathUtils, PerspectiveCamera } from 'three';
import type { Player } from '#shared/games/mango/state.ts';
import { facingOf, isUnder } from '#shared/games/mango/status.ts';
import { isMotionReduced, settingOf } from '../../../settings.ts';
import { FIELD_OF_VIEW, HEAD_BOB } from '../preferences.ts';
import { easing, type MangoFrame, radiansOf, shortestTurn } from './shot.ts';
import { type FloorPoint, HORIZON } from './sight.ts';

const EYE_HEIGHT = { standing: 0.48, fallen: 0.16, onCeiling: 0.68 };
/**
 * The camera sits this far behind the player's middle, so that a wall at their nose is not a screenful of a few
 * texels. It is well inside their radius, so it never enters a wall.
 */
const SETBACK = 0.19;
/** A little down, since the boxes are on the floor. */
const REST_PITCH = -0.06;
/** On a tall screen the view narrows instead, or the floor and the sky would be all there is. */
const TALLEST_VIEW_DEGREES = 105;
const RUSH_DEGREES = 12;
const SHAKE = { radians: 0.05, drainPerSecond: 1.5 };
const BOB = { radiansPerSecond: 13, height: 0.012 };
const EASE_SECONDS = { yaw: 0.25, posture: 0.5 };

/** Where the player's own hands point the view: their aim in the rules' angles, unrounded, and a pitch in radians. */
export interface Gaze {
  aim: number;
  pitch: number;
}

/** The camera. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera(60, 1, 0.03, HORIZON * 1.5);
  yaw = 0;
  private shown = { seat: -1, warps: 0 };
  private height = EYE_HEIGHT.standing;
  private roll = 0;
  private rush = 0;
  private trauma = 0;

  get isUpsideDown(): boolean {
    return this.roll > Math.PI / 2;
  }

  shake(trauma: number): void {
    this.trauma = Math.min(1, this.trauma + trauma);
  }

  /** With a gaze, the view goes where the hands say in this very frame. Without, it eases after the player's facing. */
  follow(frame: MangoFrame, me: Player, eye: FloorPoint, gaze: Gaze | null, seconds: number): void {
    const facing = radiansOf(gaze ? gaze.aim + me.aimOffset : facingOf(me));
    const isCut = gaze !== null || this.shown.seat !== me.seat || this.shown.warps !== me.warps;
    this.shown = { seat: me.seat, warps: me.warps };
    this.yaw = isCut ? facing : this.yaw + shortestTurn(this.yaw, facing) * easing(frame, EASE_SECONDS.yaw);

    const isLively = !isMotionReduced();
    const isOnCeiling = isUnder(me, 'ceiling');
    const posture = me.backAt !== null ? 'fallen' : isOnCeiling ? 'onCeiling' : 'standing';
    const ease = (from: number, to: number) => MathUtils.lerp(from, to, easing(frame, EASE_SECONDS.posture));
    this.height = ease(this.height, EYE_HEIGHT[posture]);
    this.roll = isLively ? ease(this.roll, isOnCeiling ? Math.PI : 0) : 0;
    this.rush = ease(this.rush, Number(isLively && isUnder(me, 'highSpeed')));
    this.trauma = isLively ? Math.max(0, this.trauma - SHAKE.drainPerSecond * frame.elapsedSeconds) : 0;

    const isBobbing = isLively && settingOf(HEAD_BOB) === 1 && (me.vx !== 0 || me.vy !== 0);
    const tremor = (hertz: number) => Math.sin(seconds * hertz * 2 * Math.PI) * this.trauma ** 2 * SHAKE.radians;
    const pitch =
      ((gaze?.pitch ?? 0) + REST_PITCH) * Math.cos(this.roll) +
      (posture === 'fallen' ? EYE_HEIGHT.standing - this.height : 0);
    const height = this.height + (isBobbing ? Math.sin(seconds * BOB.radiansPerSecond) * BOB.height : 0);
    this.camera.position.set(eye.x - Math.cos(this.yaw) * SETBACK, height, eye.z - Math.sin(this.yaw) * SETBACK);
    this.camera.rotation.set(pitch + tremor(9), -this.yaw - Math.PI / 2 + tremor(7), this.roll + tremor(5), 'YXZ');
    this.fitLens(settingOf(FIELD_OF_VIEW) + this.rush * RUSH_DEGREES);
  }

  /** The setting is the view across a 16:9 screen. A wider screen sees more, and a narrower one keeps it if it can. */
  private fitLens(degreesAcross: number): void {
    const { camera } = this;
    const halfHeight = Math.tan(MathUtils.degToRad(degreesAcross / 2)) / Math.min(camera.aspect, 16 / 9);
    camera.fov = Math.min(TALLEST_VIEW_DEGREES, MathUtils.radToDeg(Math.atan(halfHeight)) * 2);
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }
}
