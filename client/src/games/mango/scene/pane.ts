import type { Player } from '#shared/games/mango/state.ts';
import { facingOf } from '#shared/games/mango/status.ts';
import type { Controller } from '../../../input/controller.ts';
import { QUALITY, settingOf } from '../../../settings.ts';
import { addDiv } from '../../../ui/elements.ts';
import type { SceneHost } from '../../contract.ts';
import { MazeMap } from '../hud/maze-map.ts';
import { describePane, type PaneModel } from '../hud/model.ts';
import { Notices } from '../hud/notices.ts';
import { Overlay } from '../hud/overlay.ts';
import { Hands } from '../input/hands.ts';
import { ViewButton } from '../preferences.ts';
import { Atmosphere } from './atmosphere.ts';
import { type Creature, Creatures } from './creatures.ts';
import { type Fall, fallOf } from './fall.ts';
import { drawnPointOf, type MangoFrame, radiansOf, type Shot } from './shot.ts';
import { Sight } from './sight.ts';
import { type Part, styleOfPart } from './split.ts';
import { findThreats, type Threat } from './threats.ts';
import { ViewChoice } from './view-choice.ts';
import { Viewpoint } from './viewpoint.ts';
import type { ViewId } from './views.ts';

/** What one player sees in one frame. */
export interface Look {
  pane: Pane;
  shot: Shot;
  creatures: readonly Creature[];
  /** Nearest first. */
  threats: readonly Threat[];
  /** Set while the player lies caught. */
  fall: Fall | null;
}

/** A seat that has only just joined may not be in the state yet. */
function playerIn({ view }: MangoFrame, seat: number): Player {
  return view.state.players[seat] ?? (view.state.players[0] as Player);
}

/** One player's part of the screen, with their hands, their camera and their map. A watcher has one too. */
export class Pane {
  readonly viewpoint = new Viewpoint();
  readonly atmosphere = new Atmosphere();
  readonly hands: Hands;
  readonly overlay: Overlay;
  part: Part = { left: 0, top: 0, width: 1, height: 1 };
  private readonly controller: Controller;
  private readonly root: HTMLElement;
  private readonly map: MazeMap;
  private readonly sight = new Sight();
  private readonly creatures = new Creatures();
  private readonly notices = new Notices();
  private readonly choice = new ViewChoice();
  private seat = 0;
  private view: ViewId = 'above';
  private fall: Fall | null = null;
  private isViewTapped = false;

  constructor(host: SceneHost, controller: Controller) {
    this.controller = controller;
    this.hands = new Hands(host, controller);
    this.root = addDiv(host.surface, 'mango-pane');
    this.overlay = new Overlay(this.root, this.viewpoint);
    this.map = new MazeMap(this.root);
  }

  /** For the HUD's button. It is always the same function, so it never makes the HUD render. */
  readonly changeView = (): void => {
    this.isViewTapped = true;
  };

  /** `screen` is in CSS pixels. */
  place(part: Part, screen: { width: number; height: number }): void {
    this.part = part;
    Object.assign(this.root.style, styleOfPart(part));
    for (const sized of [this.overlay, this.viewpoint]) {
      sized.resize(screen.width * part.width, screen.height * part.height);
    }
  }

  /** Moves the camera and the HUD on to a frame, and says what is to be drawn. */
  look(frame: MangoFrame, seat: number, seconds: number): Look {
    const { viewpoint, atmosphere, hands } = this;
    const me = playerIn(frame, seat);
    this.noteFall(frame, me, seat !== this.seat);
    this.seat = seat;
    const isViewChanged = hands.takePress(ViewButton.NextView) || this.isViewTapped;
    this.isViewTapped = false;
    this.view = this.choice.update(frame, me, isViewChanged);
    hands.follow(frame, me, this.view, viewpoint.isMirrored);

    const shot = this.shoot(frame, me, seconds);
    const { fall } = this;
    const { isMurky } = atmosphere;
    if (this.root.dataset.view !== shot.view) this.root.dataset.view = shot.view;
    const creatures = this.creatures.list(frame, me);
    const threats = findThreats(shot, creatures);
    this.notices.update(shot, fall, isViewChanged ? this.view : null);
    this.overlay.draw(shot, { creatures, threats, isMurky, hasFallen: fall !== null });
    this.map.draw(shot, creatures, hands.takePress(ViewButton.Map), isMurky || !viewpoint.showsWholeMaze);
    return { pane: this, shot, creatures, threats, fall };
  }

  describe(frame: MangoFrame): PaneModel {
    const { part, view, changeView, hands } = this;
    const me = playerIn(frame, this.seat);
    return {
      ...describePane(frame, me),
      part,
      view,
      changeView,
      hasKeys: this.controller.hasKeys,
      hasMinimap: this.map.isInCorner,
      chosenSlot: hands.chosenSlot,
      notice: this.notices.current(frame, this.seat, hands.wantsPointer),
    };
  }

  dispose(): void {
    this.hands.dispose();
    this.map.dispose();
    this.root.remove();
  }

  private noteFall(frame: MangoFrame, me: Player, isNewSeat: boolean): void {
    if (me.backAt === null || isNewSeat) this.fall = null;
    for (const event of frame.events) {
      if (event.type === 'caught' && event.seat === me.seat) this.fall = fallOf(frame, event);
    }
  }

  /** A player who is caught in the first person steps out of their body, and looks at whoever did it. */
  private shoot(frame: MangoFrame, me: Player, seconds: number): Shot {
    const { viewpoint, atmosphere, sight, fall } = this;
    const { stage } = frame.view;
    const view = fall && this.view === 'firstPerson' ? 'behind' : this.view;
    const eye = drawnPointOf(frame, me.seat, me);
    const gaze = frame.locals.length > 0 && !fall ? this.hands.gaze : null;
    viewpoint.follow(frame, { me, eye, view, gaze, heldYaw: fall?.heading ?? null, seconds });
    atmosphere.update(frame, me, view);
    const { camera, yaw, isMirrored } = viewpoint;
    sight.survey(stage, camera, eye, atmosphere.range.to);
    if (view === 'firstPerson') sight.lookAlongFloor(stage, camera.position, yaw);
    const facing = view === 'above' || fall ? radiansOf(facingOf(me)) : yaw;
    return {
      frame,
      me,
      eye,
      view,
      yaw,
      facing,
      isMirrored,
      inSight: sight,
      isSharp: settingOf(QUALITY) === 0,
      seconds,
    };
  }
}
