import type { Controls } from '#shared/engine/input.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { WormTypes } from '#shared/games/worminator/state.ts';
import type { Controller } from '../../../input/controller.ts';
import { useDevice } from '../../../input/device.ts';
import type { Frame, LocalPlayer, Scene, SceneHost } from '../../contract.ts';
import { ExpeditionCues } from '../expedition/cues.ts';
import { Messages } from '../hud/messages.ts';
import { type LiveReadout, liveReadoutOf, type Readout, readoutOf } from '../hud/readout.ts';
import type { Landscape } from '../scenery/landscape.ts';
import { Foley } from '../sound/foley.ts';
import { ArtPreloader } from './art-preloader.ts';
import { Diorama } from './diorama.ts';
import { FrameRate } from './frame-rate.ts';
import { Hands, type Panels } from './hands.ts';
import { isHeroHigh, type Layout, layoutOf } from './layout.ts';
import { badgeIn, type Moment, seatsIn, sectorOf } from './moment.ts';
import { frameIn, type Pane, panesFor, shouldSplit } from './panes.ts';
import { Screen } from './screen.ts';
import { Tags } from './tags.ts';
import { Traces } from './traces.ts';

/** The picture and the name tags that are kept for a pane. */
interface Viewpoint {
  diorama: Diorama;
  tags: Tags;
}

/** A pane as it is in this frame. `zoom` is device pixels to one of the art's. */
interface Shot extends Viewpoint {
  pane: Pane;
  moment: Moment;
  zoom: number;
}

/** Joins a match's picture to the page: its screen, its speakers, its HUD and the players' hands. */
export class WormScene implements Scene<WormTypes, Readout, LiveReadout> {
  private readonly host: SceneHost;
  private readonly screen: Screen;
  private readonly hands = new Map<Controller, Hands>();
  private readonly panels: Panels = { showsMap: false, showsStatistics: false };
  private readonly foley: Foley;
  private readonly cues: ExpeditionCues;
  private readonly frameRate = new FrameRate();
  private readonly preloader = new ArtPreloader();
  private sector: string | undefined;
  /** By their panes' seats. */
  private viewpoints = new Map<Pane['seat'], Viewpoint>();
  private landscape: Landscape | undefined;
  private messages = new Messages();
  private size = { width: 1, height: 1, pixelRatio: 1 };
  private isSplit = false;
  private isHeroHigh = false;
  private traces = new Traces();
  private seconds = 0;

  constructor(host: SceneHost) {
    this.host = host;
    this.screen = new Screen(host.renderer);
    this.foley = new Foley(host.sound);
    this.cues = new ExpeditionCues(host.sound);
    host.surface.classList.add('worm-surface');
  }

  resize(width: number, height: number, pixelRatio: number): void {
    this.size = { width, height, pixelRatio };
  }

  readControls({ controller }: LocalPlayer): Controls {
    return this.handsOf(controller).read();
  }

  draw(frame: Frame<WormTypes>): void {
    const startedAt = performance.now();
    this.enter(sectorOf(frame.view));
    const shots = this.advance(frame);
    const { moment, diorama } = shots[0] as Shot;
    this.isHeroHigh = !this.isSplit && isHeroHigh(moment, this.isHeroHigh);
    this.traces = diorama.traces;
    this.seconds = moment.seconds;
    this.fitHands(frame, shots);
    this.frameRate.count(frame.elapsedSeconds);
    this.foley.play(
      moment,
      shots.map((shot) => shot.moment.sight),
    );
    this.cues.play(moment);
    // A pane that has just opened takes its first frame for a seek, and nobody seeks at a shared screen.
    if (moment.isSeek && frame.locals.length < 2) this.messages = new Messages();
    this.messages.note(frame, frame.now / TICKS_PER_SECOND);
    if (this.isBlank || this.isSplit) this.screen.blank();
    if (!this.isBlank) for (const shot of shots) this.show(shot);
    for (const shot of shots) this.preloader.work(diorama.landscape, shot.moment, startedAt);
  }

  get isBlank(): boolean {
    return !this.preloader.isReady;
  }

  hud(frame: Frame<WormTypes>): Readout {
    const { panels, messages, layout, isHeroHigh } = this;
    return readoutOf(frame, {
      zoom: layout.dot,
      isCompact: layout.isCompact,
      isTouch: useDevice.getState() === 'touch',
      isHeroHigh,
      ...panels,
      framesPerSecond: this.frameRate.perSecond,
      messages,
    });
  }

  live(frame: Frame<WormTypes>): LiveReadout {
    return liveReadoutOf(frame, this.traces, this.seconds);
  }

  dispose(): void {
    for (const part of [this.screen, ...this.hands.values()]) part.dispose();
    for (const { tags } of this.viewpoints.values()) tags.dispose();
    this.host.surface.classList.remove('worm-surface');
  }

  /** A new sector has its own tiles and enemies, so its picture is built afresh. */
  private enter(sector: string): void {
    if (sector === this.sector) return;
    this.sector = sector;
    for (const { tags } of this.viewpoints.values()) tags.dispose();
    this.viewpoints.clear();
    this.landscape = undefined;
    this.preloader.enterSector();
  }

  private panesOf(frame: Frame<WormTypes>): Pane[] {
    const { layout } = this;
    const area = { left: 0, top: 0, width: this.size.width, height: this.size.height };
    this.isSplit = shouldSplit(frame, layout.lens, this.isSplit);
    return this.isSplit
      ? panesFor(seatsIn(frame), layout, area)
      : [{ seat: null, area, zoom: layout.zoom, lens: layout.lens }];
  }

  /** Opens and closes panes as the players part and meet, and moves each one's picture on to this frame. */
  private advance(frame: Frame<WormTypes>): Shot[] {
    const before = this.viewpoints;
    this.viewpoints = new Map();
    const shots = this.panesOf(frame).map((pane) => {
      const viewpoint = before.get(pane.seat) ?? {
        diorama: new Diorama(frame.view, this.landscape),
        tags: new Tags(this.host.surface),
      };
      this.viewpoints.set(pane.seat, viewpoint);
      this.landscape = viewpoint.diorama.landscape;
      const moment = viewpoint.diorama.advance(frameIn(pane, frame), pane.lens);
      return { ...viewpoint, pane, moment, zoom: pane.zoom / moment.pull };
    });
    for (const [seat, { tags }] of before) if (!this.viewpoints.has(seat)) tags.dispose();
    return shots;
  }

  private handsOf(controller: Controller): Hands {
    const hands = this.hands.get(controller) ?? new Hands(this.host, controller, this.panels);
    this.hands.set(controller, hands);
    return hands;
  }

  private fitHands({ locals }: Frame<WormTypes>, shots: readonly Shot[]): void {
    const { pixelRatio } = this.size;
    for (const { seat, controller } of locals) {
      const { pane, moment, zoom } = shots.find((shot) => shot.pane.seat === seat) ?? (shots[0] as Shot);
      const corner = { x: pane.area.left / pixelRatio, y: pane.area.top / pixelRatio };
      this.handsOf(controller).follow(moment, seat, zoom / pixelRatio, corner);
    }
    for (const [controller, hands] of this.hands) {
      if (locals.some((player) => player.controller === controller)) continue;
      hands.dispose();
      this.hands.delete(controller);
    }
  }

  private show({ pane, diorama, tags, moment, zoom }: Shot): void {
    const { showsMap } = this.panels;
    this.screen.show(moment.sight, zoom, pane.area, (layers) => {
      diorama.paint(layers, moment);
      if (showsMap) diorama.paintAutomap(layers, moment);
    });
    tags.confine(pane.area, this.size.pixelRatio, pane.seat === null ? null : badgeIn(moment, pane.seat));
    tags.show(moment, zoom / this.size.pixelRatio, showsMap);
  }

  private get layout(): Layout {
    const { width, height, pixelRatio } = this.size;
    return layoutOf(width, height, pixelRatio, useDevice.getState() === 'touch');
  }
}
