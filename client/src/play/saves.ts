import { mutate } from 'swr';
import type { Replay } from '#shared/engine/replay.ts';
import { ApiError, fetchApi } from '../api/api.ts';
import { ensurePlayer } from '../api/identity.ts';
import type { MatchHost } from '../games/contract.ts';
import { toast, toastError } from '../ui/Toast.tsx';
import { practise } from './practice-request.ts';
import { savePath, savesPath } from './save-paths.ts';

// A save is the replay so far. The server keeps it, so that it follows its player to another device.

const QUICK_SAVE = 'Quick save';
/** A quick save cannot stop to ask, so the one that it replaces is kept under this name. */
const EARLIER_QUICK_SAVE = 'Previous quick save';
const NOT_FOUND = 404;
const NO_ROOM = 409;

async function fetchSave(game: string, name: string): Promise<Uint8Array> {
  return new Uint8Array(await (await fetchApi(savePath(game, name))).arrayBuffer());
}

async function putSave(game: string, name: string, file: Uint8Array): Promise<void> {
  const headers = { 'content-type': 'application/octet-stream' };
  await fetchApi(savePath(game, name), { method: 'PUT', headers, body: file as BodyInit });
}

export async function saveGame(name: string, replay: Replay | null): Promise<void> {
  if (!replay) throw new Error('This match cannot be saved just now.');
  const [{ encodeReplay }] = await Promise.all([import('#shared/engine/replay.ts'), ensurePlayer()]);
  await putSave(replay.setup.game, name, encodeReplay(replay));
  await mutate(savesPath(replay.setup.game));
  toast(`Saved: ${name}.`);
}

export async function loadSave(game: string, name: string): Promise<void> {
  const [{ decodeReplay }, file] = await Promise.all([import('#shared/engine/replay.ts'), fetchSave(game, name)]);
  practise({ from: decodeReplay(file) });
  toast(`Loaded: ${name}. A loaded game is unranked.`);
}

export async function deleteSave(game: string, name: string): Promise<void> {
  await fetchApi(savePath(game, name), { method: 'DELETE' });
  await mutate(savesPath(game));
}

export function playsAlone(kind: MatchHost['kind']): boolean {
  return kind === 'solo' || kind === 'practice';
}

/** Where quick saves go. Each tells the player what it did. */
export interface QuickSlot {
  save(replay: Replay | null): Promise<void>;
  load(): Promise<void>;
}

/** The player's own slot, among their saves on the server. */
export function storedSlot(game: string): QuickSlot {
  async function keepEarlier(): Promise<void> {
    try {
      await putSave(game, EARLIER_QUICK_SAVE, await fetchSave(game, QUICK_SAVE));
    } catch (error) {
      if (!(error instanceof ApiError && [NOT_FOUND, NO_ROOM].includes(error.status))) throw error;
    }
  }
  return {
    async save(replay) {
      await ensurePlayer();
      if (replay) await keepEarlier();
      await saveGame(QUICK_SAVE, replay);
    },
    async load() {
      await ensurePlayer();
      await loadSave(game, QUICK_SAVE);
    },
  };
}

/** A slot in memory, which lasts as long as the screen that made it. */
export function temporarySlot(resume: (saved: Replay) => Promise<void>): QuickSlot {
  let saved: Replay | null = null;
  return {
    async save(replay) {
      saved = replay;
      toast('Saved, until you leave this test.');
    },
    async load() {
      if (!saved) throw new Error('Nothing has been saved in this test.');
      await resume(saved);
    },
  };
}

/** `kind` is asked at each press, since a friend may have joined. Presses take turns, so a load gets the save before it. */
export function quickKeys(
  slot: QuickSlot,
  kind: () => MatchHost['kind'],
  replay: MatchHost['replay'],
): Pick<MatchHost, 'quickSave' | 'quickLoad'> {
  let turn = Promise.resolve();
  function whenAlone(work: () => Promise<void>): void {
    if (playsAlone(kind())) turn = turn.then(work).catch(toastError);
    else toast('Saves are for playing alone.');
  }
  return {
    quickSave: () => whenAlone(async () => slot.save(await replay())),
    quickLoad: () => whenAlone(slot.load),
  };
}
