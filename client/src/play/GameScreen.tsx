import { Menu } from 'pixelarticons/react/Menu';
import { type ReactNode, type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from 'react';
import { createStore } from 'zustand';
import { sound } from '../audio/speakers.ts';
import { accentOf } from '../games/accent.ts';
import type { GameClient, Ghost, MatchHost } from '../games/contract.ts';
import { GameHud, HudContext, type HudStore, OwnMenu } from './GameHud.tsx';
import { GameMenu, type MenuTab } from './GameMenu.tsx';
import { GhostGap } from './GhostGap.tsx';
import './play.css';
import { type Direction, runFrameLoop } from './frame-loop.ts';
import { playsAlone } from './saves.ts';
import { useMenuActions } from './use-menu-actions.ts';
import { useWakeLock } from './use-wake-lock.ts';

export interface MenuHandle {
  open(): void;
}

interface GameScreenProps extends Direction {
  game: string;
  client: GameClient;
  /** The same object for as long as the match lasts. */
  host: MatchHost;
  menuRef?: Ref<MenuHandle>;
  /** Buttons for the menu, beside Resume. */
  menuActions: ReactNode;
  onMenuToggle?(isOpen: boolean): void;
  /** The first picture is on the screen, so the clock may start. */
  onShown?(): void;
  /** Opening the menu stops the match just now, so hiding the tab opens it. */
  canPause?: boolean;
  /** The menu has no page of saves, even for someone who plays alone. */
  hidesSaves?: boolean;
  /** One more page of the menu. */
  menuTab?: MenuTab;
  /** The match has been paused from elsewhere, so the menu opens to offer Resume. */
  isPaused?: boolean;
  /** Shown on the menu's button. */
  pingMs?: number;
  /** Lies over the HUD. */
  children?: ReactNode;
}

/** One match on the whole screen: its scene, its HUD and the menu. Give each match its own `key`. */
export function GameScreen({
  game,
  client,
  host,
  menuRef,
  menuActions,
  onMenuToggle,
  onShown,
  canPause,
  hidesSaves,
  menuTab,
  isPaused,
  pingMs,
  children,
  ...rest
}: GameScreenProps) {
  const surface = useRef<HTMLDivElement>(null);
  const [hudStore] = useState((): HudStore => createStore(() => null));
  const [live] = useState(() => createStore<unknown>(() => undefined));
  const [ghost] = useState(() => createStore<Ghost | null>(() => null));
  const [failure, setFailure] = useState<unknown>();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isInControl = rest.isInControl && !isMenuOpen;
  const choices = useMenuActions(client, { ...rest, isInControl });
  useWakeLock();

  function toggleMenu(isOpen: boolean): void {
    setMenuOpen(isOpen);
    onMenuToggle?.(isOpen);
  }
  useImperativeHandle(menuRef, () => ({ open: () => toggleMenu(true) }));
  const direction = useEffectEvent((): Direction => ({ ...rest, isInControl }));
  const onPointerFreed = useEffectEvent(() => isInControl && toggleMenu(true));
  const onFirstPicture = useEffectEvent(() => onShown?.());
  const pauseIfHidden = useEffectEvent(() => document.hidden && toggleMenu(true));
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.code !== 'Escape' || isMenuOpen) return;
    event.preventDefault(); // Or this same press would close the dialog again.
    toggleMenu(true);
  });

  useEffect(() => {
    const stop = runFrameLoop({
      surface: surface.current as HTMLElement,
      client,
      host,
      sound,
      direction,
      onHud: (shown) => hudStore.setState({ shown }),
      onLive: (values) => live.setState(values, true),
      onGhost: (shown) => ghost.setState(shown, true),
      onShown: onFirstPicture,
      onMenu: onPointerFreed,
      onError: setFailure,
    });
    addEventListener('keydown', onKeyDown);
    return () => {
      removeEventListener('keydown', onKeyDown);
      stop();
    };
  }, [client, host, hudStore, live, ghost]);

  useEffect(() => {
    if (!isInControl && document.pointerLockElement) document.exitPointerLock();
  }, [isInControl]);

  useEffect(() => {
    if (isPaused) setMenuOpen(true);
  }, [isPaused]);

  useEffect(() => {
    if (!canPause) return;
    pauseIfHidden();
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [canPause]);

  if (failure) throw failure;
  return (
    <main
      className="game-screen"
      style={accentOf(game)}
      data-game={game}
      data-in-control={isInControl}
      data-has-ghost={Boolean(rest.ghost)}
    >
      <div ref={surface} className="game-surface" />
      <div className="game-hud">
        <GameHud {...{ client, host, hudStore, live }} />
      </div>
      {rest.ghost && rest.isInControl && <GhostGap ghost={ghost} />}
      <HudContext value={hudStore}>{children}</HudContext>
      <button
        type="button"
        className="button square game-menu-button"
        aria-label="Menu"
        onClick={({ currentTarget }) => {
          currentTarget.blur(); // So that Space goes back to the game afterwards.
          toggleMenu(true);
        }}
      >
        <Menu />
        {pingMs !== undefined && <small>{pingMs} ms</small>}
      </button>
      {isMenuOpen && (
        <GameMenu
          game={game}
          client={client}
          host={host}
          actions={menuActions}
          extraTab={menuTab}
          hasSaves={!hidesSaves && Boolean(client.hasSaves) && playsAlone(host.kind)}
          onClose={() => toggleMenu(false)}
        >
          <OwnMenu {...{ client, host, hudStore, choices }} close={() => toggleMenu(false)} />
        </GameMenu>
      )}
    </main>
  );
}
