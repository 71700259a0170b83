import useSWR from 'swr/immutable';
import { useSearchParams } from 'wouter';
import type { Setup } from '#shared/engine/rules.ts';
import type { Seating } from '#shared/protocol/news.ts';
import { ACE } from '#shared/trophies/medals.ts';
import { useCourse } from '../../api/medals.ts';
import type { GhostRun } from '../../play/frame-loop.ts';
import { MEDAL_GHOST, settingOf, useSettings } from '../../settings.ts';
import { toastError } from '../../ui/Toast.tsx';

const LOAD_ONCE = { onError: toastError, shouldRetryOnError: false, compare: Object.is };
/** By the setting's choice: the medal that a player needs on a level before its ghost runs. */
const GHOST_FROM_TIER = [1, 0, Number.POSITIVE_INFINITY];

/** The run that the address names, as `?ghost=ID&seat=0`, for as long as the party plays its level. */
function useChosenGhost({ game, levelId }: Setup): GhostRun | null {
  const [search] = useSearchParams();
  const id = search.get('ghost');
  const seat = Number(search.get('seat'));
  const { data } = useSWR(
    id && ['ghost', id, seat],
    async () => {
      const [{ fetchReplay }, { runGhost }] = await Promise.all([
        import('../../play/open-replay.ts'),
        import('../../play/ghost.ts'),
      ]);
      const opened = await fetchReplay(id as string);
      return { setup: opened.replay.setup, run: runGhost(opened, seat) };
    },
    LOAD_ONCE,
  );
  return data?.setup.game === game && data.setup.levelId === levelId ? data.run : null;
}

/** The ghost of the player's next medal. It keeps away from a first visit, which is for exploring. */
function useMedalGhost(setup: Setup, isWanted: boolean): GhostRun | null {
  const course = useCourse(setup);
  const fromTier = useSettings((stored) => GHOST_FROM_TIER[settingOf(MEDAL_GHOST, stored)] ?? 0);
  const raced = isWanted && course?.hasGhost && course.earned >= fromTier ? course : null;
  const tier = Math.min((course?.earned ?? 0) + 1, ACE);
  const { data } = useSWR(
    raced && ['medal ghost', raced.id, tier],
    async () => ({ run: raced && (await (await import('../../play/ghost.ts')).runMedalGhost(raced, tier)) }),
    LOAD_ONCE,
  );
  return data?.run ?? null;
}

export function useGhost({ setup, isSolo }: Seating): GhostRun | null {
  const chosen = useChosenGhost(setup);
  const medal = useMedalGhost(setup, isSolo && setup.seats.length === 1 && !chosen);
  return chosen ?? medal;
}
