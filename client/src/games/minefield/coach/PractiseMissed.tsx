import { Reload } from 'pixelarticons/react/Reload';
import { Button } from '../../../ui/Button.tsx';
import { NewTabLink } from '../../../ui/NewTabLink.tsx';
import type { MatchHost } from '../../contract.ts';
import { practiceOf, useMissed } from './missed.ts';

/** The way from the results to the positions that are kept. A party is not to be left, so there it is a new tab. */
export function PractiseMissed({ host }: { host: MatchHost }) {
  const missed = useMissed();
  const title = `Practise your misses (${missed.length})`;
  if (missed.length === 0) return null;
  if (host.kind === 'party') return <NewTabLink href="games/minefield/missed">{title}</NewTabLink>;
  return (
    <Button onClick={() => host.practise(practiceOf(missed))}>
      <Reload /> {title}
    </Button>
  );
}
