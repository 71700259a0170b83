import type { Imported } from '../../../engine/workshop.ts';
import { clip } from '../../../level-files/text.ts';
import { type Cell, LEVEL_LIMITS, type Level, type LevelObject, type Trigger } from '../level/format.ts';
import { TILES, type TileId } from '../tables/tiles.ts';

export type LayerId = keyof Level['layers'];
export type Looks = Pick<Level, 'theme' | 'backdrop' | 'music' | 'weather'>;

/** A hero's width and height. */
export const HERO_TILES = 2;

const BLANK = TILES.empty.symbol;
const TILES_BY_SYMBOL = new Map(Object.values(TILES).map((tile) => [tile.symbol, tile]));
/** Of each kind of loss, a note names this many. */
const MOST_NAMED = 5;

/** A level while an importer fills it in. */
export class Sheet {
  readonly width: number;
  readonly height: number;
  readonly objects: LevelObject[] = [];
  readonly triggers: Trigger[] = [];
  readonly notes: string[] = [];
  private readonly cells: Record<LayerId, string[]>;
  private readonly losses = new Map<string, { count: number; names: Set<string> }>();

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    const blank = () => Array<string>(width * height).fill(BLANK);
    this.cells = { background: blank(), foreground: blank(), physics: blank(), effects: blank() };
  }

  contains({ x, y }: Cell): boolean {
    return x >= 0 && y >= 0 && x < this.width && y < this.height;
  }

  /** Whatever lies outside the level is left out. */
  paint(layer: LayerId, { x, y, width = 1, height = 1 }: Cell & { width?: number; height?: number }, symbol: string) {
    const [left, right] = [Math.max(0, x), Math.min(this.width, x + width)];
    for (let row = Math.max(0, y); row < Math.min(this.height, y + height) && left < right; row++) {
      this.cells[layer].fill(symbol, row * this.width + left, row * this.width + right);
    }
  }

  setTile(cell: Cell, tile: TileId): void {
    this.paint('physics', cell, TILES[tile].symbol);
  }

  tileAt(x: number, y: number) {
    const symbol = this.contains({ x, y }) ? this.cells.physics[y * this.width + x] : BLANK;
    return TILES_BY_SYMBOL.get(symbol ?? BLANK) ?? TILES.empty;
  }

  /** Counts one more thing that could not be carried over. `heading` starts the note about all of its kind. */
  lose(heading: string, name?: string): void {
    const loss = this.losses.get(heading) ?? { count: 0, names: new Set() };
    loss.count++;
    if (name !== undefined && loss.names.size < MOST_NAMED) loss.names.add(name);
    this.losses.set(heading, loss);
  }

  finish(name: string, start: Cell, facts: Looks & Pick<Level, 'briefing'>): Imported<Level> {
    const { width, height, objects, triggers } = this;
    const rowsOf = (layer: LayerId) =>
      Array.from({ length: height }, (_, y) => this.cells[layer].slice(y * width, (y + 1) * width).join(''));
    const losses = [...this.losses].map(
      ([heading, { count, names }]) => `${heading}: ${count}${names.size > 0 ? ` (${[...names].join(', ')})` : ''}.`,
    );
    const hasExit = objects.some(({ kind }) => kind === 'exit' || kind === 'exitDoor');
    const level: Level = {
      game: 'worminator',
      version: 1,
      name: oneLine(name, LEVEL_LIMITS.nameLength) || 'Imported level',
      width,
      height,
      ...facts,
      start,
      layers: {
        background: rowsOf('background'),
        foreground: rowsOf('foreground'),
        physics: rowsOf('physics'),
        effects: rowsOf('effects'),
      },
      objects,
      triggers,
    };
    const ending = hasExit ? [] : ['The map has no exit of its own.'];
    return { level, notes: [...this.notes, ...losses, ...ending] };
  }
}

/** Joiners and tag characters are invisible too, but emoji and several scripts are spelt with them. */
const UNPRINTABLE = /(?:(?![\u200c\u200d]|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\s])+/gu;

/** Text from a foreign file, with nothing unprintable in it. */
export function oneLine(text: string, mostLength: number): string {
  const printable = clip(text, mostLength * 4).replace(UNPRINTABLE, ' ');
  return clip(printable.trim(), mostLength).trim();
}

export function nameFromFile(fileName: string): string {
  return (fileName.split(/[\\/]/).at(-1) ?? '').replace(/(\.\w{1,4})?(\.gz)?$/i, '').replaceAll('_', ' ');
}
