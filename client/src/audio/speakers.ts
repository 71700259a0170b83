import { EFFECTS_VOLUME, MUSIC_VOLUME, settingOf, useSettings } from '../settings.ts';
import { Mixer } from './mixer.ts';
import { readTune, type Score } from './score.ts';
import type { Effect, Sound, Tune, Voicing } from './sound.ts';
import { Tracker } from './tracker.ts';

/** A beat's notes are taken early, one at a time, so that no frame pays for them all. */
const SCHEDULE = { everyMs: 25, aheadSeconds: 0.1, earlySeconds: 0.35 };
/** A finger counts as a gesture only as it lifts. Browsers have no event for a pad's press, so the menus send one. */
const GESTURES = ['mousedown', 'pointerup', 'keydown', 'gamepadpress'];

/** An iPhone's silent switch mutes a page unless it declares playback. That stops other music, so a muted one does not. */
function declareAudioSession(isAudible: boolean): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = isAudible ? 'playback' : 'ambient';
}

class Speakers implements Sound {
  private output: { context: AudioContext; mixer: Mixer } | null = null;
  private wanted: { tune: Tune; score: Score } | null = null;
  private tracker: Tracker | null = null;
  private unbuilt: Effect[] = [];

  play(effect: Effect, voicing?: Voicing): void {
    // A suspended context would save effects up, and play them all at once on waking.
    if (this.output?.context.state === 'running') this.output.mixer.play(effect, voicing);
  }

  prepare(effects: readonly Effect[]): void {
    this.unbuilt = [...effects];
  }

  music(tune: Tune | null): void {
    if (tune === (this.wanted?.tune ?? null)) return;
    this.wanted = tune && { tune, score: readTune(tune) };
    this.restartMusic();
  }

  /** ZzFX opens an audio context as it loads, which browsers allow only after a gesture. */
  async wake(): Promise<void> {
    const { ZZFX } = await import('zzfx');
    const context = ZZFX.audioContext;
    if (!this.output) this.connect(context, new Mixer(context, ZZFX));
    if (context.state !== 'running') await context.resume();
  }

  private connect(context: AudioContext, mixer: Mixer): void {
    this.output = { context, mixer };
    const followSettings = () => {
      mixer.setVolume('effects', settingOf(EFFECTS_VOLUME) / 100);
      mixer.setVolume('music', settingOf(MUSIC_VOLUME) / 100);
      declareAudioSession(settingOf(EFFECTS_VOLUME) + settingOf(MUSIC_VOLUME) > 0);
    };
    followSettings();
    useSettings.subscribe(followSettings);
    this.restartMusic();
    setInterval(() => {
      this.tracker?.scheduleUntil(context.currentTime + SCHEDULE.aheadSeconds);
      this.tracker?.scheduleOneBefore(context.currentTime + SCHEDULE.earlySeconds);
      const effect = this.unbuilt.shift();
      if (effect) mixer.bufferOf(effect);
    }, SCHEDULE.everyMs);
  }

  private restartMusic(): void {
    this.tracker?.fadeOut();
    this.tracker = this.output && this.wanted && new Tracker(this.output.mixer.music, this.wanted.score);
  }
}

const speakers = new Speakers();
for (const gesture of GESTURES) globalThis.addEventListener?.(gesture, () => speakers.wake(), { capture: true });

export const sound: Sound = speakers;
