import type { Replay } from '#shared/engine/replay.ts';
import type { MatchHost, Occupant } from '../games/contract.ts';
import { practise } from '../play/practice-request.ts';
import { quickKeys, storedSlot } from '../play/saves.ts';

export function occupantsOf({ names, setup }: Replay): Occupant[] {
  return names.map((name, badge) => ({ name, badge, isBot: Boolean(setup.seats[badge]?.bot) }));
}

/** The host of a match that is only being watched. */
export function replayHost(replay: Replay, exits: Pick<MatchHost, 'restart' | 'quit'>): MatchHost {
  const whole = async () => replay;
  return {
    kind: 'replay',
    act() {},
    replay: whole,
    practise,
    ...exits,
    ...quickKeys(storedSlot(replay.setup.game), () => 'replay', whole),
  };
}
