// A token is an invite link's id, followed by a signature. A pass from the passphrase has the signature alone.
import { createHmac, scrypt } from 'node:crypto';
import { promisify } from 'node:util';
import { isSameSecret } from '../store/secrets.ts';

const KEY_BYTES = 32;
/** 128 bits, in hex because chat apps leave a last dash or underscore out of a link. */
const SIGNATURE_LENGTH = 32;

/** A `link` token gets a browser in, and a `pass` is the cookie that it then keeps. Neither can serve as the other. */
export type Purpose = 'link' | 'pass';

export interface SigningKey {
  id: string;
  bytes: Buffer;
}

function signatureOf(bytes: Buffer, text: string): string {
  return createHmac('sha256', bytes).update(text).digest('hex').slice(0, SIGNATURE_LENGTH);
}

/**
 * The passphrase is in the key so that a new one voids every token. The stored secret is in it so that nobody can test
 * guesses at the passphrase against a token, and so get round the limit on guesses.
 */
export async function deriveKey(passphrase: string, secret: string): Promise<SigningKey> {
  const bytes = await promisify<string, string, number, Buffer>(scrypt)(passphrase, secret, KEY_BYTES);
  return { id: signatureOf(bytes, 'id'), bytes };
}

export function signToken({ bytes }: SigningKey, purpose: Purpose, linkId: string): string {
  return linkId + signatureOf(bytes, `${purpose} ${linkId}`);
}

/** The link's id, or null unless this key signed the token for this purpose. */
export function readToken(key: SigningKey, purpose: Purpose, token: string): string | null {
  const linkId = token.slice(0, -SIGNATURE_LENGTH);
  return isSameSecret(token, signToken(key, purpose, linkId)) ? linkId : null;
}
