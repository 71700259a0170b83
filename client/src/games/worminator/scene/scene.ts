import type { Controls } from '#shared/engine/input.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import { useDevice } from '../../../input/device.ts';
import type { Frame, Scene, SceneHost } from '../../contract.ts';
import { Messages } from '../hud/messages.ts';
import { type LiveReadout, liveReadoutOf, type Readout, readoutOf, STATUS_BAR } from '../hud/readout.ts';
import { Foley } from '../sound/foley.ts';
import { ArtPreloader } from './art-preloader.ts';
import { Diorama } from './diorama.ts';
import { FrameRate } from './frame-rate.ts';
import { Hands } from './hands.ts';
import type { Moment } from './moment.ts';
import { Screen } from './screen.ts';
import { Tags } from './tags.ts';

/** In CSS pixels. On a phone held sideways, the thumbs are mostly off to the sides. */
const THUMBS = { upright: 220, sideways: 40 };

/** Joins a match's picture to the page: its screen, its speakers, its HUD and the player's hands. */
export class WormScene implements Scene<WormTypes, Readout, LiveReadout> {
  private readonly screen: Screen;
  private readonly hands: Hands;
  private readonly foley: Foley;
  private readonly tags: Tags;
  private readonly frameRate = new FrameRate();
  private readonly preloader = new ArtPreloader();
  private messages = new Messages();
  private diorama: Diorama | null = null;
  private pixelRatio = 1;
  private seconds = 0;

  constructor(host: SceneHost) {
    this.screen = new Screen(host.renderer);
    this.tags = new Tags(host.surface);
    this.hands = new Hands(host);
    this.foley = new Foley(host.sound);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.screen.resize(width, height);
    this.pixelRatio = pixelRatio;
  }

  readControls(): Controls {
    return this.hands.read();
  }

  draw(frame: Frame<WormTypes>): void {
    const startedAt = performance.now();
    const diorama = this.dioramaFor(frame);
    const { width, height } = this.screen;
    const moment = diorama.advance(frame, { width, height, coveredBelow: this.coveredBelow });
    this.seconds = moment.seconds;
    this.hands.follow(moment);
    this.frameRate.count(frame.elapsedSeconds);
    this.foley.play(moment);
    if (moment.isSeek) this.messages = new Messages();
    this.messages.note(frame, frame.now / TICKS_PER_SECOND);
    if (this.preloader.isReady) this.show(diorama, moment);
    else this.screen.blank();
    this.preloader.work(diorama.landscape, moment, startedAt);
  }

  get isBlank(): boolean {
    return !this.preloader.isReady;
  }

  hud(frame: Frame<WormTypes>): Readout {
    const { hands, messages } = this;
    return readoutOf(frame, {
      zoom: this.screen.zoom / this.pixelRatio,
      isCompact: this.isCompact,
      showsMap: hands.showsMap,
      showsStatistics: hands.showsStatistics,
      framesPerSecond: this.frameRate.perSecond,
      messages,
    });
  }

  live(frame: Frame<WormTypes>): LiveReadout {
    return liveReadoutOf(frame, this.dioramaFor(frame).traces, this.seconds);
  }

  dispose(): void {
    for (const part of [this.screen, this.hands, this.tags]) part.dispose();
  }

  private dioramaFor({ view }: Frame<WormTypes>): Diorama {
    this.diorama ??= new Diorama(view);
    return this.diorama;
  }

  private show(diorama: Diorama, moment: Moment): void {
    this.screen.show(moment.sight, (layers) => {
      diorama.paint(layers, moment);
      if (this.hands.showsMap) diorama.paintAutomap(layers, moment);
    });
    this.tags.show(moment, this.screen.zoom / this.pixelRatio, this.hands.showsMap);
  }

  /** The status bar moves to the top where it would not fit, or would lie under the player's thumbs. */
  private get isCompact(): boolean {
    return this.screen.width < STATUS_BAR.leastWidth || useDevice.getState() === 'touch';
  }

  /** In the art's pixels: how much of the bottom of the view the status bar or the player's thumbs hide. */
  private get coveredBelow(): number {
    if (!this.isCompact) return STATUS_BAR.height;
    const { width, height, zoom } = this.screen;
    const thumbs = useDevice.getState() === 'touch' ? THUMBS[height > width ? 'upright' : 'sideways'] : 0;
    return Math.round((thumbs * this.pixelRatio) / zoom);
  }
}
