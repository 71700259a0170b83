import { Trash } from 'pixelarticons/react/Trash';
import { useState } from 'react';
import type { SaveList } from '#shared/protocol/api.ts';
import { useApi } from '../api/api.ts';
import { useGames, usePlayer } from '../api/arcade.ts';
import type { MatchHost } from '../games/contract.ts';
import { Button } from '../ui/Button.tsx';
import { formatInstant } from '../ui/format.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { NewTabLink } from '../ui/NewTabLink.tsx';
import { toastError } from '../ui/Toast.tsx';
import { downloadReplay } from './open-replay.ts';
import { deleteSave, loadSave, saveGame, savesPath } from './saves.ts';

export default function SavesMenu({ game, host }: { game: string; host: MatchHost }) {
  const saves = useApi<SaveList>(usePlayer() ? savesPath(game) : null).data?.saves ?? [];
  const levels = useGames()?.find(({ id }) => id === game)?.levels;
  const [name, setName] = useState('');
  return (
    <div className="stack">
      <form
        className="row"
        onSubmit={async (event) => {
          event.preventDefault();
          saveGame(name.trim(), await host.replay()).catch(toastError);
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
      <ul className="save-list">
        {saves.map(({ name, levelId, savedAt }) => (
          <li key={name}>
            <span className="clipped">
              <b>{name}</b>{' '}
              <span className="muted">
                {levels?.find(({ id }) => id === levelId)?.name}, {formatInstant(savedAt)}
              </span>
            </span>
            <Button aria-label={`Load ${name}`} onClick={() => loadSave(game, name).catch(toastError)}>
              Load
            </Button>
            <IconButton
              icon={Trash}
              label={`Delete ${name}`}
              onClick={() => deleteSave(game, name).catch(toastError)}
            />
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
