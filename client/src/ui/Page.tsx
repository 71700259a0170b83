import type { ComponentProps, ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { usePlayer } from '../api/arcade.ts';
import { BanWarning } from './BanWarning.tsx';
import logo from './logo.svg';
import { NewTabLink } from './NewTabLink.tsx';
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
  /** Leaving this page would leave a party, so the header's links open in new tabs. */
  keepsTab?: boolean;
  children: ReactNode;
}

/** In a page that `keepsTab`, it opens in a new tab. */
function HeaderLink({ href, keepsTab, ...props }: ComponentProps<'a'> & { href: string; keepsTab?: boolean }) {
  const [path] = useLocation();
  if (keepsTab) return <NewTabLink href={`.${href}`} className="place-link" {...props} />;
  return <Link href={href} className="place-link" aria-current={href !== '/' && path.startsWith(href)} {...props} />;
}

/** The frame round every page but a match. */
export function Page({ title, isTitleHidden, blurb, action, keepsTab, children }: PageProps) {
  const player = usePlayer();
  return (
    <div className="page">
      <title>{`${title} · Tricade`}</title>
      <header className="page-header">
        <HeaderLink href="/" className="brand" keepsTab={keepsTab}>
          <img src={logo} alt="" width={32} height={32} />
          Tricade
        </HeaderLink>
        <nav aria-label="Arcade">
          <HeaderLink href="/leaderboards" keepsTab={keepsTab}>
            Leaderboards
          </HeaderLink>
          <HeaderLink href="/levels" keepsTab={keepsTab}>
            Levels
          </HeaderLink>
          <HeaderLink href="/editor" keepsTab={keepsTab}>
            Editor
          </HeaderLink>
          <HeaderLink href="/settings" keepsTab={keepsTab}>
            Settings
          </HeaderLink>
          {player?.isAdmin && (
            <HeaderLink href="/admin" keepsTab={keepsTab}>
              Admin
            </HeaderLink>
          )}
        </nav>
        <HeaderLink href="/account" keepsTab={keepsTab}>
          {player && !player.isGuest ? 'Account' : 'Sign in'}
        </HeaderLink>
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
