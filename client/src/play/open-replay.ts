import { Refusal } from '#shared/engine/refusal.ts';
import { decodeReplay, encodeReplay, MAX_REPLAY_BYTES, type Replay } from '#shared/engine/replay.ts';
import { createRulesModule, type RulesModule } from '#shared/engine/rules-module.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import { OUT_OF_PLAY, parseRevisionId } from '#shared/protocol/revisions.ts';
import { type ApiError, fetchApi, getApi } from '../api/api.ts';
import type { GameClient } from '../games/contract.ts';
import { loadWholeGame } from '../games/registry.ts';
import { download } from '../ui/download.ts';
import { loadGame } from './load-game.ts';

/** A replay, with all that it takes to show it. */
export interface OpenReplay {
  replay: Replay;
  client: GameClient;
  /** The rules that it was played under, which may be older than the client's. */
  module: RulesModule;
}

export async function openReplay(replay: Replay): Promise<OpenReplay> {
  const { rulesId, setup } = replay;
  const client = await loadGame(setup.game);
  if (rulesId === RULES_IDS[setup.game]) return { replay, client, module: createRulesModule(client.rules) };
  const address = new URL(`api/rules/${encodeURIComponent(rulesId)}.mjs`, document.baseURI);
  const stored = await import(/* @vite-ignore */ address.href).catch(() => {
    throw new Refusal(
      `This replay was played under the rules ${JSON.stringify(rulesId)}, which this arcade does not have.`,
    );
  });
  return { replay, client, module: stored.default };
}

export async function fetchReplay(id: string): Promise<OpenReplay> {
  const response = await fetchApi(`replays/${encodeURIComponent(id)}`);
  return openReplay(decodeReplay(new Uint8Array(await response.arrayBuffer())));
}

/** A file may come from anywhere, so its level is checked, as one from the server need not be. */
export async function readReplayFile(file: File): Promise<OpenReplay> {
  const replay = decodeReplay(new Uint8Array(await file.slice(0, MAX_REPLAY_BYTES + 1).arrayBuffer()));
  const game = await loadWholeGame(replay.setup.game);
  if (!game.levelSchema.safeParse(replay.setup.level).success) throw new Refusal("This replay's level is damaged.");
  return openReplay(replay);
}

export function downloadReplay(replay: Replay): void {
  download(`${replay.setup.game}-${replay.setup.levelId}.replay`, new Uint8Array(encodeReplay(replay)));
}

const NOT_FOUND = 404;

/** A replay carries its level, which must not be a way to play one that is withdrawn or hidden. */
export async function requireInPlay(levelId: string): Promise<void> {
  const revision = parseRevisionId(levelId);
  if (!revision) return;
  const level = await getApi<LevelDetails>(`levels/${revision.id}`).catch((error: ApiError) => {
    // A file can come from another arcade, whose levels this one does not know.
    if (error.status !== NOT_FOUND) throw error;
  });
  if (level && level.status !== 'listed') throw new Error(OUT_OF_PLAY[level.status]);
}
