import { Component, type ReactNode } from 'react';
import { Notice } from './Notice.tsx';

/** Shows what went wrong in place of a blank page. React has no hook for this. */
export class ErrorBoundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state: { error: Error | null } = { error: null };

  static getDerivedStateFromError(error: Error) {
    return { error };
  }

  override render() {
    const { error } = this.state;
    if (!error) return this.props.children;
    return (
      <Notice title="Out of order" onRetry={() => location.reload()}>
        {error.message}
      </Notice>
    );
  }
}
