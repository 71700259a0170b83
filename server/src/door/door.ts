// Who may enter a private arcade. A browser gets a pass for the passphrase or for a member's invite link, and keeps it
// in a cookie. Nothing here is known to one process alone, so any of several can check a pass.
import type { IncomingMessage } from 'node:http';
import { fastifyCookie } from '@fastify/cookie';
import type { FastifyReply } from 'fastify';
import { cookieOptions } from '../api/session.ts';
import type { Config } from '../config.ts';
import { StatusRefusal } from '../refusals.ts';
import { isSameSecret } from '../store/secrets.ts';
import type { Store } from '../store/store.ts';
import { deriveKey, type Purpose, readToken, signToken } from './tokens.ts';

export const PASS_COOKIE = 'tricade-pass';
/** Browsers keep no cookie for longer. */
const PASS_DAYS = 400;
export const NO_PASS = 'This arcade is private: enter its passphrase, or open an invite link.';

export interface Pass {
  /** The invite link that it was given for. Null for the passphrase. */
  linkId: string | null;
}

export async function createDoor(passphrase: string, config: Config, { invites }: Store) {
  let secret = await invites.secret();
  let key = deriveKey(passphrase, secret);
  await invites.keepOnly((await key).id);

  /** A restore replaces the stored secret under a running server. */
  async function latestKey() {
    const stored = await invites.secret();
    if (stored !== secret) [secret, key] = [stored, deriveKey(passphrase, stored)];
    return key;
  }

  async function verify(purpose: Purpose, token: string | undefined): Promise<string | null> {
    if (!token) return null;
    return readToken(await key, purpose, token) ?? readToken(await latestKey(), purpose, token);
  }

  /** The pass in a request's cookie, if it is genuine. It may still have been cancelled. */
  async function readPass({ headers }: IncomingMessage): Promise<Pass | null> {
    const linkId = await verify('pass', fastifyCookie.parse(headers.cookie ?? '')[PASS_COOKIE]);
    return linkId === null ? null : { linkId: linkId || null };
  }

  return {
    readPass,

    isCancelled: async ({ linkId }: Pass) => linkId !== null && !(await invites.find(linkId)),

    /** Keyboards differ in how they encode one accented letter, and phones add a space after a word. */
    isPassphrase: (typed: string) => isSameSecret(typed.normalize('NFKC').trim(), passphrase.normalize('NFKC')),

    /** Null unless the token is that of a working link. */
    async redeem(token: string): Promise<Pass | null> {
      const linkId = await verify('link', token);
      return linkId && (await invites.use(linkId)) ? { linkId } : null;
    },

    async givePass(reply: FastifyReply, { linkId }: Pass): Promise<void> {
      const token = signToken(await latestKey(), 'pass', linkId ?? '');
      reply.setCookie(PASS_COOKIE, token, cookieOptions(config, reply.request, PASS_DAYS));
    },

    /** The player's own link. It hangs from the one that let their browser in, and is removed with that. */
    async linkOf(playerId: string, request: IncomingMessage) {
      const pass = await readPass(request);
      if (!pass) throw new StatusRefusal(401, NO_PASS);
      const signingKey = await latestKey();
      const id = await invites.currentOf({ playerId, parentId: pass.linkId, keyId: signingKey.id });
      return { id, keyId: signingKey.id, query: `?invite=${signToken(signingKey, 'link', id)}` };
    },
  };
}

export type Door = Awaited<ReturnType<typeof createDoor>>;
