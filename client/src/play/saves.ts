import { mutate } from 'swr';
import type { Replay } from '#shared/engine/replay.ts';
import { fetchApi } from '../api/api.ts';
import { ensurePlayer } from '../api/identity.ts';
import type { MatchHost } from '../games/contract.ts';
import { toast, toastError } from '../ui/Toast.tsx';
import { practise } from './practice-request.ts';

// A save is the replay so far. The server keeps it, so that it follows its player to another device.

const QUICK_SAVE = 'Quick save';

export const savesPath = (game: string) => `me/saves/${game}`;
const savePath = (game: string, name: string) => `${savesPath(game)}/${encodeURIComponent(name)}`;

export async function saveGame(name: string, replay: Replay | null): Promise<void> {
  if (!replay) throw new Error('This match cannot be saved just now.');
  const [{ encodeReplay }] = await Promise.all([import('#shared/engine/replay.ts'), ensurePlayer()]);
  const headers = { 'content-type': 'application/octet-stream' };
  await fetchApi(savePath(replay.setup.game, name), { method: 'PUT', headers, body: encodeReplay(replay) as BodyInit });
  await mutate(savesPath(replay.setup.game));
  toast(`Saved: ${name}.`);
}

export async function loadSave(game: string, name: string): Promise<void> {
  const [{ decodeReplay }, response] = await Promise.all([
    import('#shared/engine/replay.ts'),
    fetchApi(savePath(game, name)),
  ]);
  practise({ from: decodeReplay(new Uint8Array(await response.arrayBuffer())) });
  toast(`Loaded: ${name}. A loaded game is unranked.`);
}

export async function deleteSave(game: string, name: string): Promise<void> {
  await fetchApi(savePath(game, name), { method: 'DELETE' });
  await mutate(savesPath(game));
}

export function playsAlone(kind: MatchHost['kind']): boolean {
  return kind === 'solo' || kind === 'practice';
}

export function quickSlot(
  game: string,
  kind: MatchHost['kind'],
  replay: MatchHost['replay'],
): Pick<MatchHost, 'quickSave' | 'quickLoad'> {
  const whenAlone = (work: () => Promise<void>) => () => {
    if (playsAlone(kind)) work().catch(toastError);
    else toast('Saves are for playing alone.');
  };
  return {
    quickSave: whenAlone(async () => saveGame(QUICK_SAVE, await replay())),
    quickLoad: whenAlone(() => loadSave(game, QUICK_SAVE)),
  };
}
