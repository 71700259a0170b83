import { useState } from 'react';
import { useLocation } from 'wouter';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import { NameField } from '../../ui/NameField.tsx';
import '../../levels/levels.css';
import { fetchApi, useApi } from '../../api/api.ts';
import { usePlayer } from '../../api/arcade.ts';
import { ensurePlayer } from '../../api/identity.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { formatClock } from '../../ui/format.ts';
import { toast } from '../../ui/Toast.tsx';
import { portraitOf } from '../canvas/portrait.ts';
import { COMMANDS, runCommand } from '../commands.ts';
import { type Desk, useDesk } from '../desk.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { type Proof, proofOf } from './proof.ts';

function findProof(desk: Desk): Proof & { isPlayable: boolean } {
  try {
    return { ...proofOf(desk.game, desk.playableLevel(), desk.store.getState().finish), isPlayable: true };
  } catch (error) {
    return { objection: (error as Error).message, isPlayable: false };
  }
}

function PublishForm({ file, onCancel }: { file: Uint8Array; onCancel(): void }) {
  const desk = useDesk();
  const [, navigate] = useLocation();
  const player = usePlayer();
  const { revises } = desk.store.getState();
  const published = useApi<LevelDetails>(revises ? `levels/${revises}` : null);
  const earlier = player && published.data?.author?.id === player.id ? published.data : undefined;
  const [target, setTarget] = useState('revision');
  const [name, setName] = useState('');
  const [progress, setProgress] = useState<{ isBusy?: boolean; problem?: string }>({});

  async function publish(): Promise<void> {
    setProgress({ isBusy: true });
    await ensurePlayer(name);
    const path = earlier && target === 'revision' ? `levels/${earlier.id}/revisions` : 'levels';
    const headers = { 'content-type': 'application/octet-stream' };
    const { id }: LevelDetails = await (
      await fetchApi(path, { method: 'POST', headers, body: file as BodyInit })
    ).json();
    desk.store.setState({ revises: id });
    desk.save();
    toast('Published. Share its link.');
    navigate(`/levels/${id}`);
  }

  return (
    <>
      {player === null && <NameField name={name} onChange={setName} />}
      {earlier && (
        <Choices<string>
          title="Publish it as"
          choices={[
            { value: 'revision', title: `Revision ${earlier.revision + 1}, with a fresh leaderboard` },
            { value: 'level', title: 'A separate level' },
          ]}
          value={target}
          onChange={setTarget}
        />
      )}
      {progress.problem && (
        <p className="problem" role="alert">
          {progress.problem}
        </p>
      )}
      <div className="row">
        <Button
          isPrimary
          disabled={progress.isBusy || published.isLoading}
          onClick={() => publish().catch(({ message }) => setProgress({ problem: message }))}
        >
          {progress.isBusy ? 'Checking your run' : 'Publish'}
        </Button>
        <Button onClick={onCancel}>Not yet</Button>
      </div>
    </>
  );
}

export function PublishDialog() {
  const desk = useDesk();
  const { kit, state } = desk.editor;
  const [proof] = useState(() => findProof(desk));
  const close = () => desk.show(null);
  return (
    <Dialog title={`Publish ${state.settled.facts.name}`} isNarrow onClose={close}>
      <div className="level-picture">
        <Thumbnail version={state.settled} paint={() => portraitOf(kit, state.settled)} />
      </div>
      {'file' in proof ? (
        <>
          <p>
            You finished it in {formatClock(Math.round(proof.ticks / TICKS_PER_SECOND))}. The arcade runs that replay,
            and then gives your {kit.noun} a link and a leaderboard.
          </p>
          <PublishForm file={proof.file} onCancel={close} />
        </>
      ) : (
        <>
          <p className={proof.isPlayable ? undefined : 'problem'}>{proof.objection}</p>
          <div className="row">
            <Button isPrimary disabled={!proof.isPlayable} onClick={() => runCommand(desk, COMMANDS.play)}>
              Play it
            </Button>
            <Button onClick={close}>Not yet</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
