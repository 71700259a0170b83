// A replay or a save runs on the rules that it began with. Those of release 0.1.0 had no runs, chains or finale.
import type { MangoEvent, Player, View } from '#shared/games/mango/state.ts';
import { PAY, POINTS } from '#shared/games/mango/tuning.ts';
import type { MangoFrame } from './shot.ts';

const BROKEN = { count: 0, until: 0 };
const PLAYER: Partial<Player> = { run: BROKEN, chain: BROKEN, load: 0, revivesAt: 0 };
const EVENT = { points: POINTS.catch, chain: 1, multiplier: 1, bounty: 0, load: 0 };

function completed({ stage, state, now }: View): View {
  return {
    stage: { ...stage, isHunt: false, pay: PAY.alone, finaleAt: null },
    state: { ...state, players: state.players.map((player) => ({ ...PLAYER, ...player })) },
    now,
  };
}

/** The frame, with all that today's rules would have put in it. */
export function inTodaysTerms(frame: MangoFrame): MangoFrame {
  if (Object.hasOwn(frame.view.stage, 'pay')) return frame;
  return {
    ...frame,
    view: completed(frame.view),
    confirmedView: completed(frame.confirmedView),
    events: frame.events.map((event): MangoEvent => ({ ...EVENT, ...event })),
  };
}
