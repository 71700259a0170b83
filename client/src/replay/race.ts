import { deepEqual } from 'fast-equals';
import { navigate } from 'wouter/use-browser-location';
import type { Replay } from '#shared/engine/replay.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { callApi } from '../api/api.ts';
import { loadWholeGame } from '../games/registry.ts';
import { requireInPlay } from '../play/open-replay.ts';
import { practise } from '../play/practice-request.ts';
import { askVisitorForName } from '../ui/NameDialog.tsx';
import { toast } from '../ui/Toast.tsx';

/** Whether the server would deal this very level, to anyone, on any day. */
async function isFixedLevel({ setup }: Replay): Promise<boolean> {
  const game = await loadWholeGame(setup.game);
  const isListed = game.levels.some(({ id }) => id === setup.levelId);
  return game.rules.clock === 'ticks' && isListed && !setup.carry && deepEqual(game.deal(setup, 'any'), setup.level);
}

/** Plays the replay's level beside its ghost: ranked if everyone gets that level, and otherwise as practice. */
export async function race(replay: Replay, id: string | undefined, seat: number): Promise<void> {
  const { game, mode, levelId, options, level, carry } = replay.setup;
  const selection = { game, mode, levelId, options };
  if (id && (await isFixedLevel(replay))) {
    if (!(await askVisitorForName())) return;
    const { code } = await callApi<Invite>('POST', 'parties', selection);
    navigate(new URL(`party/${code}?${new URLSearchParams({ ghost: id, seat: String(seat) })}`, document.baseURI));
    toast(`Press Start to race ${replay.names[seat]}.`);
  } else {
    await requireInPlay(levelId);
    practise({ selection, level, carry, ghost: { replay, seat } });
    toast('You could have seen this level, so the race is unranked.');
  }
}
