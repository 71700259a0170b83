import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { SmallCabinet } from './SmallCabinet.tsx';

interface NoticeProps {
  title: string;
  children?: ReactNode;
  /** Something is on its way, so there is nothing to press. */
  isBusy?: boolean;
  /** From 0 to 1, for something busy whose steps are known. */
  progress?: number;
  /** The address of a picture of the game that is on its way. */
  picture?: string;
  onRetry?: () => void;
  retryTitle?: string;
}

/** A whole screen that says one thing. */
export function Notice({ title, children, isBusy, progress, picture, onRetry, retryTitle = 'Try again' }: NoticeProps) {
  return (
    <main className="notice" aria-busy={isBusy}>
      {(picture || !isBusy) && <SmallCabinet picture={picture} />}
      <h1>{title}</h1>
      {children && <p role="status">{children}</p>}
      {progress !== undefined && <progress className="progress" aria-label={title} value={progress} />}
      {isBusy ? (
        <div className="marching-lights" />
      ) : (
        <div className="row">
          {onRetry && (
            <Button isPrimary onClick={onRetry}>
              {retryTitle}
            </Button>
          )}
          {/* A full load, because it must also work when the page itself has failed. */}
          <a className="button" href="./">
            Back to the arcade
          </a>
        </div>
      )}
    </main>
  );
}

export function NotFound() {
  return <Notice title="Nothing here">This address leads nowhere in the arcade.</Notice>;
}
