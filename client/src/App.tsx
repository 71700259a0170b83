import { lazy, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { NotFound, Notice } from './ui/Notice.tsx';

const GamePage = lazy(() => import('./pages/GamePage.tsx'));
const PracticePage = lazy(() => import('./pages/PracticePage.tsx'));

/** The server writes the path that it is served under into the page's <base>. */
const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

export function App() {
  return (
    <Router base={BASE_PATH}>
      <ErrorBoundary>
        <Suspense fallback={<Notice title="Loading" isBusy />}>
          <Switch>
            <Route path="/practice/:game" component={PracticePage} />
            <Route path="/games/:game/:path" component={GamePage} />
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </ErrorBoundary>
    </Router>
  );
}
