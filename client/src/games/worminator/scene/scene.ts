import type { Controls } from '#shared/engine/input.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import { useDevice } from '../../../input/device.ts';
import type { Frame, Scene, SceneHost } from '../../contract.ts';
import { Messages } from '../hud/messages.ts';
import { type LiveReadout, liveReadoutOf, type Readout, readoutOf } from '../hud/readout.ts';
import { Foley } from '../sound/foley.ts';
import { ArtPreloader } from './art-preloader.ts';
import { Diorama } from './diorama.ts';
import { FrameRate } from './frame-rate.ts';
import { Hands } from './hands.ts';
import { isHeroHigh, type Layout, layoutOf } from './layout.ts';
import type { Moment } from './moment.ts';
import { Screen } from './screen.ts';
import { Tags } from './tags.ts';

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
  private size = { width: 1, height: 1, pixelRatio: 1 };
  private isHeroHigh = false;
  private seconds = 0;

  constructor(host: SceneHost) {
    this.screen = new Screen(host.renderer);
    this.tags = new Tags(host.surface);
    this.hands = new Hands(host);
    this.foley = new Foley(host.sound);
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.size = { width, height, pixelRatio };
  }

  readControls(): Controls {
    return this.hands.read();
  }

  draw(frame: Frame<WormTypes>): void {
    const startedAt = performance.now();
    const diorama = this.dioramaFor(frame);
    const { layout } = this;
    const moment = diorama.advance(frame, layout.lens);
    const zoom = layout.zoom / moment.pull;
    this.isHeroHigh = isHeroHigh(moment, this.isHeroHigh);
    this.seconds = moment.seconds;
    this.hands.follow(moment, moment.seat, zoom / this.size.pixelRatio);
    this.frameRate.count(frame.elapsedSeconds);
    this.foley.play(moment);
    if (moment.isSeek) this.messages = new Messages();
    this.messages.note(frame, frame.now / TICKS_PER_SECOND);
    if (this.preloader.isReady) this.show(diorama, moment, zoom);
    else this.screen.blank();
    this.preloader.work(diorama.landscape, moment, startedAt);
  }

  get isBlank(): boolean {
    return !this.preloader.isReady;
  }

  hud(frame: Frame<WormTypes>): Readout {
    const { hands, messages, layout, isHeroHigh } = this;
    return readoutOf(frame, {
      zoom: layout.dot,
      isCompact: layout.isCompact,
      isTouch: useDevice.getState() === 'touch',
      isHeroHigh,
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

  private show(diorama: Diorama, moment: Moment, zoom: number): void {
    this.screen.show(moment.sight, zoom, this.size.height, (layers) => {
      diorama.paint(layers, moment);
      if (this.hands.showsMap) diorama.paintAutomap(layers, moment);
    });
    this.tags.show(moment, zoom / this.size.pixelRatio, this.hands.showsMap);
  }

  private get layout(): Layout {
    const { width, height, pixelRatio } = this.size;
    return layoutOf(width, height, pixelRatio, useDevice.getState() === 'touch');
  }
}
