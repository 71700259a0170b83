import { MathUtils } from 'three';
import { reachOf } from '#shared/games/mango/effects.ts';
import { secondsLeft } from '#shared/games/mango/ending.ts';
import { ITEMS } from '#shared/games/mango/items.ts';
import type { MangoEvent } from '#shared/games/mango/state.ts';
import { POINTS, SQUARE } from '#shared/games/mango/tuning.ts';
import type { Effect, Sound } from '../../../audio/sound.ts';
import { PALETTE } from '../../../palette.ts';
import { PALE, SHMOLLUX_COLOURS, TIN_BLUE } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import { URGENT_SECONDS } from '../hud/model.ts';
import type { Overlay } from '../hud/overlay.ts';
import { EFFECTS, ITEM_SOUNDS } from '../sounds.ts';
import { colourOfSeat } from './creatures.ts';
import { colourOfTins } from './goods.ts';
import type { Particles } from './particles.ts';
import { bearingOf, floorPointOf, type Shot } from './shot.ts';
import { distanceBetween, type FloorPoint, middleOf } from './sight.ts';
import type { Threat } from './threats.ts';
import type { Viewpoint } from './viewpoint.ts';

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 16, 14, 12, 9, 7, 4, 2];
const STREAK_SECONDS = 0.8;
/** In squares. */
const EARSHOT = 7;
/** The loudest that a sound from elsewhere gets. */
const OTHERS_VOLUME = 0.7;
/** From a threat at the edge of the warning's range to one that touches. */
const HUM = { far: { everySeconds: 0.75, volume: 0.35 }, near: { everySeconds: 0.3, volume: 1 } };
const BOX_TOUCH_VOLUME = 0.35;
const SOUR_SEMITONES = -9;
const SHAKES = { bump: 0.5, blast: 0.7, caught: 0.8 };
/** In squares. */
const WARP_RING = 1.2;
const SPARKS_AHEAD = 1.1;
const BURSTS = {
  tin: { count: 4, radius: 0.014, speed: 0.8, height: 0.1 },
  item: { count: 14, radius: 0.025, speed: 1, height: 0.3 },
  creature: { count: 26, radius: 0.035, speed: 1.3, height: 0.4 },
} as const;

/** Turns what happens in a match into sound, sparks and shakes. */
export class Feedback {
  private readonly sound: Sound;
  private readonly particles: Particles;
  private readonly viewpoint: Viewpoint;
  private readonly overlay: Overlay;
  private streak = { length: 0, at: 0 };
  private lastHumAt = 0;
  private lastClock: number | null = null;

  constructor(sound: Sound, particles: Particles, viewpoint: Viewpoint, overlay: Overlay) {
    this.sound = sound;
    this.particles = particles;
    this.viewpoint = viewpoint;
    this.overlay = overlay;
  }

  update(shot: Shot, [nearest]: readonly Threat[]): void {
    for (const guess of shot.frame.guesses ?? []) this.hint(shot, guess);
    for (const event of shot.frame.events) this.react(shot, event);
    const { view } = shot.frame;
    if (view.state.ending) return;
    if (nearest) this.hum(shot, nearest);
    const clock = secondsLeft(view) ?? Number.POSITIVE_INFINITY;
    if (clock <= URGENT_SECONDS && clock < (this.lastClock ?? 0)) this.sound.play(EFFECTS.tick);
    this.lastClock = clock;
  }

  private hum({ seconds }: Shot, { bearing, nearness }: Threat): void {
    const { far, near } = HUM;
    if (seconds - this.lastHumAt <= MathUtils.lerp(far.everySeconds, near.everySeconds, nearness)) return;
    this.lastHumAt = seconds;
    this.sound.play(EFFECTS.hum, { pan: Math.sin(bearing), volume: MathUtils.lerp(far.volume, near.volume, nearness) });
  }

  /** The neutral cue for a touch whose outcome is not yet confirmed: a knock, and a pale mark with no words. */
  private hint(shot: Shot, guess: MangoEvent): void {
    if (isTouchOf(shot.me.seat, guess)) {
      const isBox = guess.type === 'box';
      this.sound.play(EFFECTS.touch, { volume: isBox ? BOX_TOUCH_VOLUME : 1 });
      if (isBox) this.particles.burst(ahead(shot), PALE, BURSTS.tin);
      else this.overlay.markTouch();
    } else if (guess.type === 'caught') {
      this.particles.burst(floorPointOf(guess), PALE, BURSTS.item);
      this.playAt(shot, EFFECTS.touch, floorPointOf(guess));
    }
  }

  private react(shot: Shot, event: MangoEvent): void {
    const { particles, viewpoint, overlay } = this;
    const { grid } = shot.frame.view.stage;
    const actor = 'seat' in event ? shot.frame.view.state.players[event.seat] : undefined;
    const isMine = actor === shot.me;
    const place = actor ? floorPointOf(actor) : shot.eye;
    const play = (effect: Effect) => this.playAt(shot, effect, isMine ? null : place);
    switch (event.type) {
      case 'box':
        particles.burst(
          isMine ? ahead(shot) : middleOf(grid, event.square),
          isMine ? colourOfTins(shot) : TIN_BLUE,
          BURSTS.tin,
        );
        if (isMine) this.chomp(shot, event.points);
        else play(EFFECTS.rivalChomp);
        return;
      case 'pickUp':
        particles.burst(isMine ? ahead(shot) : place, ITEM_LOOKS[event.item].colour, BURSTS.item);
        if (ITEMS[event.item].kind === 'stock') play(EFFECTS.stock);
        return;
      case 'fire':
        this.fire(shot, event, place);
        return;
      case 'shmolluxEaten':
        particles.burst(floorPointOf(event), SHMOLLUX_COLOURS[event.temperament], BURSTS.creature);
        particles.burst(isMine ? ahead(shot) : place, PALE, BURSTS.item);
        play(EFFECTS.gulp);
        if (isMine) overlay.pop(POINTS.catch);
        return;
      case 'caught':
        particles.burst(floorPointOf(event), colourOfSeat(shot.frame, event.seat), BURSTS.creature);
        play(isMine ? EFFECTS.caught : EFFECTS.gulp);
        if (isMine) viewpoint.shake(SHAKES.caught);
        if (event.by === shot.me.seat && event.points > 0) overlay.pop(event.points);
        return;
      case 'hutDestroyed':
        particles.burst(place, PALETTE.action, BURSTS.creature);
        play(EFFECTS.rubble);
        if (isMine) overlay.pop(POINTS.hutDestroyed);
        return;
      case 'bump':
        if (isMine) viewpoint.shake(SHAKES.bump);
        play(EFFECTS.bump);
        return;
      case 'teleport':
      case 'comeBack':
        particles.wave(place, PALE, WARP_RING);
        play(EFFECTS[event.type]);
        return;
      case 'wearOff':
      case 'refused':
        if (isMine) play(EFFECTS[event.type]);
        return;
      case 'helping':
      case 'postOpen':
        this.sound.play(EFFECTS[event.type]);
    }
  }

  private chomp({ seconds }: Shot, points: number): void {
    this.streak = { length: seconds - this.streak.at < STREAK_SECONDS ? this.streak.length + 1 : 0, at: seconds };
    const semitones = points < 0 ? SOUR_SEMITONES : PENTATONIC[this.streak.length % PENTATONIC.length];
    this.sound.play(EFFECTS.chomp, { semitones });
    if (points !== POINTS.box) this.overlay.pop(points);
  }

  private fire(shot: Shot, { seat, charge, points }: MangoEvent & { type: 'fire' }, place: FloorPoint): void {
    const { item } = charge;
    const isMine = seat === shot.me.seat;
    const touchesAll = item === 'armaggedon' || item === 'frozen' || item === 'stopTime';
    this.playAt(shot, ITEM_SOUNDS[item], isMine || touchesAll ? null : place);
    if (isMine && points !== 0) this.overlay.pop(points);
    if (item !== 'shockwave' && item !== 'armaggedon') return;
    this.particles.wave(place, ITEM_LOOKS[item].colour, item === 'shockwave' ? reachOf(charge) / SQUARE : EARSHOT);
    if (isMine || touchesAll) this.viewpoint.shake(SHAKES.blast);
  }

  /** A sound with no place is heard in full. */
  private playAt(shot: Shot, effect: Effect, place: FloorPoint | null): void {
    const volume = place ? OTHERS_VOLUME * (1 - distanceBetween(place, shot.eye) / EARSHOT) : 1;
    if (volume > 0) this.sound.play(effect, { volume, pan: place ? Math.sin(bearingOf(shot, place)) : 0 });
  }
}

function isTouchOf(seat: number, event: MangoEvent): boolean {
  return ('seat' in event && event.seat === seat) || (event.type === 'caught' && event.by === seat);
}

/** What a player picks up is already under their nose, so its sparks fly where they can be seen. */
function ahead({ eye, yaw }: Shot): FloorPoint {
  return { x: eye.x + Math.cos(yaw) * SPARKS_AHEAD, z: eye.z + Math.sin(yaw) * SPARKS_AHEAD };
}
