import { clamp } from '#shared/engine/fixed.ts';
import { Cheat } from '#shared/games/worminator/controls.ts';
import type { HeroCue, WormEvent } from '#shared/games/worminator/events.ts';
import { NOBODY } from '#shared/games/worminator/state.ts';
import type { Behaviour } from '#shared/games/worminator/tables/actor-kind.ts';
import { ACTORS, type ActorId } from '#shared/games/worminator/tables/actors.ts';
import { type Gift, PICKUPS } from '#shared/games/worminator/tables/pickups.ts';
import type { BlastLook, ShotId } from '#shared/games/worminator/tables/shots.ts';
import { WEAPONS } from '#shared/games/worminator/tables/weapons.ts';
import type { Effect, Sound, Voicing } from '../../../audio/sound.ts';
import type { Area } from '../art/surface.ts';
import { hintsIn, inPixels, type Moment } from '../scene/moment.ts';
import { BOSS_EFFECTS, bossVoiceOf } from './boss-voices.ts';
import { SOUNDS as S, WEAPON_SOUNDS } from './effects.ts';
import { TUNE_SCORES } from './tunes.ts';

/** A sound fades to nothing this far outside the view. */
const EARSHOT_PIXELS = 220;
const WIDEST_PAN = 0.8;
const PENTATONIC = [0, 2, 4, 7, 9, 12, 14, 16];
const STREAK_SECONDS = 1;
const RUMBLE_SECONDS = 0.5;
const BULLET_TIME_SEMITONES = -6;

const HERO_SOUNDS: Record<HeroCue, Effect> = {
  jumped: S.jump,
  landed: S.land,
  splashed: S.splash,
  launched: S.spring,
  enteredTube: S.suck,
  warped: S.warp,
  boarded: S.hatch,
  dismounted: S.hatch,
  hurt: S.hurt,
  downed: S.down,
  revived: S.revive,
  joined: S.warp,
  switchedWeapon: S.cock,
  charging: S.charge,
  clickedEmpty: S.empty,
  marked: S.ping,
  exited: S.fanfare,
  askedToConfirm: S.speak,
  foundSecret: S.secret,
  spelledWord: S.fanfare,
  disarmed: S.refuse,
};

const GIFT_SOUNDS: Record<Gift['type'], Effect> = {
  weapon: S.weapon,
  ammo: S.ammo,
  kit: S.heal,
  essence: S.heal,
  item: S.key,
  letter: S.letter,
  treat: S.treat,
};

const SHOT_SOUNDS: Partial<Record<ShotId, Effect>> = {
  bolt: S.zap,
  enemyBullet: S.crack,
  enemyMortar: WEAPON_SOUNDS.mortarCannon,
  bombWorm: WEAPON_SOUNDS.tank,
  toxin: S.spit,
  egg: S.spit,
  bubble: S.hop,
  glitch: S.zap,
  briefcase: S.whistle,
  sniperRound: S.rifleShot,
  fallingNuke: S.whistle,
};

const ATTACK_SOUNDS: Partial<Record<Behaviour, Effect>> = {
  biter: S.bite,
  charger: S.whoosh,
  pouncer: S.spring,
  burrower: S.crumble,
  swooper: S.whoosh,
  medic: S.heal,
  hopper: S.hop,
  flameJet: S.burn,
  bomb: S.whistle,
  giantRocket: S.burn,
  boulder: S.rumble,
};

/** Those that are not listed share one warning. */
const WIND_UP_SOUNDS: Partial<Record<ActorId, Effect>> = {
  stalker: S.skitter,
  earlyBird: S.screech,
  shieldRebel: S.hatch,
  sniper: S.takeAim,
  gnat: S.buzz,
  medic: S.mend,
  grenadier: S.cock,
  mole: S.rumble,
  sapper: S.fuse,
};

const BLAST_SOUNDS: Record<BlastLook, Effect> = { fire: S.blast, nuke: S.nuke, plasma: S.plasmaBlast, gravy: S.splat };

/** These are heard wherever they happen. */
const EVERYWHERE = new Set<WormEvent['type']>([
  'marked',
  'downed',
  'exited',
  'spelledWord',
  'said',
  'strike',
  'restarted',
  'reachedCheckpoint',
  'lockedIn',
  'cleared',
]);

function weaponSound({ weapon, isAlternate }: WormEvent & { type: 'fired' }): Effect {
  const ammo = weapon !== 'tank' && weapon !== 'turkey' && isAlternate && WEAPONS[weapon].alternate?.ammo;
  return WEAPON_SOUNDS[ammo && ammo in WEAPON_SOUNDS ? (ammo as keyof typeof WEAPON_SOUNDS) : weapon];
}

export function soundOf(event: WormEvent, seat: number): Effect | undefined {
  const voice = 'kind' in event && event.type !== 'hit' && bossVoiceOf(event.kind, event.type);
  if (voice) return voice;
  switch (event.type) {
    case 'fired':
      return weaponSound(event);
    case 'enemyFired':
      return SHOT_SOUNDS[event.shot] ?? S.whoosh;
    case 'blast':
      return BLAST_SOUNDS[event.look];
    case 'took':
      return GIFT_SOUNDS[PICKUPS[event.pickup].gift.type];
    case 'said':
      return event.seat === seat || event.seat === NOBODY ? S.speak : undefined;
    case 'attacked':
      return ATTACK_SOUNDS[ACTORS[event.kind].behaviour];
    case 'woundUp':
      return ACTORS[event.kind].group === 'hazard' ? undefined : (WIND_UP_SOUNDS[event.kind] ?? S.alert);
    case 'noticed':
      return S.notice;
    case 'gaveUp':
      return S.puzzled;
    case 'fled':
      return S.squeal;
    case 'hid':
      return S.dig;
    case 'leapt':
      return S.hop;
    case 'lockedOn':
      return S.lockOn;
    case 'blocked':
      return S.clang;
    case 'healed':
      return S.mend;
    case 'burst':
      return ['mutant', 'rebel'].includes(ACTORS[event.kind].group) ? S.splat : S.crunch;
    case 'hit':
    case 'ricochet':
      return S[event.type];
    case 'slammed':
      return S.slam;
    case 'roared':
      return S.roar;
    case 'appeared':
    case 'faded':
    case 'restarted':
      return S.warp;
    case 'reachedCheckpoint':
      return S.checkpoint;
    case 'lockedIn':
      return S.lockdown;
    case 'waveCalled':
      return S.incoming;
    case 'cleared':
      return S.allClear;
    case 'doorOpened':
    case 'doorShut':
      return S.door;
    case 'switched':
      return S.lever;
    case 'locked':
      return S.refuse;
    case 'wallBroke':
    case 'patched':
      return S.crumble;
    case 'strike':
      return S.nuke;
    case 'killed':
      return ACTORS[event.kind].group === 'boss' ? S.triumph : undefined;
    case 'called':
    case 'opened':
    case 'beamed':
    case 'ray':
    case 'scored':
      return undefined;
    default:
      return HERO_SOUNDS[event.type];
  }
}

/** Where a sound at a point of the level seems to come from. */
export function voicingAt(
  { left, top, width, height }: Area,
  x: number,
  y: number,
): Required<Omit<Voicing, 'semitones'>> {
  const outside = Math.max(0, left - x, x - left - width, top - y, y - top - height);
  return {
    pan: clamp((x - left) / (width / 2) - 1, -1, 1) * WIDEST_PAN,
    volume: Math.max(0, 1 - outside / EARSHOT_PIXELS) ** 2,
  };
}

/** Plays a match's sounds and its music. */
export class Foley {
  private readonly sound: Sound;
  private streak = 0;
  private lastTreatAt = -Infinity;
  private lastRumbleAt = -Infinity;
  private wasBulletTime = false;

  constructor(sound: Sound) {
    this.sound = sound;
    sound.prepare([...Object.values(S), ...Object.values(WEAPON_SOUNDS), ...BOSS_EFFECTS]);
  }

  /** `sights` has one for each pane of the screen, and a sound is heard from the nearest. */
  play(moment: Moment, sights = [moment.sight]): void {
    const { events, seat, seconds } = moment;
    const heardAt = (x: number, y: number) =>
      sights.map((sight) => voicingAt(sight, x, y)).reduce((a, b) => ((b.volume ?? 1) > (a.volume ?? 1) ? b : a));
    const { state } = moment.view;
    this.sound.music(
      state.outcome === 'playing' ? TUNE_SCORES[state.cheats & Cheat.Cool ? 'cool' : state.music] : null,
    );
    if (state.isBulletTime !== this.wasBulletTime) this.sound.play(state.isBulletTime ? S.slowDown : S.speedUp);
    this.wasBulletTime = state.isBulletTime;
    if (state.quakeTicks > 0 && seconds > this.lastRumbleAt + RUMBLE_SECONDS) {
      this.lastRumbleAt = seconds;
      this.sound.play(S.rumble);
    }
    for (const { x, y } of hintsIn(moment)) this.sound.play(S.touch, heardAt(x, y));
    for (const event of events) {
      const effect = soundOf(event, seat);
      // A minelayer charges too, but only the BFG hums.
      if (!effect || (event.type === 'charging' && state.heroes[event.seat]?.weapon !== 'bfg')) continue;
      const { x, y } = inPixels(event);
      const voicing: Voicing = EVERYWHERE.has(event.type) ? {} : heardAt(x, y);
      if (state.isBulletTime) voicing.semitones = BULLET_TIME_SEMITONES;
      if (effect === S.treat) voicing.semitones = this.climb(seconds);
      if (effect === S.letter) voicing.semitones = PENTATONIC[state.letters.length - 1];
      this.sound.play(effect, voicing);
    }
  }

  /** Treats taken one after another go up a scale. */
  private climb(seconds: number): number | undefined {
    this.streak = seconds - this.lastTreatAt < STREAK_SECONDS ? Math.min(PENTATONIC.length - 1, this.streak + 1) : 0;
    this.lastTreatAt = seconds;
    return PENTATONIC[this.streak];
  }
}
