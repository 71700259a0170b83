import { Bomb } from 'pixelarticons/react/Bomb';
import { Clock } from 'pixelarticons/react/Clock';
import { Flag } from 'pixelarticons/react/Flag';
import type { CSSProperties, MouseEvent } from 'react';
import type { MatchHost } from '../../contract.ts';
import { ICE } from '../art/colours.ts';
import { useFlagMode } from '../preferences.ts';
import './hud.css';
import { Lanes } from './Lanes.tsx';
import type { HudModel } from './model.ts';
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
    >
      <div className="minefield-cabinet">
        <header className="minefield-marquee">
          <h2>{title}</h2>
          <p role="status">{message?.text}</p>
        </header>
        {minesLeft === null ? <p className="minefield-curtain">{hud.curtain}</p> : <ScrollMarks {...placement} />}
        <Console hud={hud} host={host} />
      </div>
      {lanes.length > 0 && <Lanes lanes={lanes} />}
      <p className="only-for-readers" aria-live="polite">
        {hud.spoken}
      </p>
    </div>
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

function Console({ hud: { mood, minesLeft, clock, speed, canRestart, isTryAtStake, isOwnSeat }, host }: HudProps) {
  const isFlagMode = useFlagMode();
  const rightClick = `Right click: ${isTryAtStake ? 'menu' : 'leave'}.`;
  const hasTouch = navigator.maxTouchPoints > 0;
  return (
    <div className="minefield-console">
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
      {speed !== null && (
        <div className="minefield-readout digits" data-readout="speed">
          <small>3BV/s</small>
          {speed}
        </div>
      )}
      {hasTouch && isOwnSeat && (
        <button
          type="button"
          className="button square"
          aria-label="Tap to flag"
          aria-pressed={isFlagMode}
          onMouseDown={keepFocusOff}
          onClick={() => useFlagMode.setState(!isFlagMode, true)}
        >
          <Flag />
        </button>
      )}
    </div>
  );
}
