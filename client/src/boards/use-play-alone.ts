import { useLocation } from 'wouter';
import type { Wishes } from '#shared/protocol/commands.ts';
import { useGames } from '../api/arcade.ts';
import { openParty, planAlone } from '../api/new-party.ts';
import { askVisitorForName } from '../ui/NameDialog.tsx';
import { toastError } from '../ui/Toast.tsx';

/** For a Play button on a page with no name field. */
export function usePlayAlone(): (wishes: Wishes) => void {
  const [, navigate] = useLocation();
  const games = useGames();
  async function play(wishes: Wishes): Promise<void> {
    if (await askVisitorForName()) navigate(await openParty(planAlone(games, wishes)));
  }
  return (wishes) => void play(wishes).catch(toastError);
}
