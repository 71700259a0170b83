import type { Game } from '#shared/engine/game.ts';
import { TROPHIES } from '#shared/games/trophy-registry.ts';
import type { MedalTable, OutfitChange, Shelf } from '#shared/protocol/medals.ts';
import type { Course } from '#shared/trophies/medals.ts';
import type { Database } from '../database/database.ts';
import { lockOutModeration } from '../database/locks.ts';
import { bestAwardsOf, COURSES, FEATS, findPublishedCourse, keyOfFind } from './awards.ts';
import { changeOutfit } from './outfits.ts';

const findKindsOf = ({ game }: Course) => TROPHIES[game]?.finds?.map(({ kind }) => kind) ?? [];
const FIND_KEYS = COURSES.flatMap((course) => findKindsOf(course).map((kind) => keyOfFind(course, kind)));

export function createTrophies({ db, lookUp }: Database, games: readonly Game[]) {
  const isSecret = ({ game, level }: Course) =>
    games.find(({ id }) => id === game)?.levels.some(({ id, isSecret }) => isSecret && id === level);
  const secrets = new Set(COURSES.filter(isSecret));

  /** A secret level is there only once the player has finished it, or if it is the one that is asked about. */
  async function tableOf(playerId: string | undefined, levelId = ''): Promise<MedalTable> {
    const published = await findPublishedCourse(lookUp, games, levelId);
    const courses = published ? [...COURSES, published] : COURSES;
    const keys = [...[...courses, ...FEATS].map(({ id }) => id), ...FIND_KEYS];
    const bests = playerId ? await bestAwardsOf(lookUp, playerId, keys) : undefined;
    return {
      courses: courses.flatMap((course) => {
        const best = bests?.get(course.id);
        if (secrets.has(course) && course.level !== levelId && !best) return [];
        const finds = findKindsOf(course).flatMap((kind) => {
          const award = bests?.get(keyOfFind(course, kind));
          return award ? { kind, found: award.tier, of: award.value ?? 0 } : [];
        });
        return { ...course, earned: best?.tier ?? 0, value: best?.value ?? null, finds };
      }),
      feats: FEATS.map((feat) => ({ ...feat, isDone: bests?.has(feat.id) ?? false })),
    };
  }

  return {
    tableOf,

    /** Only its owner sees the secret levels on it. */
    async shelfOf(playerId: string, isOwner: boolean): Promise<Omit<Shelf, 'outfit'>> {
      const { courses, feats } = await tableOf(playerId);
      const crowns = await db.partyPlace.count({ where: { playerId, slot: 0, crown: { not: null } } });
      return { courses: courses.filter((course) => isOwner || !isSecret(course)), feats, crowns };
    },

    /** Answers with the whole outfit. */
    wear(playerId: string, change: OutfitChange): Promise<string> {
      return db.$transaction(async (tx) => {
        await lockOutModeration(tx);
        return changeOutfit(tx, playerId, change);
      });
    },
  };
}
