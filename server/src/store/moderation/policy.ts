import { FEATURE_OFF } from '#shared/protocol/features-off.ts';
import type { Features, Policy } from '#shared/protocol/policy.ts';
import { StatusRefusal } from '../../refusals.ts';
import type { Db, Tx } from '../database/database.ts';

/** An address has room for sixteen players who each fill their own budget. */
const DEFAULT_POLICY: Policy = {
  publishing: true,
  listedParties: true,
  registration: true,
  playerMegabytes: 32,
  addressMegabytes: 512,
  arcadeMegabytes: 2048,
};

/** The policy is never cached, so that a change holds at once in every process. */
export async function readPolicy(tx: Tx): Promise<Policy> {
  const changed = await tx.policySetting.findMany();
  return { ...DEFAULT_POLICY, ...Object.fromEntries(changed.map(({ name, value }) => [name, value])) };
}

export async function writePolicy(tx: Tx, changes: Partial<Policy>): Promise<void> {
  for (const [name, value] of Object.entries(changes)) {
    await tx.policySetting.upsert({ where: { name }, create: { name, value }, update: { value } });
  }
}

export async function requireFeature(tx: Tx, feature: keyof Features): Promise<void> {
  if (!(await readPolicy(tx))[feature]) throw new StatusRefusal(403, FEATURE_OFF[feature]);
}

export function createPolicy(db: Db) {
  let lastRead = DEFAULT_POLICY;
  return {
    async read(): Promise<Policy> {
      lastRead = await readPolicy(db);
      return lastRead;
    },
    /** As this process last read it, for a party, whose commands must not wait for the database. */
    wasOn: (feature: keyof Features): boolean => lastRead[feature],
    /** Throws the refusal of a feature that is off. */
    require: (feature: keyof Features) => requireFeature(db, feature),
  };
}
