import { lazy, Suspense } from 'react';
import { Route, Router, Switch } from 'wouter';
import { usePadInSetup, usePadTyping } from './input/gamepad.ts';
import { HomePage } from './pages/HomePage.tsx';
import { useItemsOfPlayer } from './personal/owner.ts';
import { ErrorBoundary } from './ui/ErrorBoundary.tsx';
import { NameDialog } from './ui/NameDialog.tsx';
import { NotFound, Notice } from './ui/Notice.tsx';
import { Toast } from './ui/Toast.tsx';

const AccountPage = lazy(() => import('./pages/AccountPage.tsx'));
const AdminPage = lazy(() => import('./pages/AdminPage.tsx'));
const BoardPage = lazy(() => import('./pages/BoardPage.tsx'));
const ChallengePage = lazy(() => import('./pages/ChallengePage.tsx'));
const CupPage = lazy(() => import('./pages/CupPage.tsx'));
const DraftsPage = lazy(() => import('./pages/DraftsPage.tsx'));
const EditorPage = lazy(() => import('./pages/EditorPage.tsx'));
const LevelPage = lazy(() => import('./pages/LevelPage.tsx'));
const LevelsPage = lazy(() => import('./pages/LevelsPage.tsx'));
const LeaderboardsPage = lazy(() => import('./pages/LeaderboardsPage.tsx'));
const ProfilePage = lazy(() => import('./pages/ProfilePage.tsx'));
const GamePage = lazy(() => import('./pages/GamePage.tsx'));
const PartyHistoryPage = lazy(() => import('./pages/PartyHistoryPage.tsx'));
const PartyPage = lazy(() => import('./pages/PartyPage.tsx'));
const ReplayPage = lazy(() => import('./pages/ReplayPage.tsx'));
const SettingsPage = lazy(() => import('./pages/SettingsPage.tsx'));
const PracticePage = lazy(() => import('./pages/PracticePage.tsx'));
const PadKeyboard = lazy(() => import('./input/PadKeyboard.tsx'));
const PadSetupDialog = lazy(() => import('./input/PadSetupDialog.tsx'));

/** The server writes the path that it is served under into the page's <base>. */
const BASE_PATH = new URL(document.baseURI).pathname.replace(/\/$/, '');

export function App() {
  // This also asks who is signed in, so the answer comes while a page's script is still on its way.
  useItemsOfPlayer();
  const padId = usePadInSetup();
  const { field } = usePadTyping();
  return (
    <Router base={BASE_PATH}>
      <ErrorBoundary>
        <Suspense fallback={<Notice title="Loading" isBusy />}>
          <Switch>
            <Route path="/" component={HomePage} />
            <Route path="/party/:code" component={PartyPage} />
            <Route path="/party/:code/history" component={PartyHistoryPage} />
            <Route path="/cups/:id" component={CupPage} />
            <Route path="/challenges/:id" component={ChallengePage} />
            <Route path="/replays/:id?" component={ReplayPage} />
            <Route path="/leaderboards" component={LeaderboardsPage} />
            <Route path="/leaderboards/:id" component={BoardPage} />
            <Route path="/levels" component={LevelsPage} />
            <Route path="/levels/:id" component={LevelPage} />
            <Route path="/editor" component={DraftsPage} />
            <Route path="/editor/:id" component={EditorPage} />
            <Route path="/players/:id" component={ProfilePage} />
            <Route path="/account" component={AccountPage} />
            <Route path="/admin" component={AdminPage} />
            <Route path="/settings" component={SettingsPage} />
            <Route path="/practice/:game" component={PracticePage} />
            <Route path="/games/:game/:path" component={GamePage} />
            <Route component={NotFound} />
          </Switch>
        </Suspense>
      </ErrorBoundary>
      <NameDialog />
      <Suspense>{padId !== null && <PadSetupDialog key={padId} padId={padId} />}</Suspense>
      <Suspense>{field && <PadKeyboard field={field} />}</Suspense>
      <Toast />
    </Router>
  );
}
