import { MathUtils } from 'three';
import { reachOf } from '#shared/games/mango/effects.ts';
import { secondsLeft } from '#shared/games/mango/ending.ts';
import { ITEMS } from '#shared/games/mango/items.ts';
import { bountyOf } from '#shared/games/mango/scoring.ts';
import type { MangoEvent } from '#shared/games/mango/state.ts';
import { facingOf } from '#shared/games/mango/status.ts';
import { POINTS, SQUARE } from '#shared/games/mango/tuning.ts';
import type { Effect, Sound } from '../../../audio/sound.ts';
import { PALETTE } from '../../../palette.ts';
import { BOX_BLUE, PALE, SHMOLLUX_COLOURS } from '../art/colours.ts';
import { ITEM_LOOKS } from '../art/item-models.ts';
import { URGENT_SECONDS } from '../hud/model.ts';
import { EFFECTS, ITEM_SOUNDS } from '../sounds.ts';
import { wordPoints } from '../words.ts';
import { colourOfSeat } from './creatures.ts';
import { fallOf } from './fall.ts';
import { colourOfBoxes } from './goods.ts';
import type { Moments } from './moments.ts';
import type { Look } from './pane.ts';
import type { Particles } from './particles.ts';
import { bearingOf, floorPointOf, type MangoFrame, radiansOf, type Shot } from './shot.ts';
import { distanceBetween, type FloorPoint, middleOf, pointAhead } from './sight.ts';

type EventOf<Type> = MangoEvent & { type: Type };

const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16, 19, 16, 14, 12, 9, 7, 4, 2];
/** Each catch of a chain sounds this much higher, and its points are this much larger, up to the longest. */
const CHAIN = { semitones: 3, emphasis: 0.2, longest: 6 };
const SEMITONES_PER_MULTIPLIER = 3;
const STREAK_SECONDS = 0.8;
/** In squares. */
const EARSHOT = 7;
/** The loudest that a sound from elsewhere gets. */
const OTHERS_VOLUME = 0.7;
/** From a threat at the edge of the warning's range to one that touches. */
const HUM = { far: { everySeconds: 0.75, volume: 0.35 }, near: { everySeconds: 0.3, volume: 1 } };
/** For what happens so often that it must stay in the background. */
const QUIET = 0.35;
const SOUR_SEMITONES = -9;
const SHAKES = { bite: 0.35, bump: 0.5, blast: 0.7, caught: 0.8 };
/** In squares. */
const RINGS = { warp: 1.2, bite: 1.6, payout: 2.5 };
const SPARKS_AHEAD = 1.1;
const BURSTS = {
  box: { count: 4, radius: 0.014, speed: 0.8, height: 0.1 },
  item: { count: 14, radius: 0.025, speed: 1, height: 0.3 },
  creature: { count: 26, radius: 0.035, speed: 1.3, height: 0.4 },
} as const;

/** Turns what happens in a match into sound, sparks and shakes, for all who play at this screen. */
export class Feedback {
  private readonly sound: Sound;
  private readonly particles: Particles;
  private readonly moments: Moments;
  private looks: readonly Look[] = [];
  /** By seat: the boxes that they have just eaten in a row. */
  private readonly streaks = new Map<number, { length: number; at: number; multiplier: number }>();
  private lastHumAt = 0;
  private lastClock: number | null = null;
  private leader: number | undefined;

  constructor(sound: Sound, particles: Particles, moments: Moments) {
    this.sound = sound;
    this.particles = particles;
    this.moments = moments;
  }

  update(frame: MangoFrame, looks: readonly Look[]): void {
    this.looks = looks;
    for (const guess of frame.guesses ?? []) this.hint(guess);
    for (const event of frame.events) this.react(frame, event);
    if (frame.view.state.ending) return;
    for (const look of looks) this.hum(look);
    const clock = secondsLeft(frame.view) ?? Number.POSITIVE_INFINITY;
    if (clock <= URGENT_SECONDS && clock < (this.lastClock ?? 0)) this.sound.play(EFFECTS.tick);
    this.lastClock = clock;
    // A tie is no change of leader.
    const leader = bountyOf(frame.confirmedView)?.seat ?? this.leader;
    if (leader !== this.leader && this.lookOf(leader)) this.sound.play(EFFECTS.crowned, { semitones: 0 });
    this.leader = leader;
  }

  /** Undefined for a seat that this screen does not show. */
  private lookOf(seat: number | null | undefined): Look | undefined {
    return this.looks.find(({ shot }) => shot.me.seat === seat);
  }

  private hum({ shot: { seconds }, threats: [nearest] }: Look): void {
    if (!nearest) return;
    const { far, near } = HUM;
    const { bearing, nearness } = nearest;
    if (seconds - this.lastHumAt <= MathUtils.lerp(far.everySeconds, near.everySeconds, nearness)) return;
    this.lastHumAt = seconds;
    this.sound.play(EFFECTS.hum, { pan: Math.sin(bearing), volume: MathUtils.lerp(far.volume, near.volume, nearness) });
  }

  /** The neutral cue for a touch whose outcome is not yet confirmed: a knock, and a pale mark with no words. */
  private hint(guess: MangoEvent): void {
    const own = this.looks.filter(({ shot }) => isTouchOf(shot.me.seat, guess));
    for (const { pane, shot } of own) {
      if (guess.type === 'box') this.particles.burst(inViewOf(shot), PALE, BURSTS.box);
      else pane.overlay.markTouch(shot);
    }
    if (own.length > 0) {
      this.sound.play(EFFECTS.touch, { volume: guess.type === 'box' ? QUIET : 1 });
    } else if (guess.type === 'caught') {
      this.particles.burst(floorPointOf(guess), PALE, BURSTS.item);
      this.playAt(EFFECTS.touch, floorPointOf(guess));
    }
  }

  private react(frame: MangoFrame, event: MangoEvent): void {
    const { particles } = this;
    if (!('seat' in event)) {
      this.sound.play(EFFECTS[event.type], { semitones: 0, volume: event.type === 'helping' ? QUIET : 1 });
      return;
    }
    const actor = frame.view.state.players[event.seat];
    if (!actor) return;
    const own = this.lookOf(event.seat);
    const place = floorPointOf(actor);
    const play = (effect: Effect) => this.playAt(effect, own ? null : place);
    switch (event.type) {
      case 'box':
        if (own) this.chomp(own, event);
        else particles.burst(middleOf(frame.view.stage.grid, event.square), BOX_BLUE, BURSTS.box);
        if (!own) play(EFFECTS.rivalChomp);
        return;
      case 'pickUp':
        particles.burst(own ? inViewOf(own.shot) : place, ITEM_LOOKS[event.item].colour, BURSTS.item);
        if (ITEMS[event.item].kind === 'stock') play(EFFECTS.stock);
        return;
      case 'fire':
        this.fire(event, place);
        return;
      case 'shmolluxEaten': {
        const colours = { eater: colourOfSeat(frame, event.seat), victim: SHMOLLUX_COLOURS[event.temperament] };
        this.eat(event, event.seat, radiansOf(facingOf(actor)), colours);
        return;
      }
      case 'caught':
        this.catch(frame, event);
        return;
      case 'delivered':
        particles.burst(own ? inViewOf(own.shot) : place, PALETTE.action, BURSTS.creature);
        particles.wave(place, PALETTE.action, RINGS.payout);
        play(EFFECTS.payout);
        pop(own, event.points, 1 + CHAIN.emphasis);
        return;
      case 'assist':
        if (own) play(EFFECTS.stock);
        pop(own, event.points);
        return;
      case 'hutDestroyed':
        particles.burst(place, PALETTE.action, BURSTS.creature);
        play(EFFECTS.rubble);
        pop(own, POINTS.hutDestroyed);
        return;
      case 'bump':
        own?.pane.viewpoint.shake(SHAKES.bump);
        play(EFFECTS.bump);
        return;
      case 'teleport':
      case 'comeBack':
      case 'revived':
        particles.wave(place, PALE, RINGS.warp);
        play(EFFECTS[event.type]);
        return;
      case 'takeOver':
        this.sound.play(EFFECTS.takeOver, { semitones: 0 });
        return;
      case 'wearOff':
      case 'refused':
        if (own) play(EFFECTS[event.type]);
    }
  }

  private chomp(own: Look, { seat, points, multiplier }: EventOf<'box'>): void {
    const { pane, shot } = own;
    const last = this.streaks.get(seat);
    const length = last && shot.seconds - last.at < STREAK_SECONDS ? last.length + 1 : 0;
    this.streaks.set(seat, { length, at: shot.seconds, multiplier });
    this.particles.burst(inViewOf(shot), colourOfBoxes(shot), BURSTS.box);
    this.sound.play(EFFECTS.chomp, { semitones: points < 0 ? SOUR_SEMITONES : PENTATONIC[length % PENTATONIC.length] });
    if (multiplier > (last?.multiplier ?? 1)) {
      this.sound.play(EFFECTS.multiplier, { semitones: (multiplier - 1) * SEMITONES_PER_MULTIPLIER });
      pane.overlay.pop(shot, `×${multiplier}`, BOX_BLUE);
    } else if (points !== shot.frame.view.stage.pay.box * multiplier) {
      pop(own, points, 1 - 2 * CHAIN.emphasis);
    }
  }

  private catch(frame: MangoFrame, event: EventOf<'caught'>): void {
    const { culprit, temperament, heading } = fallOf(frame, event);
    const eater = temperament ? SHMOLLUX_COLOURS[temperament] : colourOfSeat(frame, culprit);
    this.eat(event, culprit, heading + Math.PI, { eater, victim: colourOfSeat(frame, event.seat) });
    const victim = this.lookOf(event.seat);
    victim?.pane.viewpoint.shake(SHAKES.caught);
    if (victim) this.sound.play(EFFECTS.caught);
    if (event.bounty === 0) return;
    this.particles.burst(floorPointOf(event), PALETTE.action, BURSTS.creature);
    this.playAt(EFFECTS.payout, this.lookOf(culprit) ? null : floorPointOf(event));
    pop(this.lookOf(culprit), event.bounty);
    pop(victim, -event.bounty);
  }

  private eat(
    event: EventOf<'caught' | 'shmolluxEaten'>,
    eater: number,
    heading: number,
    colours: { eater: string; victim: string },
  ): void {
    const place = floorPointOf(event);
    const own = this.lookOf(eater);
    // In the first person, a face that set off from behind the eater's nose would never be seen.
    const isInEye = own?.shot.view === 'firstPerson';
    const meal = isInEye ? { place: own.shot.eye, heading: own.shot.facing } : { place, heading };
    this.moments.add({ ...meal, eater, colours });
    this.particles.burst(isInEye ? inViewOf(own.shot) : place, colours.victim, BURSTS.creature);
    this.particles.wave(place, colours.victim, RINGS.bite);
    this.playAt(EFFECTS.gulp, own ? null : place);
    if (!own) return;
    const links = MathUtils.clamp(event.chain, 1, CHAIN.longest) - 1;
    this.sound.play(EFFECTS.chain, { semitones: links * CHAIN.semitones });
    own.pane.viewpoint.shake(SHAKES.bite);
    if (isInEye) own.pane.overlay.jaws.bite(colours.eater);
    pop(own, event.points, 1 + links * CHAIN.emphasis);
  }

  private fire({ seat, charge, points }: EventOf<'fire'>, place: FloorPoint): void {
    const { item } = charge;
    const own = this.lookOf(seat);
    const touchesAll = item === 'armaggedon' || item === 'frozen' || item === 'stopTime';
    this.playAt(ITEM_SOUNDS[item], own || touchesAll ? null : place);
    pop(own, points);
    if (item !== 'shockwave' && item !== 'armaggedon') return;
    this.particles.wave(place, ITEM_LOOKS[item].colour, item === 'shockwave' ? reachOf(charge) / SQUARE : EARSHOT);
    for (const look of this.looks) if (look === own || touchesAll) look.pane.viewpoint.shake(SHAKES.blast);
  }

  /** A sound is heard as the nearest player at this screen would hear it. One with no place is heard in full. */
  private playAt(effect: Effect, place: FloorPoint | null): void {
    if (!place) {
      this.sound.play(effect);
      return;
    }
    const gapTo = ({ shot }: Look) => distanceBetween(place, shot.eye);
    const nearest = this.looks.reduce((best, look) => (gapTo(look) < gapTo(best) ? look : best));
    const volume = OTHERS_VOLUME * (1 - gapTo(nearest) / EARSHOT);
    if (volume > 0) this.sound.play(effect, { volume, pan: Math.sin(bearingOf(nearest.shot, place)) });
  }
}

function pop(look: Look | undefined, points: number, emphasis = 1): void {
  const colour = points > 0 ? PALETTE.action : PALETTE.danger;
  if (points !== 0) look?.pane.overlay.pop(look.shot, wordPoints(points), colour, emphasis);
}

function isTouchOf(seat: number, event: MangoEvent): boolean {
  return ('seat' in event && event.seat === seat) || (event.type === 'caught' && event.by === seat);
}

/** In the first person, what a player picks up is already under their nose, so its sparks fly where they can be seen. */
function inViewOf({ eye, facing, view }: Shot): FloorPoint {
  return view === 'firstPerson' ? pointAhead(eye, facing, SPARKS_AHEAD) : eye;
}
