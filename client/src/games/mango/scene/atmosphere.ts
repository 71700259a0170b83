import { MathUtils } from 'three';
import type { Player } from '#shared/games/mango/state.ts';
import { hasGum, isAnyoneUnder, isUnder, isUp } from '#shared/games/mango/status.ts';
import { COMEBACK, HUNT, SQUARE } from '#shared/games/mango/tuning.ts';
import { PALETTE } from '../../../palette.ts';
import { isMotionReduced } from '../../../settings.ts';
import { rgb } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import type { Uniforms } from './shading.ts';
import { drawnPointOf, easing, isHunter, type MangoFrame, type Shot } from './shot.ts';
import { HORIZON } from './sight.ts';
import type { ViewId } from './views.ts';

/** In squares from the player: where the haze starts, and where it hides everything. */
const CLEAR = { from: 3, to: HORIZON - 1 };
const CLEAR_FROM_ABOVE = { from: 45, to: 60 };
const FOG = { from: 0.2, to: 3.3, colour: '#8b8d9c' };
const HUNTERS_DARK = { from: (HUNT.sight / SQUARE) * 0.65, to: HUNT.sight / SQUARE };
/** From above there are no walls to hide what is far off, so Night hides it. */
const NIGHT_FROM_ABOVE = { from: 2.5, to: 7 };
const NIGHT_LIGHT = 0.2;
const FROZEN_HAZE = '#3f6fa8';
const FRENZY_HAZE = '#34124e';
/** The light of someone else's ShmixGum. In a crowd that is much of the time, so it leaves more of the maze's own. */
const RIVALS_FRENZY = { colour: '#ff5038', strength: 0.55 };
const CHANGE_SECONDS = 0.6;
/** The share of a fall that goes by before the picture starts to fade, and when it is dark. */
const FADE = { from: 0.75, to: 0.98 };

type Range = { from: number; to: number };

/** Closeness is what is blended, so that a haze which starts far off is soon felt. */
function narrowed({ from, to }: Range, goal: Range, share: number): Range {
  const blend = (wide: number, near: number) => 1 / MathUtils.lerp(1 / wide, 1 / Math.min(wide, near), share);
  return { from: blend(from, goal.from), to: blend(to, goal.to) };
}

/** Whoever has ShmixGum: the player, if they are among them. */
export function chewerOf({ view }: MangoFrame, me?: Player): Player | undefined {
  const chews = (player: Player) => isUp(player) && hasGum(player, view.now);
  return me && chews(me) ? me : view.state.players.find(chews);
}

/** The light and the air for one player, as items and mishaps change them. */
export class Atmosphere {
  /** In squares: how far the player can see. */
  range: Range = CLEAR;
  private night = 0;
  private fog = 0;
  private frost = 0;
  private frenzy = 0;
  private blinkers = 0;
  /** It starts dark, so that a maze fades in. */
  private darkness = 1;

  /** Whether the player sees less than their view would show. */
  get isMurky(): boolean {
    return Math.max(this.fog, this.night, this.blinkers) > 0.5;
  }

  update(frame: MangoFrame, me: Player, view: ViewId): void {
    const ease = (value: number, goal: boolean | number) =>
      MathUtils.lerp(value, Number(goal), easing(frame, CHANGE_SECONDS));
    this.night = ease(this.night, isUnder(me, 'night'));
    this.fog = ease(this.fog, isUnder(me, 'deepFog'));
    this.frost = ease(this.frost, isAnyoneUnder(frame.view, 'frozen'));
    const chewer = chewerOf(frame, me);
    this.frenzy = ease(this.frenzy, chewer === me || (chewer ? RIVALS_FRENZY.strength : 0));
    this.blinkers = isHunter(frame.view, me) ? 1 : ease(this.blinkers, false);
    // The fade hides the jump back to the start, which from above is no jump.
    this.darkness =
      me.backAt === null || frame.view.state.ending || view === 'above'
        ? ease(this.darkness, false)
        : MathUtils.smoothstep(1 - (me.backAt - frame.now) / COMEBACK.downTicks, FADE.from, FADE.to);

    const open = view === 'above' ? narrowed(CLEAR_FROM_ABOVE, NIGHT_FROM_ABOVE, this.night) : CLEAR;
    this.range = narrowed(narrowed(open, FOG, this.fog), HUNTERS_DARK, this.blinkers);
  }

  apply(uniforms: Uniforms, worldHaze: string, shot: Shot): void {
    const { haze, exposure } = uniforms;
    uniforms.night.value = this.night;
    uniforms.frost.value = this.frost;
    uniforms.fog.value = Math.max(this.fog, this.night, this.blinkers);
    uniforms.seconds.value = isMotionReduced() ? 0 : shot.seconds;
    uniforms.focus.value.set(shot.eye.x, shot.eye.z);
    uniforms.hazeRange.value.set(this.range.from, this.range.to);
    exposure.value = 1 - this.darkness;
    haze.value
      .copy(rgb(worldHaze))
      .lerp(rgb(FRENZY_HAZE), this.frenzy)
      .lerp(rgb(FROZEN_HAZE), this.frost)
      .lerp(rgb(FOG.colour), this.fog)
      .lerp(rgb(PALETTE.ink), this.blinkers)
      .multiplyScalar(MathUtils.lerp(1, NIGHT_LIGHT, this.night) * exposure.value);
    this.applyFrenzy(uniforms, shot);
  }

  private applyFrenzy({ frenzy, frenzyColour, frenzySource }: Uniforms, { frame, me }: Shot): void {
    frenzy.value = this.frenzy;
    const chewer = chewerOf(frame, me);
    if (!chewer) return;
    frenzyColour.value.copy(rgb(chewer === me ? ITEM_LOOKS.shmixGum.colour : RIVALS_FRENZY.colour));
    // The rings must not tell a hunter where Shmixman is.
    const source = isHunter(frame.view, me) ? me : chewer;
    const { x, z } = drawnPointOf(frame, source.seat, source);
    frenzySource.value.set(x, z);
  }
}
