import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { usePlayer } from '../api/arcade.ts';
import { BanWarning } from './BanWarning.tsx';
import logo from './logo.svg';
import './page.css';
import { WebGlWarning } from './WebGlWarning.tsx';

interface PageProps {
  title: string;
  /** The page makes its own heading. */
  isTitleHidden?: boolean;
  /** A sentence under the title. */
  blurb?: ReactNode;
  /** A button beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

function PlaceLink({ href, children }: { href: string; children: string }) {
  const [path] = useLocation();
  return (
    <Link href={href} className="place-link" aria-current={path.startsWith(href)}>
      {children}
    </Link>
  );
}

/** The frame round every page but a match. */
export function Page({ title, isTitleHidden, blurb, action, children }: PageProps) {
  const player = usePlayer();
  return (
    <div className="page">
      <title>{`${title} · Tricade`}</title>
      <header className="page-header">
        <Link href="/" className="brand">
          <img src={logo} alt="" width={32} height={32} />
          Tricade
        </Link>
        <nav aria-label="Arcade">
          <PlaceLink href="/leaderboards">Leaderboards</PlaceLink>
          <PlaceLink href="/levels">Levels</PlaceLink>
          <PlaceLink href="/editor">Editor</PlaceLink>
          <PlaceLink href="/settings">Settings</PlaceLink>
          {player?.isAdmin && <PlaceLink href="/admin">Admin</PlaceLink>}
        </nav>
        <PlaceLink href="/account">{player && !player.isGuest ? 'Account' : 'Sign in'}</PlaceLink>
      </header>
      <main className="stack">
        <BanWarning />
        <WebGlWarning />
        <div className={isTitleHidden ? 'only-for-readers' : 'page-heading'}>
          <div>
            <h1>{title}</h1>
            {blurb && <p className="muted">{blurb}</p>}
          </div>
          {action}
        </div>
        {children}
      </main>
    </div>
  );
}
