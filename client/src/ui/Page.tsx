import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { usePlayer } from '../net/arcade.ts';
import logo from './logo.svg';
import './page.css';

interface PageProps {
  title: string;
  /** The page makes its own heading. */
  isTitleHidden?: boolean;
  children: ReactNode;
}

/** The frame round every page but a match. */
export function Page({ title, isTitleHidden, children }: PageProps) {
  const player = usePlayer();
  return (
    <div className="page">
      <title>{`${title} · Tricade`}</title>
      <header className="page-header">
        <Link href="/" className="brand">
          <img src={logo} alt="" width={32} height={32} />
          Tricade
        </Link>
        <nav className="row" aria-label="Arcade">
          <Link href="/leaderboards">Leaderboards</Link>
          <Link href="/levels">Levels</Link>
          <Link href="/editor">Editor</Link>
          <Link href="/settings">Settings</Link>
          <Link href="/account">{player && !player.isGuest ? 'Account' : 'Sign in'}</Link>
          {player?.isAdmin && <Link href="/admin">Admin</Link>}
        </nav>
      </header>
      <main className="stack">
        <h1 className={isTitleHidden ? 'only-for-readers' : ''}>{title}</h1>
        {children}
      </main>
    </div>
  );
}
