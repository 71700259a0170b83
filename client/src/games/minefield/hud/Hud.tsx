import { Bomb } from 'pixelarticons/react/Bomb';
import { Clock } from 'pixelarticons/react/Clock';
import { Flag } from 'pixelarticons/react/Flag';
import { Target } from 'pixelarticons/react/Target';
import type { CSSProperties, MouseEvent, ReactNode } from 'react';
import type { MatchHost } from '../../contract.ts';
import { ICE } from '../art/colours.ts';
import { useFlagMode, usePointMode } from '../preferences.ts';
import { Gallery } from './Gallery.tsx';
import './hud.css';
import { Lanes } from './Lanes.tsx';
import { Markers } from './Markers.tsx';
import type { HudModel } from './model.ts';
import './phone.css';
import type { Placement } from './placement.ts';
import { Smiley } from './Smiley.tsx';

interface HudProps {
  hud: HudModel;
  host: MatchHost;
}

/** A cabinet round the board: a marquee above it, a console below, and the rivals at its side. */
export function Hud({ hud, host }: HudProps) {
  const { placement, title, message, lanes, minesLeft } = hud;
  const { window, board, cellSize, shape } = placement;
  const variables = Object.entries(window).map(([name, pixels]) => [`--${name}`, `${pixels}px`]);
  return (
    <div
      className="minefield-hud"
      style={{ ...Object.fromEntries(variables), '--ice': ICE } as CSSProperties}
      data-shape={shape}
      data-tone={message?.tone}
      data-board-hidden={minesLeft === null}
      data-board-left={board.left}
      data-board-top={board.top}
      data-cell-size={cellSize}
      data-turned-width={placement.isTurned ? board.width : undefined}
    >
      <div className="minefield-cabinet">
        <header className="minefield-marquee">
          <h2>{title}</h2>
          <p role="status">{message?.text}</p>
          {shape !== 'wide' && !message && <Speed hud={hud} />}
        </header>
        <Overlay hud={hud} />
        <Console hud={hud} host={host} />
      </div>
      {lanes.length > 0 && <Lanes lanes={lanes} columns={placement.laneColumns} />}
      <p className="only-for-readers" aria-live="polite">
        {hud.spoken}
      </p>
    </div>
  );
}

/** What lies on the board's window, or takes its place. */
function Overlay({ hud: { minesLeft, curtain, gallery, markers, placement } }: { hud: HudModel }) {
  if (minesLeft === null) return <p className="minefield-curtain">{curtain}</p>;
  if (gallery) return <Gallery gallery={gallery} room={placement.window} />;
  return (
    <>
      <ScrollMarks {...placement} />
      <Markers markers={markers} placement={placement} />
    </>
  );
}

/** On the frame, they show which part of a large board is in the window. */
function ScrollMarks({ window, board }: Placement) {
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  const across = { left: share(window.left - board.left, board.width), width: share(window.width, board.width) };
  const down = { top: share(window.top - board.top, board.height), height: share(window.height, board.height) };
  return (
    <>
      {board.width > window.width && <div className="minefield-scroll across" style={across} />}
      {board.height > window.height && <div className="minefield-scroll down" style={down} />}
    </>
  );
}

/** Or the keys that play the board would press the button again. */
const keepFocusOff = (event: MouseEvent) => event.preventDefault();

/** A button that changes what a tap or a click on the board does. */
function ModeButton({ label, useMode, children }: { label: string; useMode: typeof useFlagMode; children: ReactNode }) {
  const isOn = useMode();
  return (
    <button
      type="button"
      className="button square"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onMouseDown={keepFocusOff}
      onClick={() => useMode.setState(!isOn, true)}
    >
      {children}
    </button>
  );
}

/** A phone's console has no room for this, so there it is in the marquee. A team's figure would be nobody's own. */
function Speed({ hud: { speed, canPoint } }: { hud: HudModel }) {
  if (speed === null || canPoint) return null;
  return (
    <div className="minefield-readout digits" data-readout="speed">
      <small>3BV/s</small>
      {speed}
    </div>
  );
}

function Console({ hud, host }: HudProps) {
  const { mood, minesLeft, clock, placement, canRestart, canPoint, isTryAtStake, isOwnSeat } = hud;
  const rightClick = `Right click: ${isTryAtStake ? 'menu' : 'leave'}.`;
  const hasTouch = navigator.maxTouchPoints > 0;
  return (
    <div className="minefield-console" data-is-full={canPoint && hasTouch}>
      <button
        type="button"
        className="button square"
        aria-label={canRestart ? 'New game' : 'Leave'}
        title={canRestart ? `Left click: new game. ${rightClick}` : rightClick}
        onMouseDown={keepFocusOff}
        onClick={({ detail }) => (canRestart ? host.restart() : detail === 0 && host.quit())}
        onContextMenu={(event) => {
          event.preventDefault();
          host.quit();
        }}
      >
        <Smiley mood={mood} />
      </button>
      {minesLeft !== null && (
        <div className="minefield-readout digits" data-readout="mines">
          <Bomb role="img" aria-label="Mines left" />
          {minesLeft}
        </div>
      )}
      <div className="minefield-readout digits" data-readout="clock">
        <Clock role="img" aria-label="Seconds" />
        {clock}
      </div>
      {placement.shape === 'wide' && <Speed hud={hud} />}
      {canPoint && (
        <ModeButton label="Point at a cell" useMode={usePointMode}>
          <Target />
        </ModeButton>
      )}
      {hasTouch && isOwnSeat && (
        <ModeButton label="Tap to flag" useMode={useFlagMode}>
          <Flag />
        </ModeButton>
      )}
    </div>
  );
}
