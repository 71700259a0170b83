import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { MouseButtons } from '#client/games/minefield/input/mouse-buttons.ts';
import type { ActionInput } from '#shared/engine/input.ts';
import { boardFrom, type Coordinates } from '#shared/games/minefield/coordinates.ts';
import { cellAt, type Size } from '#shared/games/minefield/grid.ts';
import { STANDARD_LEVELS } from '#shared/games/minefield/levels.ts';
import { OFF_BOARD } from '#shared/games/minefield/moves.ts';

/** Boards and wins from public replays. SOURCES.md, beside them, says whose they are. */
export const MINEFIELD_DATA = '../shared/data/minefield';
export const HAS_MINEFIELD_DATA = existsSync(MINEFIELD_DATA);
export const NEEDS_MINEFIELD_DATA = `needs ${MINEFIELD_DATA}`;

export interface PublicBoard extends Size {
  mines: Coordinates[];
}

export interface RecordedWin {
  id: string;
  board: PublicBoard;
  timeMs: number;
  bbbv: number;
  noFlags: boolean;
  clicks: { left: number; right: number; chord: number };
  actions: [ms: number, action: 'reveal' | 'flag' | 'chord', x: number, y: number][];
  mouse: [ms: number, event: 'leftDown' | 'leftUp' | 'rightDown' | 'rightUp', x: number, y: number][];
}

/** None, if the files are not there. */
export function readMinefieldData<Row>(name: string): Row[] {
  return HAS_MINEFIELD_DATA ? JSON.parse(readFileSync(join(MINEFIELD_DATA, name), 'utf8')) : [];
}

export const RECORDED_WINS = readMinefieldData<RecordedWin>('games.json');

export const levelOf = (board: PublicBoard, start: Coordinates | null = null) => boardFrom(board, board.mines, start);

export function levelIdOf({ width, height, mines }: PublicBoard): string {
  const isIt = (level: (typeof STANDARD_LEVELS)[number]) =>
    level.width === width && level.height === height && level.mineCount === mines.length;
  return STANDARD_LEVELS.find(isIt)?.id ?? 'custom';
}

/** What the client sends for a win's mouse events. */
export function inputsOf({ board, mouse }: RecordedWin): { atMs: number; input: ActionInput }[] {
  const buttons = new MouseButtons();
  return mouse.flatMap(([atMs, event, x, y]) => {
    const action = buttons[event.endsWith('Down') ? 'down' : 'up'](event.startsWith('left') ? 'left' : 'right');
    return action === null
      ? []
      : [{ atMs, input: { kind: 'action', action, value: cellAt(board, x, y) ?? OFF_BOARD } }];
  });
}
