import { Bomb } from 'pixelarticons/react/Bomb';
import { Clock } from 'pixelarticons/react/Clock';
import type { CSSProperties } from 'react';
import { formatValue } from '#shared/format.ts';
import { Action } from '#shared/games/minefield/moves.ts';
import { targetIn } from '#shared/games/minefield/rush/marking.ts';
import { type Device, useDevice } from '../../../input/device.ts';
import { useKeyName } from '../../../input/keymap.ts';
import { Button } from '../../../ui/Button.tsx';
import type { MatchHost } from '../../contract.ts';
import { ICE } from '../art/colours.ts';
import '../hud/hud.css';
import { Lanes } from '../hud/Lanes.tsx';
import '../hud/phone.css';
import { KEYMAP } from '../preferences.ts';
import type { Rect } from '../scene/viewport.ts';
import './hud.css';
import type { PuzzleModel, RushHudModel } from './model.ts';

interface HudProps {
  hud: RushHudModel;
  host: MatchHost;
}

const variablesOf = (rect: Rect) =>
  Object.fromEntries(Object.entries(rect).map(([name, px]) => [`--${name}`, `${px}px`]));

/** The same cabinet as for a whole board, with a caption in it beside the puzzle. */
export function RushHud({ hud, host }: HudProps) {
  const { shape, stage, title, message, puzzle, lanes } = hud;
  return (
    <div
      className="minefield-hud rush-hud"
      style={{ ...variablesOf(stage), '--ice': ICE } as CSSProperties}
      data-shape={shape}
      data-tone={message?.tone}
      data-board-hidden={puzzle === null}
      data-board-left={puzzle?.place.left}
      data-board-top={puzzle?.place.top}
      data-cell-size={puzzle?.cellSize}
      data-puzzle={puzzle?.index}
      data-phase={puzzle?.phase}
    >
      <div className="minefield-cabinet">
        <header className="minefield-marquee">
          <h2>{title}</h2>
          <p role="status">{message?.text}</p>
        </header>
        {puzzle ? (
          <div className="rush-stage">
            <Rings puzzle={puzzle} stage={stage} />
            <Caption {...puzzle} />
          </div>
        ) : (
          <p className="minefield-curtain">Watchers see no positions, since they could pass them on.</p>
        )}
        <Console hud={hud} host={host} />
      </div>
      {lanes.length > 0 && <Lanes lanes={lanes} />}
      <p className="only-for-readers" aria-live="polite">
        {hud.spoken}
      </p>
    </div>
  );
}

/** It lies exactly over the puzzle. */
function Rings({ puzzle: { place, cellSize, columns, rings }, stage }: { puzzle: PuzzleModel; stage: Rect }) {
  return (
    <div className="rush-rings" style={{ ...place, left: place.left - stage.left, top: place.top - stage.top }}>
      {rings.map(({ cell, kind }) => (
        <div
          key={cell}
          data-ring={kind}
          style={{
            left: (cell % columns) * cellSize,
            top: Math.floor(cell / columns) * cellSize,
            width: cellSize,
            height: cellSize,
          }}
        />
      ))}
    </div>
  );
}

function useHints(): Record<'open' | 'flag', string> {
  const [openKey, flagKey] = [useKeyName(KEYMAP, 'open'), useKeyName(KEYMAP, 'flag')];
  const hints: Record<Device, [open: string, flag: string]> = {
    keyboard: [`Click or ${openKey}`, `Right click or ${flagKey}`],
    gamepad: ['A', 'B'],
    touch: ['A tap', 'A flick or a hold'],
  };
  const [open, flag] = hints[useDevice()];
  return { open: `${open} opens a safe cell.`, flag: `${flag} flags a mine.` };
}

function Caption({ caption, marksMade, marksNeeded, minesLeft }: PuzzleModel) {
  const { open, flag } = useHints();
  return (
    <div className="rush-caption">
      <header>
        <h3>{caption.title}</h3>
        {minesLeft !== null && (
          <span className="rush-count digits" data-readout="mines">
            <Bomb role="img" aria-label="Mines" /> {minesLeft} left
          </span>
        )}
      </header>
      <p aria-live="polite">{caption.text.replace('{open}', open).replace('{flag}', flag)}</p>
      <div className="rush-pips" role="img" aria-label={`${marksMade} of ${marksNeeded} marks made`}>
        {Array.from({ length: marksNeeded }, (_, order) => order).map((order) => (
          <span key={order} data-made={order < marksMade} />
        ))}
      </div>
    </div>
  );
}

function Console({ hud: { score, puzzle, canRetry }, host }: HudProps) {
  return (
    <div className="minefield-console">
      {score && (
        <div className="minefield-readout digits" data-readout="time">
          <Clock role="img" aria-label="Time left" />
          {score.clock}
        </div>
      )}
      {score && puzzle && (
        <>
          <div className="minefield-readout digits" data-readout="points">
            <span className="only-for-readers">Points:</span>
            {formatValue(score.points, 'count')}
          </div>
          <div className="minefield-readout digits" data-readout="multiplier" data-multiplier={score.multiplier}>
            ×{score.multiplier}
            <span style={{ width: `${100 * score.share}%` }} />
          </div>
        </>
      )}
      {canRetry && puzzle && (
        <Button isPrimary onClick={() => host.act(Action.Reveal, targetIn(puzzle.index, 0))}>
          Try again
        </Button>
      )}
      {!score && puzzle?.phase === 'open' && <p className="muted">{puzzle.marksNeeded - puzzle.marksMade} to mark</p>}
    </div>
  );
}
