import { randomBytes, randomInt, scrypt, timingSafeEqual } from 'node:crypto';

/** 32 MB and three passes. Each hash names its own costs, so these can be raised. */
const COSTS = { N: 2 ** 15, r: 8, p: 3 };
const MAX_MEMORY_BYTES = 256 * 1024 * 1024;
const KEY_BYTES = 32;
/** Nothing that is easily misread: no i, l, o, 0 or 1. */
const READABLE = 'abcdefghjkmnpqrstuvwxyz23456789';

function derive(password: string, salt: string, costs: typeof COSTS): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they encode the same accented letter.
    scrypt(password.normalize('NFKC'), salt, KEY_BYTES, { ...costs, maxmem: MAX_MEMORY_BYTES }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COSTS);
  return ['scrypt', COSTS.N, COSTS.r, COSTS.p, salt, key.toString('hex')].join('$');
}

export async function matchesPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}

/** Such as `k7mq-x2dn-9fwa-t4hc`: 79 bits that can be read out to a friend. */
export function inventPassword(): string {
  const group = () => Array.from({ length: 4 }, () => READABLE[randomInt(READABLE.length)]).join('');
  return Array.from({ length: 4 }, group).join('-');
}
