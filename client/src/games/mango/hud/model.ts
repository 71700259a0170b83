// What the HUD shows. Scores, places, chains and the bounty come from the confirmed view, so that a wrong prediction
// never makes them flicker.
import { placesOf } from '#shared/engine/places.ts';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { secondsLeft } from '#shared/games/mango/ending.ts';
import { ITEMS, type ItemId } from '#shared/games/mango/items.ts';
import { bountyOf, chainOf, multiplierOf, worthOfNextCatch } from '#shared/games/mango/scoring.ts';
import type { Player, View } from '#shared/games/mango/state.ts';
import { boxesLeft, hasGum, isAnyoneUnder, isFinale, isIced, isUp } from '#shared/games/mango/status.ts';
import { FINALE, STREAK } from '#shared/games/mango/tuning.ts';
import { PALETTE } from '../../../palette.ts';
import { ICE } from '../art/colours.ts';
import { colourOfItem, ITEM_LOOKS } from '../art/item-models.ts';
import type { MangoFrame } from '../scene/shot.ts';
import type { Part } from '../scene/split.ts';
import type { ViewId } from '../scene/views.ts';
import type { Notice } from './notices.ts';

/** The clock turns red, and ticks aloud, for its last seconds. */
export const URGENT_SECONDS = 10;

interface Timer {
  title: string;
  colour: string;
  seconds: number;
}

export interface Standing {
  seat: number;
  name: string;
  badge: number;
  place: number;
  isShmollux: boolean;
  /** Shmixman, in a hunt. */
  isHunted: boolean;
  /** 0 for all but the leader. */
  bounty: number;
  isMe: boolean;
}

/** How one player stands in the match. */
interface PlayerModel {
  seat: number;
  /** What is counted beside the clock: the boxes left, a run of boxes, or nothing but a role in the hunt. */
  counts: 'boxes' | 'run' | 'role';
  lives: number;
  clock: { isUrgent: boolean; isStopped: boolean };
  isFinale: boolean;
  /** Empty for someone who can hold none. */
  stock: boolean[];
  timers: Timer[];
  standings: Standing[];
}

export interface PaneModel extends PlayerModel {
  part: Part;
  view: ViewId;
  changeView(): void;
  hasKeys: boolean;
  hasMinimap: boolean;
  chosenSlot: number | null;
  notice: Notice | null;
}

/** One for each player at the screen. */
export type HudModel = PaneModel[];

interface SeatFigures {
  score: number;
  multiplier: number;
  /** From 0 to 1: how near the run is to its next multiplier. */
  runShare: number;
  /** What the boxes that they carry would pay at the post. */
  loadPoints: number;
}

/** What changes too often to render: a box is eaten several times a second. */
export interface LiveFigures {
  seats: SeatFigures[];
  boxesLeft: number;
  clockSeconds: number;
}

function timersOf({ view, confirmedView }: MangoFrame, me: Player): Timer[] {
  const timer = (title: string, colour: string, until: number) => ({
    title,
    colour,
    seconds: Math.max(1, Math.ceil((until - view.now) / TICKS_PER_SECOND)),
  });
  const ofItem = (item: ItemId, until: number) => timer(ITEMS[item].title, colourOfItem(item), until);
  const thawsAt = Math.max(...view.state.players.map(({ effect }) => (effect?.item === 'frozen' ? effect.until : 0)));
  const known = confirmedView.state.players[me.seat] ?? me;
  const isChaining = view.stage.pay.catches.length > 1 && chainOf(confirmedView, known) > 0;
  return [
    hasGum(me, view.now) && ofItem('shmixGum', me.gumUntil),
    me.effect && ofItem(me.effect.item, me.effect.until),
    isChaining && timer(`+${worthOfNextCatch(confirmedView, known)} next`, PALETTE.good, known.chain.until),
    isIced(view, me) && timer('On ice', ICE, me.lives > 0 ? me.icedUntil : thawsAt),
    me.lives === 0 && view.now < me.revivesAt && timer('Back in', PALETTE.danger, me.revivesAt),
    isUp(me) && me.lives > 0 && view.now < me.safeUntil && timer('Safe', ITEM_LOOKS.shield.colour, me.safeUntil),
  ].filter((entry) => entry !== false && entry !== null);
}

function standingsOf({ confirmedView, occupants }: MangoFrame, me: Player): Standing[] {
  const { stage, state } = confirmedView;
  const players = state.players.filter(({ isPresent }) => isPresent);
  const places = placesOf(players.map(({ score }) => score));
  const bounty = bountyOf(confirmedView);
  const standings = players.map(({ seat, lives }, index) => {
    const { name = 'Joining', badge = seat } = occupants[seat] ?? {};
    return {
      seat,
      name,
      badge,
      place: places[index] ?? 1,
      isShmollux: !stage.isHunt && lives === 0,
      isHunted: stage.isHunt && lives > 0,
      bounty: bounty?.seat === seat ? bounty.points : 0,
      isMe: seat === me.seat,
    };
  });
  return standings.length > 1 ? standings.sort((a, b) => a.place - b.place) : [];
}

export function describePane(frame: MangoFrame, me: Player): PlayerModel {
  const { view } = frame;
  const { stage, state } = view;
  const left = secondsLeft(view);
  return {
    seat: me.seat,
    counts: stage.isHunt ? 'role' : stage.pay.topMultiplier > 1 ? 'run' : 'boxes',
    lives: me.lives,
    clock: { isUrgent: left !== null && left <= URGENT_SECONDS, isStopped: isAnyoneUnder(view, 'stopTime') },
    isFinale: isFinale(view) && !state.ending,
    stock: me.lives === 0 && stage.isVersus ? [] : me.stock.map((charge) => charge !== null),
    timers: state.ending ? [] : timersOf(frame, me),
    standings: standingsOf(frame, me),
  };
}

function figuresOf(view: View, player: Player): SeatFigures {
  const { score, run, load } = player;
  const multiplier = multiplierOf(view, player);
  const boxes = view.now < run.until ? run.count % STREAK.boxesPerStep : 0;
  const runShare = multiplier === view.stage.pay.topMultiplier ? 1 : boxes / STREAK.boxesPerStep;
  return { score, multiplier, runShare, loadPoints: load * FINALE.pointsPerBox };
}

export function liveFiguresOf({ view, confirmedView }: MangoFrame): LiveFigures {
  return {
    seats: confirmedView.state.players.map((player) => figuresOf(confirmedView, player)),
    boxesLeft: boxesLeft(confirmedView),
    clockSeconds: secondsLeft(view) ?? Math.floor(view.state.clock / TICKS_PER_SECOND),
  };
}
