import { randomUUID } from 'node:crypto';
import { starter } from '#client/games/worminator/editor/blocks.ts';
import type { Input } from '#shared/engine/input.ts';
import { Referee } from '#shared/engine/referee.ts';
import { encodeReplay, type Replay } from '#shared/engine/replay.ts';
import { Button } from '#shared/games/worminator/controls.ts';
import { worminator } from '#shared/games/worminator/game.ts';
import type { Level } from '#shared/games/worminator/level/format.ts';
import { standardSetup } from '#shared/games/worminator/level/walkthrough.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import type { LevelDetails } from '#shared/protocol/levels.ts';
import type { Visitor } from './arcade.ts';

let sent = 0;

export const RUN_RIGHT = { held: Button.Right, pressed: 0, aim: 0 };

/** A level that holding Right finishes in a second. No two are the same. */
export function stroll(name: string, changes: Partial<Level> = {}): Level {
  return { ...starter(), name, ending: randomUUID(), objects: [{ kind: 'exit', x: 8, y: 14 }], ...changes };
}

/** Its author runs right for five seconds, after sending `first` and standing still for `idleTicks`. */
export function replayOf(level: Level, first: [seat: number, input: Input][] = [], idleTicks = 0): Replay {
  const referee = new Referee(worminator, { ...standardSetup(level), seats: [{ bot: 0 }] }, 'seed');
  for (const [seat, input] of first) referee.submit(seat, input);
  referee.advanceTo(idleTicks);
  referee.submit(0, { kind: 'controls', ...RUN_RIGHT });
  referee.advanceTo(idleTicks + 300);
  return { ...referee.recording(), rulesId: RULES_IDS.worminator ?? '', hash: '', names: [] };
}

/** A refusal is thrown, as its status and message. */
export async function publish(
  arcade: { url: string },
  author: Visitor,
  replay: Replay | Uint8Array,
  revises?: string,
): Promise<LevelDetails> {
  const response = await fetch(new URL(revises ? `api/levels/${revises}/revisions` : 'api/levels', arcade.url), {
    method: 'POST',
    // A test that trusts this header is not held to the limit for one address.
    headers: {
      cookie: author.cookie,
      'content-type': 'application/octet-stream',
      'x-forwarded-for': `10.0.0.${++sent}`,
    },
    body: new Uint8Array(replay instanceof Uint8Array ? replay : encodeReplay(replay)),
  });
  const answer = await response.json();
  if (!response.ok) throw new Error(`${response.status} ${(answer as { message: string }).message}`);
  return answer as LevelDetails;
}
