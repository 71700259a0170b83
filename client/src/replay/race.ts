import { deepEqual } from 'fast-equals';
import { navigate } from 'wouter/use-browser-location';
import type { Replay } from '#shared/engine/replay.ts';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import type { Invite } from '#shared/protocol/parties-api.ts';
import { OUT_OF_PLAY, parseRevisionId } from '#shared/protocol/revisions.ts';
import { type ApiError, callApi, getApi } from '../api/api.ts';
import { loadWholeGame } from '../games/registry.ts';
import { practise } from '../play/practice-request.ts';
import { askVisitorForName } from '../ui/NameDialog.tsx';
import { toast } from '../ui/Toast.tsx';

const NOT_FOUND = 404;

/** A replay carries its level, which must not be a way to play one that is withdrawn or hidden. */
async function requireInPlay(levelId: string): Promise<void> {
  const revision = parseRevisionId(levelId);
  if (!revision) return;
  const level = await getApi<LevelDetails>(`levels/${revision.id}`).catch((error: ApiError) => {
    // A file can come from another arcade, whose levels this one does not know.
    if (error.status !== NOT_FOUND) throw error;
  });
  if (level && level.status !== 'listed') throw new Error(OUT_OF_PLAY[level.status]);
}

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
