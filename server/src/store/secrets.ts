import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';

export function randomId(): string {
  return randomBytes(8).toString('hex');
}

/** For an address that is private to whoever is sent it. */
export function unguessableId(): string {
  return randomBytes(16).toString('hex');
}

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

/** How long it takes says nothing of how much matched. */
export function isSameSecret(a: string, b: string): boolean {
  return timingSafeEqual(Buffer.from(sha256(a)), Buffer.from(sha256(b)));
}
