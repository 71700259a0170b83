import type { Point } from '../../contract.ts';
import type { Press } from './mouse-buttons.ts';

/** What every device does to the game. Points are in CSS pixels. */
export interface Player {
  cellAt(point: Point): number | null;
  /** A null cell is off the board. */
  act(action: number, cell: number | null): void;
  /** A chord if the cell is an open number, and otherwise `action`. */
  actOrChord(action: number, cell: number | null): void;
  /** Shows teammates a cell. False if there are none to show. */
  point?(cell: number | null): boolean;
  /** Asked before a touch opens a cell. If it answers false, the touch has only taken aim. */
  isSureOf?(point: Point): boolean;
  pan(by: Point): void;
  zoom(factor: number, about?: Point): void;
}

/** What a device shows on the board. */
export interface Touching {
  cell: number | null;
  press: Press;
}

export const pointOf = ({ clientX, clientY }: MouseEvent): Point => ({ x: clientX, y: clientY });
