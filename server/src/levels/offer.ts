import { Refusal } from '#shared/engine/refusal.ts';
import { GAMES } from '#shared/games/registry.ts';
import { parseJson } from '#shared/level-files/json.ts';
import { gameOfLevel } from '#shared/level-files/open.ts';
import { textOf } from '#shared/level-files/text.ts';
import { readAs } from '#shared/level-files/validate.ts';
import { LevelOffer } from '#shared/protocol/levels.ts';
import { admitLevel, type SoundLevel } from './admit.ts';

export type CheckedOffer = { party: string | undefined } & (
  | { levelId: string }
  | { draft: SoundLevel; draftId: string | undefined }
);

/** Reads the body of a request that brings a level to a party. Throws a `Refusal`. */
export function readOffer(body: Uint8Array): CheckedOffer {
  const { party, levelId, level, draftId } = readAs(
    LevelOffer,
    parseJson(textOf(body, 'The body cannot be read'), 'The body'),
    'The body',
  );
  if (levelId) return { party, levelId };
  const game = gameOfLevel(GAMES, level);
  if (!game) throw new Refusal('Send a "level" that names its game, or the "levelId" of a published one.');
  return { party, draftId, draft: admitLevel(game, level) };
}
