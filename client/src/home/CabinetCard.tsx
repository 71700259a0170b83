import { Link } from 'wouter';
import type { GameInfo } from '#shared/protocol/api.ts';
import type { Progress } from '#shared/protocol/progress.ts';
import { useWhyOff } from '../api/arcade.ts';
import type { PartyPlan } from '../api/new-party.ts';
import { accentOf } from '../games/accent.ts';
import { Invitation } from '../games/Invitation.tsx';
import { cabinetOf } from '../games/registry.ts';
import { Button } from '../ui/Button.tsx';
import { CabinetScreen } from './CabinetScreen.tsx';
import { nextAloneIn } from './next-alone.ts';

interface CabinetCardProps {
  game: GameInfo;
  progress: Progress | undefined;
  isBusy: boolean;
  onPlay(plan: PartyPlan): void;
  onQuickPlay(): void;
}

export function CabinetCard({ game, progress, isBusy, onPlay, onQuickPlay }: CabinetCardProps) {
  const { pages } = cabinetOf(game.id);
  const hasQuickPlay = useWhyOff('listedParties') === null;
  const { title, plan } = nextAloneIn(game, progress);
  return (
    <article className="cabinet" style={accentOf(game.id)} aria-label={game.title}>
      <h2 className="marquee">{game.title}</h2>
      <CabinetScreen game={game.id} />
      <p>
        {game.tagline} <Invitation game={game.id} />
      </p>
      <div className="cabinet-deck">
        <Button isPrimary disabled={isBusy} aria-label={`Play alone: ${game.title}`} onClick={() => onPlay(plan)}>
          Play alone
        </Button>
        <p className="cabinet-next">
          <span className="clipped">{title}</span>
          <button
            type="button"
            disabled={isBusy}
            aria-label={`Pick a level: ${game.title}`}
            onClick={() => onPlay({ game: game.id, mode: plan.mode, picksLevel: true })}
          >
            Pick a level
          </button>
        </p>
        <Button
          disabled={isBusy}
          aria-label={`With friends: ${game.title}`}
          title="Open a private party, with one link for all your friends"
          onClick={() => onPlay({ game: game.id })}
        >
          With friends
        </Button>
        {hasQuickPlay && (
          <Button
            disabled={isBusy}
            aria-label={`With strangers: ${game.title}`}
            title="Join whoever is about, or bots if nobody is"
            onClick={onQuickPlay}
          >
            With strangers
          </Button>
        )}
      </div>
      <nav className="cabinet-links" aria-label={`More ${game.title}`}>
        <Link href={`/leaderboards?game=${game.id}`}>Leaderboards</Link>
        {pages
          .filter(({ invitation }) => !invitation)
          .map(({ path, title }) => (
            <Link key={path} href={`/games/${game.id}/${path}`}>
              {title}
            </Link>
          ))}
      </nav>
    </article>
  );
}
