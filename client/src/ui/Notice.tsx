import type { ReactNode } from 'react';

interface NoticeProps {
  title: string;
  children?: ReactNode;
  /** Something is on its way, so there is nothing to press. */
  isBusy?: boolean;
  onRetry?: () => void;
}

/** A whole screen that says one thing. */
export function Notice({ title, children, isBusy, onRetry }: NoticeProps) {
  return (
    <main className="notice" aria-busy={isBusy}>
      <h1>{title}</h1>
      {children && <p role="status">{children}</p>}
      {isBusy ? (
        <div className="marching-lights" />
      ) : (
        <div className="row">
          {onRetry && (
            <button type="button" className="button primary" onClick={onRetry}>
              Try again
            </button>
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
