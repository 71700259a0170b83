import { hashPlain } from '../../engine/hash.ts';
import type { ActionInput, Controls } from '../../engine/input.ts';
import { createRandom, shuffle } from '../../engine/random.ts';
import type { Body, TickRules } from '../../engine/rules.ts';
import { slotButton, USE_SLOT } from './buttons.ts';
import { inFairOrder, settleContacts } from './contacts.ts';
import { contests } from './contests.ts';
import { spendStock, wearOff } from './effects.ts';
import { noticeEnding, resultOf, runClock, settleLastLives } from './ending.ts';
import { takeDeliveries } from './finale.ts';
import { collectGoods, layGoods } from './goods.ts';
import { followOldCourses } from './late-dodges.ts';
import { comeBack, createPlayer, movePlayer } from './players.ts';
import { awaitArrival, holdPenalties, join, leave, resume } from './presence.ts';
import { createShmolluxes, moveShmolluxes, topSpeedOfShmolluxes } from './shmolluxes.ts';
import { loadStage, type Stage } from './stage.ts';
import { type MangoTypes, type State, TEMPERAMENTS, type World } from './state.ts';
import { bodyOfShmollux, isShmixman } from './status.ts';
import { LONGEST_MATCH_TICKS } from './tuning.ts';
import { TOP_SPEED } from './walking.ts';

function create(stage: Stage, seed: string): State {
  const salt = hashPlain(seed) | 0;
  const starts = shuffle(createRandom(seed), [...Array(stage.seatsAtStart).keys()]);
  return {
    salt,
    players: starts.map((start, seat) => createPlayer(stage, seat, start)),
    // In versus, no start may always have the chaser next door.
    shmolluxes: createShmolluxes(stage, stage.isVersus ? (salt >>> 0) % TEMPERAMENTS.length : 0),
    ...layGoods(stage),
    helping: 0,
    destroyedHuts: [],
    clock: 0,
    waveTicks: 0,
    turnBeganAt: 0,
    news: [],
    ending: null,
  };
}

function step(world: World, controls: readonly Readonly<Controls>[]): void {
  const players = inFairOrder(world);
  for (const player of players) {
    const hands = controls[player.seat];
    if (player.hasSteppedOut) holdPenalties(world, player);
    if (!hands || !player.isPresent) continue;
    followOldCourses(world, player, hands);
    player.aim = hands.aim;
    awaitArrival(world, player, hands);
    wearOff(world, player);
    if (player.backAt === null) movePlayer(world, player, hands);
    else if (world.now >= player.backAt) (player.hasSteppedOut ? resume : comeBack)(world, player);
    if (hands.pressed !== 0 && isShmixman(player)) spendStock(world, player, hands.pressed);
  }
  collectGoods(world);
  takeDeliveries(world);
  moveShmolluxes(world);
  settleContacts(world, players);
  settleLastLives(world);
  runClock(world);
  noticeEnding(world);
}

function act(world: World, seat: number, { action, value }: ActionInput): void {
  const player = world.state.players[seat];
  if (action !== USE_SLOT || !player?.stock[value] || !isShmixman(player)) return;
  spendStock(world, player, slotButton(value));
}

function bodies({ stage, state }: World): Body[] {
  const body = (id: number, { x, y, warps }: Pick<Body, 'x' | 'y' | 'warps'>, topSpeed: number) => ({
    id,
    x,
    y,
    topSpeedX: topSpeed,
    topSpeedY: topSpeed,
    warps,
  });
  return [
    ...state.players.filter(({ isPresent }) => isPresent).map((player) => body(player.seat, player, TOP_SPEED)),
    ...state.shmolluxes.map((shmollux, index) => body(bodyOfShmollux(index), shmollux, topSpeedOfShmolluxes(stage))),
  ];
}

export const rules: TickRules<MangoTypes> = {
  clock: 'ticks',
  load: loadStage,
  create,
  step,
  bodies,
  contests,
  apply(world, seat, input) {
    if (input.kind === 'join') join(world, seat);
    else if (input.kind === 'leave') leave(world, seat);
    else if (input.kind === 'action') act(world, seat, input);
    else world.state.ending = { reason: 'calledOff', seat: null };
  },
  deadline: () => LONGEST_MATCH_TICKS,
  view: ({ stage, state, now }) => ({ stage, state, now }),
  result: (world) => world.state.ending && resultOf(world),
};
