import { Crown } from 'pixelarticons/react/Crown';
import { Trophy } from 'pixelarticons/react/Trophy';
import type { Shelf } from '#shared/protocol/medals.ts';
import { ACE, BRONZE, GOLD, SILVER } from '#shared/trophies/medals.ts';
import { haulOf } from '#shared/trophies/shelf.ts';
import { wornIn } from '#shared/trophies/wardrobe.ts';
import { useGames } from '../api/arcade.ts';
import { accentOf } from '../games/accent.ts';
import { FAVOURITE_BADGE, settingOf } from '../settings.ts';
import { Medal } from '../ui/Medal.tsx';
import { SeatBadge } from '../ui/SeatBadge.tsx';
import { Feats, Medals } from './GameTrophies.tsx';
import './shelf.css';

interface ShelfProps {
  shelf: Shelf;
  isOwn: boolean;
}

/** A player in their outfit, and how much they have won. */
export function Showcase({ shelf, isOwn }: ShelfProps) {
  const { medals, featIds } = haulOf(shelf);
  const badge = isOwn ? Math.max(0, settingOf(FAVOURITE_BADGE) - 1) : 0;
  return (
    <section className="panel showcase" aria-label="Trophies" data-backdrop={wornIn(shelf.outfit, 'backdrop')}>
      <SeatBadge badge={badge} outfit={shelf.outfit} />
      <ul>
        {[ACE, GOLD, SILVER, BRONZE].map((tier) => (
          <li key={tier}>
            <Medal tier={tier} /> <b className="digits">{medals.filter((each) => each === tier).length}</b>
          </li>
        ))}
        <li title="Feats">
          <Trophy role="img" aria-label="Feats" /> <b className="digits">{featIds.length}</b>
        </li>
        <li title="Cups won">
          <Crown role="img" aria-label="Crowns" /> <b className="digits">{shelf.crowns}</b>
        </li>
      </ul>
    </section>
  );
}

/** Each game's medals and feats. Its owner also sees those that are still to win. */
export function TrophyShelf({ shelf, isOwn }: ShelfProps) {
  return useGames()?.map((game) => {
    const courses = shelf.courses.filter((course) => course.game === game.id);
    const feats = shelf.feats.filter((feat) => feat.game === game.id);
    const [won, done] = [courses.filter(({ earned }) => earned > 0), feats.filter(({ isDone }) => isDone)];
    if (!isOwn && won.length + done.length === 0) return null;
    return (
      <section key={game.id} className="panel stack game-trophies" aria-label={game.title} style={accentOf(game.id)}>
        <header>
          <h2 className="accented">{game.title}</h2>
          <p className="muted">
            {won.length} of {courses.length} medals, {done.length} of {feats.length} feats
          </p>
        </header>
        <Medals courses={isOwn ? courses : won} isOwn={isOwn} />
        <Feats feats={isOwn ? feats : done} />
      </section>
    );
  });
}
