import { Clapperboard } from 'pixelarticons/react/Clapperboard';
import { useState } from 'react';
import useSWR from 'swr/immutable';
import { fetchReplay, type OpenReplay, readReplayFile } from '../play/open-replay.ts';
import { ReplayScreen } from '../replay/ReplayScreen.tsx';
import { FileButton } from '../ui/FileButton.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page } from '../ui/Page.tsx';

export default function ReplayPage({ params: { id } }: { params: { id?: string } }) {
  return id ? <StoredReplay key={id} id={id} /> : <ReplayFromFile />;
}

function StoredReplay({ id }: { id: string }) {
  const { data, error } = useSWR(['replay', id], () => fetchReplay(id), {
    shouldRetryOnError: false,
    compare: Object.is,
  });
  if (error) return <Notice title="No replay">{error.message}</Notice>;
  return data ? <ReplayScreen opened={data} id={id} /> : <Notice title="Fetching the replay" isBusy />;
}

function ReplayFromFile() {
  const [opened, setOpened] = useState<OpenReplay>();
  const [problem, setProblem] = useState<Error>();
  if (opened) return <ReplayScreen opened={opened} />;
  return (
    <Page title="Open a replay">
      <section className="vacancy">
        <Clapperboard />
        <p>
          Watch a replay or a demo that you or a friend downloaded. It plays here in your browser, and is not uploaded.
        </p>
        <FileButton accept=".replay" onFile={(file) => readReplayFile(file).then(setOpened, setProblem)}>
          Choose a file
        </FileButton>
        {problem && (
          <p className="problem" role="alert">
            {problem.message}
          </p>
        )}
      </section>
    </Page>
  );
}
