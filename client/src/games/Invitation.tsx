import { Link } from 'wouter';
import { NewTabLink } from '../ui/NewTabLink.tsx';
import { cabinetOf } from './registry.ts';

/** A link to the game's page for newcomers, if it has one. */
export function Invitation({ game, isInNewTab }: { game: string; isInNewTab?: boolean }) {
  const page = cabinetOf(game).pages.find(({ invitation }) => invitation);
  if (!page) return null;
  const path = `games/${game}/${page.path}`;
  return isInNewTab ? (
    <NewTabLink href={path}>{page.invitation}</NewTabLink>
  ) : (
    <Link href={`/${path}`}>{page.invitation}</Link>
  );
}
