import { Brush } from 'pixelarticons/react/Brush';
import { GalleryThumbnails } from 'pixelarticons/react/GalleryThumbnails';
import { Trophy } from 'pixelarticons/react/Trophy';
import { Link } from 'wouter';
import { Button } from '../ui/Button.tsx';

/** One with no `href` hosts a Cup. */
const FEATURES = [
  {
    Icon: Trophy,
    title: 'The Tricade Cup',
    blurb: 'Every game in turn, with a podium at the end. Bots can fill the empty seats.',
    action: 'Host a Cup',
  },
  {
    Icon: Brush,
    title: 'Make a level',
    blurb: 'Draw one, try it with a key, and host it for your friends with a click.',
    action: 'Open the editor',
    href: '/editor',
  },
  {
    Icon: GalleryThumbnails,
    title: 'Levels by players',
    blurb: 'Each has been finished by its author, and has a leaderboard to climb.',
    action: 'Browse levels',
    href: '/levels',
  },
];

/** What else there is to do in the arcade. */
export function Features({ isBusy, onHostCup }: { isBusy: boolean; onHostCup(): void }) {
  return FEATURES.map(({ Icon, title, blurb, action, href }) => (
    <section key={title} className="feature">
      <Icon />
      <h2>{title}</h2>
      <p className="muted">{blurb}</p>
      {href ? (
        <Link href={href} className="button">
          {action}
        </Link>
      ) : (
        <Button disabled={isBusy} onClick={onHostCup}>
          {action}
        </Button>
      )}
    </section>
  ));
}
