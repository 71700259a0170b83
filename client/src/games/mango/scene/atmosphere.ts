import { MathUtils } from 'three';
import { isAnyoneUnder, isUnder } from '#shared/games/mango/status.ts';
import { COMEBACK } from '#shared/games/mango/tuning.ts';
import { rgb } from '../art/colours.ts';
import type { Uniforms } from './materials.ts';
import { easing, type Shot } from './shot.ts';
import { HORIZON } from './sight.ts';

const CLEAR = { from: 3, to: HORIZON - 1 };
const FOG = { from: 0.2, to: 3.3, colour: '#8b8d9c' };
const NIGHT_LIGHT = 0.2;
const FROZEN_HAZE = '#3f6fa8';
const CHANGE_SECONDS = 0.6;

/** The light and the air, as items and mishaps change them. */
export class Atmosphere {
  private night = 0;
  private fog = 0;
  private frost = 0;
  /** It starts dark, so that a maze fades in. */
  private darkness = 1;

  apply({ haze, hazeRange, fog, night, frost, exposure }: Uniforms, worldHaze: string, { frame, me }: Shot): void {
    const ease = (value: number, isOn: boolean) => MathUtils.lerp(value, Number(isOn), easing(frame, CHANGE_SECONDS));
    this.night = ease(this.night, isUnder(me, 'night'));
    this.fog = ease(this.fog, isUnder(me, 'deepFog'));
    this.frost = ease(this.frost, isAnyoneUnder(frame.view, 'frozen'));
    this.darkness =
      me.backAt === null || frame.view.state.ending
        ? ease(this.darkness, false)
        : MathUtils.smoothstep(1 - (me.backAt - frame.now) / COMEBACK.downTicks, 0.2, 0.9);

    night.value = this.night;
    frost.value = this.frost;
    exposure.value = 1 - this.darkness;
    const light = MathUtils.lerp(1, NIGHT_LIGHT, this.night) * exposure.value;
    haze.value
      .copy(rgb(worldHaze))
      .lerp(rgb(FROZEN_HAZE), this.frost)
      .lerp(rgb(FOG.colour), this.fog)
      .multiplyScalar(light);
    hazeRange.value.set(MathUtils.lerp(CLEAR.from, FOG.from, this.fog), MathUtils.lerp(CLEAR.to, FOG.to, this.fog));
    fog.value = Math.max(this.fog, this.night);
  }
}
