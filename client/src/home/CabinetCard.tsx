import { Zap } from 'pixelarticons/react/Zap';
import { Link } from 'wouter';
import type { GameInfo } from '#shared/protocol/api.ts';
import { useWhyOff } from '../api/arcade.ts';
import { accentOf } from '../games/accent.ts';
import { Invitation } from '../games/Invitation.tsx';
import { cabinetOf } from '../games/registry.ts';
import { Button } from '../ui/Button.tsx';
import { CabinetScreen } from './CabinetScreen.tsx';

interface CabinetCardProps {
  game: GameInfo;
  isBusy: boolean;
  onPlay(): void;
  onQuickPlay(): void;
}

export function CabinetCard({ game, isBusy, onPlay, onQuickPlay }: CabinetCardProps) {
  const { pages } = cabinetOf(game.id);
  const hasQuickPlay = useWhyOff('listedParties') === null;
  return (
    <article className="cabinet" style={accentOf(game.id)} aria-label={game.title}>
      <h2 className="marquee">{game.title}</h2>
      <CabinetScreen game={game.id} />
      <p>
        {game.tagline} <Invitation game={game.id} />
      </p>
      <div className="cabinet-deck">
        <Button isPrimary disabled={isBusy} aria-label={`Play ${game.title}`} onClick={onPlay}>
          Play
        </Button>
        {hasQuickPlay && (
          <Button disabled={isBusy} title="Join strangers, or bots if nobody is about" onClick={onQuickPlay}>
            <Zap />
            Quick play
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
