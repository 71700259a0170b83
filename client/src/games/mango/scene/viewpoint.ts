import { MathUtils, PerspectiveCamera } from 'three';
import type { Player } from '#shared/games/mango/state.ts';
import { facingOf, isUnder } from '#shared/games/mango/status.ts';
import { isMotionReduced, settingOf } from '../../../settings.ts';
import { FIELD_OF_VIEW, HEAD_BOB } from '../preferences.ts';
import { OverheadCamera } from './overhead-camera.ts';
import { easing, type MangoFrame, radiansOf, shortestTurn } from './shot.ts';
import { type FloorPoint, HORIZON, pointAhead } from './sight.ts';
import type { ViewId } from './views.ts';

/** In squares and radians: how far the camera is behind the player's middle, how high, and how it tips at rest. */
const RIGS = {
  // It is far enough back that a wall at the player's nose is not a screenful of a few texels, and never enters one.
  firstPerson: { setback: 0.19, height: 0.48, onCeiling: 0.68, pitch: -0.06, near: 0.03, pitchShare: 1 },
  // It is above every wall, so nothing ever pushes it aside.
  behind: { setback: 1.95, height: 1.95, onCeiling: 2.2, pitch: -0.41, near: 0.2, pitchShare: 0.3 },
};
/** On a tall screen the view narrows instead, or the floor and the sky would be all there is. */
const TALLEST_VIEW_DEGREES = 105;
const RUSH_DEGREES = 12;
const SHAKE = { radians: 0.05, squares: 0.22, drainPerSecond: 1.5 };
const BOB = { radiansPerSecond: 13, height: 0.012 };
const EASE_SECONDS = { yaw: 0.25, posture: 0.5 };
const NORTH = -Math.PI / 2;

/** Where the player's own hands point the view: their aim in the rules' angles, unrounded, and a pitch in radians. */
export interface Gaze {
  aim: number;
  pitch: number;
}

/** What a camera follows in one frame. */
interface Subject {
  me: Player;
  eye: FloorPoint;
  view: ViewId;
  /** With a gaze, the view goes where the hands say in this very frame. Without, it eases after the player's facing. */
  gaze: Gaze | null;
  /** The way to look instead, as at whoever has just caught the player. */
  heldYaw: number | null;
  seconds: number;
}

/** One player's camera, in any of the views. */
export class Viewpoint {
  readonly camera = new PerspectiveCamera();
  /** The way on the map that is ahead on the screen, or up it. */
  yaw = 0;
  private readonly overhead = new OverheadCamera();
  private picture = { width: 1, height: 1 };
  private shown: { seat: number; warps: number; view?: ViewId } = { seat: -1, warps: 0 };
  private onCeiling = 0;
  private rush = 0;
  private trauma = 0;

  /** Whether the left of the screen is the player's right, as it is under the Ceiling. */
  get isMirrored(): boolean {
    return this.shown.view === 'above' ? this.overhead.mirror < 0 : this.roll > Math.PI / 2;
  }

  get showsWholeMaze(): boolean {
    return this.shown.view === 'above' && this.overhead.isWhole;
  }

  /** In CSS pixels. */
  resize(width: number, height: number): void {
    this.picture = { width, height };
    this.camera.aspect = width / height;
  }

  shake(trauma: number): void {
    this.trauma = Math.min(1, this.trauma + trauma);
  }

  follow(frame: MangoFrame, subject: Subject): void {
    const { me, eye, view, seconds } = subject;
    const isNewView = this.shown.seat !== me.seat || this.shown.view !== view;
    const hasJumped = isNewView || this.shown.warps !== me.warps;
    this.shown = { seat: me.seat, warps: me.warps, view };

    const isLively = !isMotionReduced();
    const ease = (from: number, isOn: boolean) =>
      MathUtils.lerp(from, Number(isOn), easing(frame, EASE_SECONDS.posture));
    this.onCeiling = ease(this.onCeiling, isUnder(me, 'ceiling'));
    this.rush = ease(this.rush, isLively && isUnder(me, 'highSpeed'));
    this.trauma = isLively ? Math.max(0, this.trauma - SHAKE.drainPerSecond * frame.elapsedSeconds) : 0;

    if (view === 'above') {
      this.yaw = NORTH;
      if (isNewView) this.overhead.cut();
      this.overhead.follow(frame, me, eye, this.picture);
      const jolt = { x: this.tremor(seconds, 9) * SHAKE.squares, z: this.tremor(seconds, 7) * SHAKE.squares };
      this.overhead.aim(this.camera, this.picture, jolt);
    } else {
      this.turn(frame, subject, hasJumped);
      this.aimFromFloor(subject, RIGS[view]);
    }
    this.camera.updateMatrixWorld();
  }

  private get roll(): number {
    return isMotionReduced() ? 0 : this.onCeiling * Math.PI;
  }

  private tremor(seconds: number, hertz: number): number {
    return Math.sin(seconds * hertz * 2 * Math.PI) * this.trauma ** 2;
  }

  private turn(frame: MangoFrame, { me, gaze, heldYaw }: Subject, hasJumped: boolean): void {
    const facing = heldYaw ?? radiansOf(gaze ? gaze.aim + me.aimOffset : facingOf(me));
    const isCut = gaze !== null || heldYaw !== null || hasJumped;
    this.yaw = isCut ? facing : this.yaw + shortestTurn(this.yaw, facing) * easing(frame, EASE_SECONDS.yaw);
  }

  private aimFromFloor({ me, eye, view, gaze, seconds }: Subject, rig: (typeof RIGS)['behind']): void {
    const { camera, yaw, roll } = this;
    const mayBob = view === 'firstPerson' && !isMotionReduced() && settingOf(HEAD_BOB) === 1;
    const bob = mayBob && (me.vx !== 0 || me.vy !== 0) ? Math.sin(seconds * BOB.radiansPerSecond) * BOB.height : 0;
    const { x, z } = pointAhead(eye, yaw, -rig.setback);
    camera.position.set(x, MathUtils.lerp(rig.height, rig.onCeiling, this.onCeiling) + bob, z);
    const pitch = rig.pitch + (gaze?.pitch ?? 0) * rig.pitchShare * Math.cos(roll);
    const tremor = (hertz: number) => this.tremor(seconds, hertz) * SHAKE.radians;
    camera.rotation.set(pitch + tremor(9), -yaw - Math.PI / 2 + tremor(7), roll + tremor(5), 'YXZ');

    // The setting is the view across a 16:9 screen. A wider screen sees more, and a narrower one keeps it if it can.
    const degreesAcross = settingOf(FIELD_OF_VIEW) + this.rush * RUSH_DEGREES;
    const halfHeight = Math.tan(MathUtils.degToRad(degreesAcross / 2)) / Math.min(camera.aspect, 16 / 9);
    camera.fov = Math.min(TALLEST_VIEW_DEGREES, MathUtils.radToDeg(Math.atan(halfHeight)) * 2);
    Object.assign(camera, { near: rig.near, far: HORIZON * 3 }).updateProjectionMatrix();
  }
}
