// All that the editor draws over a level. The pen's units are CSS pixels, from the level's top left.
import type { LevelProblem } from '#shared/engine/game.ts';
import { FONTS, PALETTE } from '../../palette.ts';
import { boxOf } from '../model/blocks.ts';
import { type Box, boundsOf, type Cell, contains, intersection, type Size } from '../model/draft.ts';
import type { Editor } from '../model/editor.ts';

/** Closer than this, lines between cells would hide the cells. */
const LEAST_GRID_ZOOM = 8;
const MAJOR_GRID_CELLS = 8;
/** With more problems than this in view, only the one under the pointer is spelt out. */
const MOST_CAPTIONS = 4;
const BADGE_PIXELS = 16;
const CAPTION_PIXELS = 22;

export class Overlays {
  private readonly pen: CanvasRenderingContext2D;
  private readonly zoom: number;
  private readonly view: Box;

  constructor(pen: CanvasRenderingContext2D, zoom: number, view: Box) {
    this.pen = pen;
    this.zoom = zoom;
    this.view = view;
  }

  grid(level: Size): void {
    const { pen, zoom } = this;
    const area = intersection(this.view, boundsOf(level));
    if (!area) return;
    const rule = (first: number, length: number, draw: (at: number) => void) => {
      for (let line = Math.ceil(first); line < first + length; line++) {
        const isMajor = line % MAJOR_GRID_CELLS === 0;
        pen.globalAlpha = isMajor ? 0.22 : 0.09;
        if (isMajor || zoom >= LEAST_GRID_ZOOM) draw(Math.round(line * zoom));
      }
    };
    pen.fillStyle = PALETTE.text;
    rule(area.x, area.width, (x) => pen.fillRect(x, area.y * zoom, 1, area.height * zoom));
    rule(area.y, area.height, (y) => pen.fillRect(area.x * zoom, y, area.width * zoom, 1));
    pen.globalAlpha = 1;
  }

  /** Dark under light, so that it shows on any ground. */
  outline({ x, y, width, height }: Box, colour: string, isDashed = false): void {
    const { zoom } = this;
    const path = new Path2D();
    path.rect(Math.round(x * zoom), Math.round(y * zoom), Math.round(width * zoom), Math.round(height * zoom));
    this.stroke(path, colour, isDashed);
  }

  links({ kit, state, selectedThing }: Editor): void {
    const middleOf = ({ x, y, width, height }: Box) => ({ x: x + width / 2, y: y + height / 2 });
    for (const [from, to] of kit.linksOf(state.draft.things)) {
      const isChosen = from === selectedThing || to === selectedThing;
      this.pen.globalAlpha = isChosen ? 1 : 0.45;
      this.arrow(middleOf(boxOf(kit, from)), middleOf(boxOf(kit, to)), isChosen ? PALETTE.action : PALETTE.good);
    }
    this.pen.globalAlpha = 1;
    if (state.isLinking && selectedThing && state.cursor) {
      this.arrow(
        middleOf(boxOf(kit, selectedThing)),
        middleOf({ ...state.cursor, width: 1, height: 1 }),
        PALETTE.action,
      );
    }
  }

  problems(problems: readonly LevelProblem[], cursor: Cell | null): void {
    const inView = problems
      .flatMap(({ at, message }) => (at ? { x: at[0], y: at[1], width: 1, height: 1, message } : []))
      .filter((box) => intersection(box, this.view));
    for (const box of inView) {
      this.outline(box, PALETTE.danger);
      if (inView.length > MOST_CAPTIONS) this.label(box, '!', BADGE_PIXELS);
    }
    const spelt = inView.filter((box) => inView.length <= MOST_CAPTIONS || (cursor && contains(box, cursor)));
    spelt.forEach((box, index) => {
      const neighbours = spelt.slice(0, index).filter(({ y }) => Math.abs(y - box.y) * this.zoom < CAPTION_PIXELS);
      this.label(box, box.message, CAPTION_PIXELS, neighbours.length);
    });
  }

  /** Above a cell, and pushed aside to stay on the screen. */
  private label({ x, y }: Cell, text: string, height: number, tier = 0): void {
    const { pen, zoom, view } = this;
    pen.font = `bold 13px ${FONTS.reading}`;
    const width = Math.max(height, Math.ceil(pen.measureText(text).width) + (text.length > 1 ? 12 : 0));
    const centred = Math.min((x + 0.5) * zoom - width / 2, (view.x + view.width) * zoom - width - 4);
    const left = Math.round(Math.max(view.x * zoom + 4, centred));
    const above = y * zoom - (height + 4) * (tier + 1);
    const top = Math.round(above < view.y * zoom ? (y + 1) * zoom + 4 + tier * (height + 4) : above);
    pen.fillStyle = PALETTE.ink;
    pen.fillRect(left - 2, top - 2, width + 4, height + 4);
    pen.fillStyle = PALETTE.danger;
    pen.fillRect(left, top, width, height);
    Object.assign(pen, { fillStyle: PALETTE.ink, textAlign: 'center', textBaseline: 'middle' });
    pen.fillText(text, left + width / 2, top + height / 2 + 1);
  }

  private arrow(from: Cell, to: Cell, colour: string): void {
    const { zoom } = this;
    const [x, y] = [to.x * zoom, to.y * zoom];
    const heading = Math.atan2(to.y - from.y, to.x - from.x);
    const path = new Path2D();
    path.moveTo(from.x * zoom, from.y * zoom);
    for (const barb of [-0.5, 0.5]) {
      path.lineTo(x, y);
      path.lineTo(x - Math.cos(heading + barb) * 10, y - Math.sin(heading + barb) * 10);
    }
    this.stroke(path, colour, false);
  }

  private stroke(path: Path2D, colour: string, isDashed: boolean): void {
    const { pen } = this;
    Object.assign(pen, { strokeStyle: PALETTE.ink, lineWidth: 4, lineJoin: 'round' });
    pen.stroke(path);
    Object.assign(pen, { strokeStyle: colour, lineWidth: 2, lineJoin: 'miter' });
    pen.setLineDash(isDashed ? [6, 4] : []);
    pen.stroke(path);
    pen.setLineDash([]);
  }
}
