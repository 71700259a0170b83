import useSWR from 'swr/immutable';
import { useSearchParams } from 'wouter';
import type { Setup } from '#shared/engine/rules.ts';
import type { GhostRun } from '../../play/frame-loop.ts';
import { toastError } from '../../ui/Toast.tsx';

/** The run that the address names, as `?ghost=ID&seat=0`, for as long as the party plays its level. */
export function useGhost({ game, levelId }: Setup): GhostRun | null {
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
    { onError: toastError, shouldRetryOnError: false, compare: Object.is },
  );
  return data?.setup.game === game && data.setup.levelId === levelId ? data.run : null;
}
