// Processes of two releases would deal different rules to one party's links, and rank on different seasons' boards.
// Each lease names its process's release, and a process does not start beside another release.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { Refusal } from '#shared/engine/refusal.ts';
import { RULES_IDS } from '#shared/generated/rules-ids.ts';
import { VERSION } from '../../paths.ts';
import { readMigrations } from '../../store/database/migrate.ts';
import { sha256 } from '../../store/secrets.ts';
import { leaseOf } from './redis-scripts.ts';

const LOOK_EVERY_MS = 500;

/** Builds from git share a version number, so the rules and the migrations count too. */
export const RELEASE = `${VERSION}+${sha256(JSON.stringify([RULES_IDS, readMigrations()])).slice(0, 8)}`;

async function findOtherRelease(redis: Redis): Promise<string | undefined> {
  const keys = (await redis.scanStream({ match: leaseOf('*'), count: 1000 }).toArray()).flat();
  const releases = keys.length > 0 ? await redis.mget(keys) : [];
  const other = releases.find((release) => release !== null && release !== RELEASE);
  // The leases of release 0.1.0 hold only a 1.
  return other === '1' ? '0.1.0' : (other ?? undefined);
}

/** `patienceMs` lets the lease of a process that was killed run out. */
export async function requireOneRelease(redis: Redis, patienceMs: number): Promise<void> {
  const deadline = performance.now() + patienceMs;
  for (let other = await findOtherRelease(redis); other; other = await findOtherRelease(redis)) {
    if (performance.now() >= deadline) {
      throw new Refusal(
        `Another process of this arcade runs release ${other}, and this is ${RELEASE}: stop them all, then start one release.`,
      );
    }
    await sleep(LOOK_EVERY_MS);
  }
}
