import { Match } from '../../../engine/match.ts';
import type { BotStrength, Carry, Setup } from '../../../engine/rules.ts';
import { createBot } from '../bot/bot.ts';
import { Button } from '../controls.ts';
import type { WormEvent } from '../events.ts';
import { NOT_POINTING } from '../heroes/aiming.ts';
import { drawLevel, type Legend } from '../level/drawing.ts';
import type { Level, LevelObject, Trigger } from '../level/format.ts';
import { levelSchema } from '../level/schema.ts';
import { standardSetup } from '../level/walkthrough.ts';
import { rules } from '../rules.ts';
import type { Actor, Hero, WormTypes } from '../state.ts';
import type { ActorId } from '../tables/actors.ts';
import { AMMO, AMMO_IDS, WEAPON_IDS, type WeaponId } from '../tables/weapons.ts';
import { BAR, SUBPIXELS, TILE } from '../units.ts';

export interface Scene {
  legend?: Legend;
  triggers?: Trigger[];
  objects?: LevelObject[];
  seats?: BotStrength[];
  options?: Record<string, number>;
  carry?: Carry;
  seed?: string;
  mode?: string;
}

type Keys = keyof typeof Button | number;

const HEADROOM = 12;
const LEAST_WIDTH = 16;
const PATIENCE_TICKS = 6000;

/** The rows, under open sky. The start's cell is `HEADROOM` rows lower in the level than in the drawing. */
export function levelOf(rows: readonly string[], { legend, triggers = [], objects }: Scene = {}): Level {
  const rooms = [
    { x: 0, y: 0, rows: ['.'.repeat(LEAST_WIDTH)] },
    { x: 0, y: HEADROOM, rows, objects },
  ];
  return levelSchema.parse(
    drawLevel({ name: 'Test', theme: 'meadow', music: 'march', fill: 'empty', legend, triggers, rooms }),
  );
}

/** A carry with every weapon and full ammunition, and one in hand. */
export function armedWith(weapon: WeaponId): Carry {
  return Object.fromEntries([
    ...WEAPON_IDS.map((id) => [`0.${id}`, id === weapon ? 2 : 1]),
    ...AMMO_IDS.map((id) => [`0.${id}`, AMMO[id].cap]),
  ]);
}

const bitsOf = (keys: readonly Keys[]) =>
  keys.reduce<number>((bits, key) => bits | (typeof key === 'number' ? key : Button[key]), 0);

/** A match that a test plays through inputs alone. */
export class Playing {
  readonly match: Match<WormTypes>;
  readonly setup: Setup<Level>;
  readonly events: WormEvent[] = [];

  constructor(level: Level, { seats = [0], options, carry, seed = 'test', mode }: Scene = {}) {
    const standard = standardSetup(level);
    this.setup = {
      ...standard,
      mode: mode ?? standard.mode,
      seats: seats.map((bot) => ({ bot })),
      options: { ...standard.options, ...options },
      carry,
    };
    this.match = Match.start(rules, this.setup, seed);
    this.match.emit = (event) => this.events.push(event);
  }

  get state() {
    return this.match.state;
  }

  get hero(): Hero {
    return this.heroAt(0);
  }

  get bars(): number {
    return this.hero.health / BAR;
  }

  /** Of the first hero's middle, in tiles. */
  get column(): number {
    return this.hero.x / TILE;
  }

  /** The row of the drawing that the first hero's feet are at the top of. */
  get row(): number {
    return this.hero.y / TILE - HEADROOM;
  }

  heroAt(seat: number): Hero {
    const hero = this.state.heroes[seat];
    if (!hero) throw new Error(`Nobody has sat in seat ${seat}.`);
    return hero;
  }

  actor(kind: ActorId): Actor {
    const actor = this.state.actors.find((each) => each.kind === kind);
    if (!actor) throw new Error(`There is no ${kind} about.`);
    return actor;
  }

  has(kind: ActorId): boolean {
    return this.state.actors.some((each) => each.kind === kind);
  }

  heard<Type extends WormEvent['type']>(type: Type) {
    return this.events.filter((event): event is WormEvent & { type: Type } => event.type === type);
  }

  press(keys: readonly Keys[], seat = 0, aim = NOT_POINTING): this {
    const held = bitsOf(keys);
    this.match.apply(seat, { kind: 'controls', held, pressed: held & ~(this.match.controls[seat]?.held ?? 0), aim });
    return this;
  }

  wait(ticks: number): this {
    this.match.advanceTo(this.match.now + ticks);
    return this;
  }

  hold(keys: readonly Keys[], ticks: number, seat = 0): this {
    return this.press(keys, seat).wait(ticks).press([], seat);
  }

  tap(key: Keys, seat = 0): this {
    return this.hold([key], 1, seat);
  }

  /** Returns how many ticks it took. The keys stay held. */
  holdUntil(keys: readonly Keys[], isOver: () => unknown, seat = 0): number {
    this.press(keys, seat);
    for (let ticks = 0; ticks < PATIENCE_TICKS; ticks++) {
      if (isOver()) return ticks;
      this.wait(1);
    }
    throw new Error(`It never happened. The hero is at ${this.column}, ${this.row}.`);
  }

  walkTo(column: number, seat = 0): this {
    const side = Math.sign(column * TILE - this.heroAt(seat).x);
    this.holdUntil([side > 0 ? 'Right' : 'Left'], () => (this.heroAt(seat).x - column * TILE) * side >= 0, seat);
    return this.press([], seat).wait(1);
  }

  act(action: number, value = 0, seat = 0): this {
    this.match.apply(seat, { kind: 'action', action, value });
    return this;
  }

  /** The least and the most that a measure comes to over some ticks, in pixels. */
  range(measure: () => number, ticks: number): [number, number] {
    const values = [measure()];
    for (let tick = 0; tick < ticks; tick++) values.push(this.wait(1) && measure());
    return [Math.min(...values) / SUBPIXELS, Math.max(...values) / SUBPIXELS];
  }

  /** Lets bots play some seats, with their inputs arriving as late as `lag` says, until the end or the time is up. */
  runBots(seats: readonly number[], ticks: number, lag = () => 0): this {
    const { match } = this;
    const players = seats.map((seat) => ({ seat, bot: createBot({ seat, strength: 3, seed: `bot ${seat}` }), due: 0 }));
    let inFlight: { at: number; send(): void }[] = [];
    for (const end = match.now + ticks; match.now < end && !match.isOver; this.wait(1)) {
      for (const player of players) {
        const input = player.bot(() => match.view(player.seat), match.now);
        if (!input) continue;
        player.due = Math.max(player.due, match.now + lag());
        inFlight.push({ at: player.due, send: () => match.apply(player.seat, input) });
      }
      for (const { send } of inFlight.filter(({ at }) => at <= match.now)) send();
      inFlight = inFlight.filter(({ at }) => at > match.now);
    }
    return this;
  }
}

/** Starts a match on a drawing, and lets the heroes find their feet. */
export function play(rows: readonly string[], scene: Scene = {}): Playing {
  return new Playing(levelOf(rows, scene), scene).wait(1);
}

/** A level floor under one row of things. */
export function strip(things: string, width = 60): string[] {
  return [things.padEnd(width, '.'), '#'.repeat(width)];
}
