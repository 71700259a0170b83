import { placesOf } from '#shared/engine/places.ts';
import { seconds, TICKS_PER_SECOND } from '#shared/engine/time.ts';
import { secondsLeft } from '#shared/games/mango/ending.ts';
import { ITEMS, type ItemId } from '#shared/games/mango/items.ts';
import type { Player } from '#shared/games/mango/state.ts';
import { boxesLeft, hasGum, isAnyoneUnder, isIced, isUp } from '#shared/games/mango/status.ts';
import { ICE } from '../art/colours.ts';
import { colourOfItem, ITEM_LOOKS } from '../art/item-models.ts';
import type { MangoFrame } from '../scene/shot.ts';
import { wordNews } from '../words.ts';
import { type Banner, bannerOfAbsence } from './banners.ts';

const NEWS_TICKS = seconds(6);
/** The clock turns red, and ticks aloud, for its last seconds. */
export const URGENT_SECONDS = 10;

export interface Timer {
  title: string;
  colour: string;
  seconds: number;
}

export interface Standing {
  seat: number;
  name: string;
  badge: number;
  place: number;
  lives: number;
  isMe: boolean;
}

export interface HudModel {
  lives: number;
  isShmollux: boolean;
  clock: { isUrgent: boolean; isStopped: boolean };
  stock: boolean[];
  chosenSlot: number | null;
  timers: Timer[];
  standings: Standing[];
  news: { id: string; text: string }[];
  banner: Banner | null;
  /** The player has the keyboard, and the page does not have the mouse. */
  isMouseFree: boolean;
}

/** What changes too often to render: a box is eaten several times a second. */
export interface LiveFigures {
  score: number;
  /** By seat. */
  scores: number[];
  boxesLeft: number;
  clockSeconds: number;
}

function timersOf({ view }: MangoFrame, me: Player): Timer[] {
  const timer = (title: string, colour: string, until: number) => ({
    title,
    colour,
    seconds: Math.ceil((until - view.now) / TICKS_PER_SECOND),
  });
  const ofItem = (item: ItemId, until: number) => timer(ITEMS[item].title, colourOfItem(item), until);
  const thawsAt = Math.max(...view.state.players.map(({ effect }) => (effect?.item === 'frozen' ? effect.until : 0)));
  return [
    hasGum(me, view.now) && ofItem('shmixGum', me.gumUntil),
    me.effect && ofItem(me.effect.item, me.effect.until),
    isIced(view, me) && timer('On ice', ICE, me.lives > 0 ? me.icedUntil : thawsAt),
    isUp(me) && view.now < me.safeUntil && timer('Safe', ITEM_LOOKS.shield.colour, me.safeUntil),
  ].filter((entry) => entry !== false && entry !== null);
}

function standingsOf({ confirmedView, occupants }: MangoFrame, me: Player): Standing[] {
  const players = confirmedView.state.players.filter(({ isPresent }) => isPresent);
  const places = placesOf(players.map(({ score }) => score));
  const standings = players.map(({ seat, lives }, index) => {
    const { name = 'Joining', badge = seat } = occupants[seat] ?? {};
    const place = places[index] ?? 1;
    return { seat, name, badge, place, lives, isMe: seat === me.seat };
  });
  return standings.length > 1 ? standings.sort((a, b) => a.place - b.place) : [];
}

/** Places and the feed come from the confirmed view, so that a wrong prediction never makes them flicker. */
export function describeHud(frame: MangoFrame, me: Player, banner: Banner | null, chosenSlot: number | null): HudModel {
  const { view, confirmedView, occupants, isInControl } = frame;
  const left = secondsLeft(view);
  const news = view.stage.isVersus
    ? confirmedView.state.news.filter(({ at }) => confirmedView.now - at < NEWS_TICKS)
    : [];
  return {
    lives: me.lives,
    isShmollux: me.lives === 0 && isUp(me),
    clock: {
      isUrgent: left !== null && left <= URGENT_SECONDS,
      isStopped: isAnyoneUnder(view, 'stopTime'),
    },
    stock: me.stock.map((charge) => charge !== null),
    chosenSlot,
    timers: view.state.ending ? [] : timersOf(frame, me),
    standings: standingsOf(frame, me),
    news: news.map((line, index) => ({
      id: `${line.at} ${index - news.findIndex(({ at }) => at === line.at)}`,
      text: wordNews(line, (seat) => occupants[seat]?.name ?? 'Someone'),
    })),
    banner: view.state.ending ? null : (bannerOfAbsence(frame) ?? banner),
    isMouseFree: isInControl && !document.pointerLockElement,
  };
}

/** Scores and boxes come from the confirmed view, so that a wrong prediction never makes them flicker. */
export function liveFiguresOf({ view, confirmedView }: MangoFrame, me: Player): LiveFigures {
  const scores = confirmedView.state.players.map(({ score }) => score);
  return {
    score: scores[me.seat] ?? 0,
    scores,
    boxesLeft: boxesLeft(confirmedView),
    clockSeconds: secondsLeft(view) ?? Math.floor(view.state.clock / TICKS_PER_SECOND),
  };
}
