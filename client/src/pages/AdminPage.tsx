import { LogDesk, PartyDesk, SeasonDesk } from '../admin/desks.tsx';
import { FeatureDesk } from '../admin/FeatureDesk.tsx';
import { LevelDesk } from '../admin/LevelDesk.tsx';
import { PlayerDesk } from '../admin/PlayerDesk.tsx';
import { ReportDesk } from '../admin/ReportDesk.tsx';
import { RunDesk } from '../admin/RunDesk.tsx';
import { StorageDesk } from '../admin/StorageDesk.tsx';
import { usePlayer } from '../api/arcade.ts';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';
import { Tabs, useTab } from '../ui/Tabs.tsx';

const DESKS = [
  { value: 'reports', title: 'Reports', content: <ReportDesk /> },
  { value: 'held', title: 'Held runs', content: <RunDesk status="held" /> },
  { value: 'runs', title: 'All runs', content: <RunDesk /> },
  { value: 'voided', title: 'Voided', content: <RunDesk status="voided" /> },
  { value: 'players', title: 'Players', content: <PlayerDesk /> },
  { value: 'levels', title: 'Levels', content: <LevelDesk /> },
  { value: 'parties', title: 'Parties', content: <PartyDesk /> },
  { value: 'seasons', title: 'Seasons', content: <SeasonDesk /> },
  { value: 'features', title: 'Features', content: <FeatureDesk /> },
  { value: 'storage', title: 'Storage', content: <StorageDesk /> },
  { value: 'log', title: 'Log', content: <LogDesk /> },
];

export default function AdminPage() {
  const player = usePlayer();
  const desk = useTab('tab', DESKS);
  if (player === undefined) return <Notice title="Loading" isBusy />;
  if (!player?.isAdmin) {
    return (
      <Notice title="Admins only">
        Whoever runs this arcade makes an admin with <code className="digits">tricade admin NAME</code>.
      </Notice>
    );
  }
  return (
    <Page title="Admin">
      <Tabs title="Desk" name="tab" tabs={DESKS} />
      <section className="panel stack" key={desk?.value}>
        {desk?.content}
      </section>
    </Page>
  );
}
