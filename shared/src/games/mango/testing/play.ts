import type { Controls } from '../../../engine/input.ts';
import { Match } from '../../../engine/match.ts';
import type { Carry } from '../../../engine/rules.ts';
import { seconds } from '../../../engine/time.ts';
import { Button, slotButton } from '../buttons.ts';
import type { Maze } from '../maze.ts';
import { drawMaze, type Sketch } from '../mazes/sketch.ts';
import { rules } from '../rules.ts';
import type { MangoEvent, MangoTypes, Player, Shmollux } from '../state.ts';
import { SQUARE } from '../tuning.ts';

interface Options extends Partial<Omit<Sketch, 'picture'>> {
  /** Versus, if there is more than one start. */
  mode?: string;
  seed?: string;
  itemSeconds?: number;
  carry?: Carry;
}

const PATIENCE_TICKS = seconds(120);

/** A match on a drawn maze, played only through inputs. Players are numbered by their starts, in reading order. */
export class Play {
  readonly match: Match<MangoTypes>;
  readonly events: MangoEvent[] = [];

  constructor(picture: string, { mode, seed = 'test', itemSeconds = 10, carry, ...sketch }: Options = {}) {
    const drawn = drawMaze({
      name: 'Test',
      world: 'mines',
      clockSeconds: 0,
      pace: 70,
      shmolluxesPerHut: 1,
      picture,
      ...sketch,
    });
    const level: Maze = { ...drawn, items: drawn.items.map((item) => ({ ...item, seconds: itemSeconds })) };
    const seats = level.starts.map(() => ({ bot: 0 as const }));
    const setup = {
      game: 'mango',
      mode: mode ?? (seats.length > 1 ? 'versus' : 'quest'),
      levelId: 'test',
      options: {},
    };
    this.match = Match.start(rules, { ...setup, level, seats, carry }, seed);
    this.match.emit = (event) => this.events.push(event);
  }

  get me(): Player {
    return this.player(0);
  }

  get shmollux(): Shmollux {
    return this.match.state.shmolluxes[0] as Shmollux;
  }

  player(start: number): Player {
    return this.match.state.players.find((player) => player.start === start) as Player;
  }

  /** The column and row that something stands on. */
  spotOf({ x, y }: { x: number; y: number }): [number, number] {
    return [Math.floor(x / SQUARE), Math.floor(y / SQUARE)];
  }

  hands(controls: Partial<Controls>, { seat, aim } = this.me): this {
    this.match.apply(seat, { kind: 'controls', held: 0, pressed: 0, aim, ...controls });
    return this;
  }

  wait(ticks: number): this {
    this.match.advanceTo(this.match.now + ticks);
    return this;
  }

  until(isDone: () => unknown): this {
    for (let ticks = 0; !isDone(); ticks++) {
      if (ticks > PATIENCE_TICKS) throw new Error(`It never happened: ${isDone}`);
      this.wait(1);
    }
    return this;
  }

  /** Walks forward to a column, and stops on it. */
  walkTo(column: number, player = this.me): this {
    this.hands({ held: Button.Forward }, player).until(() => this.spotOf(player)[0] === column);
    return this.hands({}, player);
  }

  use(slot: number, player = this.me): this {
    return this.hands({ pressed: slotButton(slot) }, player).wait(1);
  }

  /** How far a player goes east in half a second of holding a button, from a standstill. */
  strideOf(held: number, player = this.me): number {
    const from = this.wait(10).me.x;
    this.hands({ held }, player).wait(30).hands({}, player);
    return (player.x - from) / SQUARE;
  }

  eventsOf<Type extends MangoEvent['type']>(type: Type): (MangoEvent & { type: Type })[] {
    return this.events.filter((event): event is MangoEvent & { type: Type } => event.type === type);
  }
}

/** One corridor. A box in a sealed cell keeps the match from ending. */
export function corridor(row: string, options?: Options): Play {
  const wall = '#'.repeat(row.length + 4);
  return new Play(`${wall} #${row}#.# ${wall}`, options);
}
