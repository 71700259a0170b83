import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import { formatInstant } from '#shared/format.ts';
import type { SaveList } from '#shared/protocol/api.ts';
import { SaveName } from '#shared/protocol/text.ts';
import { getApi, useApi } from '../api/api.ts';
import { useGames, usePlayer } from '../api/arcade.ts';
import { ensurePlayer } from '../api/identity.ts';
import type { MatchHost } from '../games/contract.ts';
import { Button } from '../ui/Button.tsx';
import { ConfirmButton, ConfirmDialog } from '../ui/ConfirmButton.tsx';
import { IconButton } from '../ui/IconButton.tsx';
import { NewTabLink } from '../ui/NewTabLink.tsx';
import { toastError } from '../ui/Toast.tsx';
import { downloadReplay } from './open-replay.ts';
import { savesPath } from './save-paths.ts';
import { deleteSave, loadSave, saveGame } from './saves.ts';

export default function SavesMenu({ game, host }: { game: string; host: MatchHost }) {
  const saves = useApi<SaveList>(usePlayer() ? savesPath(game) : null).data?.saves ?? [];
  const levels = useGames()?.find(({ id }) => id === game)?.levels;
  const [name, setName] = useState('');
  const [replacing, setReplacing] = useState<SaveList['saves'][number]>();
  const describe = ({ levelId, savedAt }: SaveList['saves'][number]) =>
    [levels?.find(({ id }) => id === levelId)?.name, formatInstant(savedAt)].filter(Boolean).join(', ');
  const saveAs = async (name: string) => saveGame(name, await host.replay());

  /** The list is asked for afresh, since another tab or device may have saved under the name. */
  async function submit(): Promise<void> {
    const parsed = SaveName.safeParse(name);
    if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
    await ensurePlayer();
    const existing = (await getApi<SaveList>(savesPath(game))).saves.find((save) => save.name === parsed.data);
    if (existing) setReplacing(existing);
    else await saveAs(parsed.data);
  }

  return (
    <div className="stack">
      <form
        className="row"
        onSubmit={(event) => {
          event.preventDefault();
          submit().catch(toastError);
        }}
      >
        <input
          className="text-field"
          aria-label="Name of the save"
          placeholder="Name this save"
          required
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button type="submit">Save</Button>
      </form>
      {replacing && (
        <ConfirmDialog
          question={{
            title: `Save over ${replacing.name}?`,
            effect: `The game that it holds will be lost: ${describe(replacing)}.`,
            verb: 'Save over it',
          }}
          onConfirm={() => saveAs(replacing.name).catch(toastError)}
          onClose={() => setReplacing(undefined)}
        />
      )}
      <ul className="save-list">
        {saves.map((save) => (
          <li key={save.name}>
            <span className="clipped">
              <b>{save.name}</b> <span className="muted">{describe(save)}</span>
            </span>
            <Button aria-label={`Load ${save.name}`} onClick={() => loadSave(game, save.name).catch(toastError)}>
              Load
            </Button>
            <ConfirmButton
              question={{
                title: `Delete ${save.name}?`,
                effect: `The game that it holds will be lost: ${describe(save)}.`,
                verb: 'Delete',
              }}
              onConfirm={() => deleteSave(game, save.name).catch(toastError)}
            >
              {(press) => <IconButton icon={Trash} label={`Delete ${save.name}`} onClick={press} />}
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <p className="muted">A loaded game is unranked. A demo is this match so far, as a file.</p>
      <div className="row">
        <Button onClick={() => host.replay().then((replay) => replay && downloadReplay(replay))}>
          Download a demo
        </Button>
        <NewTabLink className="button" href="replays">
          Play a demo
        </NewTabLink>
      </div>
    </div>
  );
}
