import { deepEqual } from 'fast-equals';
import type { Sound } from '../audio/sound.ts';
import type { Frame, GameClient, Ghost, LocalPlayer, MatchHost, Occupant } from '../games/contract.ts';
import type { Session } from '../net/sessions/session.ts';
import { borrowRenderer } from '../render/renderer.ts';
import { QUALITY, settingOf } from '../settings.ts';

/** The first picture waits for its shaders. The browser has shown it by the time that it has asked for two more. */
const PICTURES_UNTIL_SHOWN = 3;

/** A recorded run as it stood at the same point as the match beside it. */
export type GhostRun = (beside: Pick<Frame, 'now' | 'view' | 'seat'>) => Ghost;

/** What the page tells the frame loop, which asks afresh for each frame. */
export interface Direction {
  session: Session;
  shownSeat: number;
  /** Those who play at this screen, in the order of the session's seats. Nobody does in a replay. */
  locals?: readonly LocalPlayer[];
  isInControl: boolean;
  occupants: readonly Occupant[];
  ghost?: GhostRun | null;
  /** The match is only a backdrop, so its effects and its music are not heard. */
  isSilent?: boolean;
}

interface FrameLoopOptions {
  surface: HTMLElement;
  client: GameClient;
  host: MatchHost;
  sound: Sound;
  direction(): Direction;
  onHud(hud: unknown): void;
  /** Called in every frame, before `onHud`. */
  onLive?(values: unknown): void;
  onGhost?(ghost: Ghost | null): void;
  /** Called once, when the player can see the match. */
  onShown?(): void;
  onMenu(): void;
  onError(error: unknown): void;
}

/** Draws a game's scene into `surface`, once for each display frame, until the returned function is called. */
export function runFrameLoop(options: FrameLoopOptions): () => void {
  const { surface, client, host, sound, direction, onHud, onShown, onMenu, onError } = options;
  const renderer = borrowRenderer();
  surface.append(renderer.domElement);
  const scene = client.createScene({
    ...host,
    renderer,
    surface,
    sound: {
      prepare: (effects) => sound.prepare(effects),
      play: (effect, voicing) => direction().isSilent || sound.play(effect, voicing),
      music: (tune) => direction().isSilent || sound.music(tune),
    },
    openMenu: onMenu,
    act(action, value, seat) {
      if (direction().isInControl) host.act(action, value, seat);
    },
  });
  // Asking the surface in each frame would make the browser lay the page out again there and then.
  let room = { width: surface.clientWidth, height: surface.clientHeight };
  const observer = new ResizeObserver(() => {
    room = { width: surface.clientWidth, height: surface.clientHeight };
  });
  observer.observe(surface);
  let size = '';
  let hud: unknown;
  let lastMs: number | undefined;
  let picturesDrawn = 0;

  function fitSurface(): void {
    const pixelRatio = devicePixelRatio / (settingOf(QUALITY) === 0 ? 1 : 2);
    const width = Math.max(1, Math.round(room.width * pixelRatio));
    const height = Math.max(1, Math.round(room.height * pixelRatio));
    if (size === `${width}x${height}@${pixelRatio}`) return;
    size = `${width}x${height}@${pixelRatio}`;
    renderer.setSize(width, height, false);
    scene.resize(width, height, pixelRatio);
  }

  function drawFrame(localMs: number): void {
    const { session, shownSeat, locals = [], isInControl, occupants, ghost: ghostRun } = direction();
    fitSurface();
    const controls = isInControl ? locals.map((player) => scene.readControls?.(player)) : [];
    const moment = session.advance(localMs, controls, shownSeat);
    const elapsedSeconds = (localMs - (lastMs ?? localMs)) / 1000;
    lastMs = localMs;
    if (!moment) return;

    const isOwnSeat = shownSeat === session.seat;
    const ghost = ghostRun?.({ now: moment.now, view: moment.view, seat: shownSeat }) ?? null;
    options.onGhost?.(ghost);
    const frame: Frame = {
      ...moment,
      elapsedSeconds,
      seat: shownSeat,
      isOwnSeat,
      locals,
      isInControl,
      occupants,
      ghost,
    };
    scene.draw(frame);
    if (!scene.isBlank && ++picturesDrawn === PICTURES_UNTIL_SHOWN) onShown?.();
    options.onLive?.(scene.live?.(frame));
    const nextHud = scene.hud(frame);
    if (deepEqual(hud, nextHud)) return;
    hud = nextHud;
    onHud(hud);
  }

  fitSurface();
  renderer.setAnimationLoop((localMs) => {
    try {
      drawFrame(localMs);
    } catch (error) {
      onError(error);
    }
  });
  return () => {
    renderer.setAnimationLoop(null);
    observer.disconnect();
    scene.dispose();
    renderer.domElement.remove();
    sound.music(null);
  };
}
