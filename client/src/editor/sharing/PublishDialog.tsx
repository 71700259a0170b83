import { useMemo, useState } from 'react';
import { mutate } from 'swr';
import { useLocation } from 'wouter';
import { TICKS_PER_SECOND } from '#shared/engine/time.ts';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import { NameField } from '../../ui/NameField.tsx';
import '../../levels/levels.css';
import { formatClock } from '#shared/format.ts';
import { type ApiError, fetchApi, getApi, useApi } from '../../api/api.ts';
import { usePlayer, useWhyOff } from '../../api/arcade.ts';
import { ensurePlayer, isLentName } from '../../api/identity.ts';
import { Button } from '../../ui/Button.tsx';
import { Choices } from '../../ui/Choices.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { toast } from '../../ui/Toast.tsx';
import { portraitOf } from '../canvas/portrait.ts';
import { COMMANDS, runCommand } from '../commands.ts';
import { finishOf, type Publication, publicationOf, publications } from '../drafts.ts';
import type { Draft } from '../model/draft.ts';
import { type EditorSession, useEditor, useEditorSession } from '../session.ts';
import { Thumbnail } from '../Thumbnail.tsx';
import { type Proof, proofOf } from './proof.ts';

function findProof(session: EditorSession, draft: Draft): Proof & { isPlayable: boolean } {
  try {
    return { ...proofOf(session.game, session.playableLevel(draft), finishOf(session.draftId)), isPlayable: true };
  } catch (error) {
    return { objection: (error as Error).message, isPlayable: false };
  }
}

/** The level was deleted, or is another author's and out of sight, so the draft can only become a new level. */
const IS_GONE = [404, 410];

type Target = 'revision' | 'level';

/** What publishing this draft as the next revision would undo, if anything. */
function describeOverwrite({ revision }: Publication, newest: number): string | null {
  if ((revision ?? 1) >= newest) return null;
  return revision === undefined
    ? `This draft may be older than revision ${newest}. As a new revision, it would undo whatever it lacks.`
    : `This draft was made from revision ${revision}, and revision ${newest} is newer. As a new revision, it would undo those changes.`;
}

function PublishForm({ file, onCancel }: { file: Uint8Array; onCancel(): void }) {
  const { draftId } = useEditorSession();
  const [, navigate] = useLocation();
  const player = usePlayer();
  const publication = publicationOf(draftId, publications.useAll());
  const published = useApi<LevelDetails>(publication ? `levels/${publication.levelId}` : null);
  const earlier = player && published.data?.author?.id === player.id ? published.data : undefined;
  const overwrite = earlier && publication && describeOverwrite(publication, earlier.revision);
  const needsName = player === null || (player !== undefined && isLentName(player.name) && !player.isNameLocked);
  const [target, setTarget] = useState<Target>('revision');
  const [name, setName] = useState('');
  const [progress, setProgress] = useState<{ isBusy?: boolean; problem?: string }>({});

  /** Where to post it. The level is read again, since another tab may have revised it while this dialog was open. */
  async function findPath(): Promise<string> {
    if (!publication || target === 'level') return 'levels';
    const current = await getApi<LevelDetails>(`levels/${publication.levelId}`).catch((error: ApiError) => {
      if (!IS_GONE.includes(error.status)) throw error;
    });
    if (!current || !player || current.author?.id !== player.id) return 'levels';
    await published.mutate(current, { revalidate: false });
    if (current.revision !== earlier?.revision) throw new Error('Look again: the published level has changed.');
    return `levels/${current.id}/revisions`;
  }

  async function publish(): Promise<void> {
    setProgress({ isBusy: true });
    if (needsName && !name.trim()) throw new Error('Type the name to publish it under.');
    const path = await findPath();
    await ensurePlayer(name);
    const headers = { 'content-type': 'application/octet-stream' };
    const response = await fetchApi(path, { method: 'POST', headers, body: file as BodyInit });
    const level: LevelDetails = await response.json();
    const { id, revision, status } = level;
    // The level's page shares this dialog's copy, and would open on the revision before.
    await mutate(`levels/${id}`, level, { revalidate: false });
    publications.set(draftId, { levelId: id, revision });
    toast(status === 'listed' ? 'Published. Share its link.' : 'Revised, and still withdrawn.');
    navigate(`/levels/${id}`);
  }

  const verb = overwrite && target === 'revision' ? 'Publish anyway' : 'Publish';
  return (
    <>
      {needsName && <NameField name={name} onChange={setName} />}
      {earlier && (
        <Choices<Target>
          title="Publish it as"
          choices={[
            { value: 'revision', title: `Revision ${earlier.revision + 1}, with a fresh leaderboard` },
            { value: 'level', title: 'A separate level' },
          ]}
          value={target}
          onChange={setTarget}
        />
      )}
      {overwrite && target === 'revision' && <p className="problem">{overwrite}</p>}
      {earlier?.status === 'withdrawn' && target === 'revision' && (
        <p className="muted">You have withdrawn this level. It stays withdrawn until you list it again on its page.</p>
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
          {progress.isBusy ? 'Checking your run' : verb}
        </Button>
        <Button onClick={onCancel}>Not yet</Button>
      </div>
    </>
  );
}

export function PublishDialog() {
  const session = useEditorSession();
  const { kit } = session.editor;
  // Another tab can edit the draft while this dialog is open.
  const draft = useEditor(({ settled }) => settled);
  const proof = useMemo(() => findProof(session, draft), [session, draft]);
  const close = () => session.show(null);
  const whyOff = useWhyOff('publishing');
  if (whyOff) {
    return (
      <Dialog title="Publishing is off" isNarrow onClose={close}>
        <p>
          {whyOff} You can still host your {kit.noun} for friends, or send it to them as a file.
        </p>
        <div className="row">
          <Button onClick={close}>Close</Button>
        </div>
      </Dialog>
    );
  }
  return (
    <Dialog title={`Publish ${draft.facts.name}`} isNarrow onClose={close}>
      <div className="level-picture">
        <Thumbnail version={draft} paint={() => portraitOf(kit, draft)} />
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
            <Button isPrimary disabled={!proof.isPlayable} onClick={() => runCommand(session, COMMANDS.play)}>
              Play it
            </Button>
            <Button onClick={close}>Not yet</Button>
          </div>
        </>
      )}
    </Dialog>
  );
}
