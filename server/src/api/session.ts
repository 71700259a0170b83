import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { StatusRefusal } from '../refusals.ts';
import type { Warrant } from '../store/moderation/admin.ts';
import { SESSION_DAYS, type Self } from '../store/players/players.ts';
import type { Store } from '../store/store.ts';

export const SESSION_COOKIE = 'tricade';
const DAY_SECONDS = 86_400;

export function cookieOptions(config: Config, { protocol, headers }: FastifyRequest, days: number) {
  return {
    path: config.basePath || '/',
    httpOnly: true,
    sameSite: 'lax',
    // A browser drops a Secure cookie that comes over plain HTTP, as on a LAN.
    secure: protocol === 'https' || (headers.origin ?? config.publicUrl?.href ?? '').startsWith('https:'),
    maxAge: days * DAY_SECONDS,
  } as const;
}

export function setSessionCookie(config: Config, reply: FastifyReply, token: string): void {
  reply.setCookie(SESSION_COOKIE, token, cookieOptions(config, reply.request, SESSION_DAYS));
}

export function clearSessionCookie(config: Config, reply: FastifyReply): FastifyReply {
  return reply.clearCookie(SESSION_COOKIE, { path: config.basePath || '/' });
}

export async function findPlayer(store: Store, request: FastifyRequest): Promise<Self | null> {
  const token = request.cookies[SESSION_COOKIE];
  return token ? store.players.findByToken(token) : null;
}

/**
 * Like `findPlayer`, but a banned player gets a 403 that says why. Call it before giving out a new cookie, since the
 * one that a banned guest holds is their only way back if the ban is lifted.
 */
export async function findPlayerOrBan(store: Store, request: FastifyRequest): Promise<Self | null> {
  const player = await findPlayer(store, request);
  const token = request.cookies[SESSION_COOKIE];
  const ban = !player && token ? await store.players.findBan(token) : null;
  if (ban) throw ban;
  return player;
}

/** Answers 401 for a visitor who is not signed in, as a guest or with an account. */
export async function requirePlayer(store: Store, request: FastifyRequest): Promise<Self> {
  const player = await findPlayerOrBan(store, request);
  if (!player) throw new StatusRefusal(401, 'Choose a name, or sign in, first.');
  return player;
}

export async function requireAdmin(store: Store, request: FastifyRequest): Promise<Self> {
  const player = await requirePlayer(store, request);
  if (!player.isAdmin) throw new StatusRefusal(403, 'Only an admin can do that.');
  return player;
}

export async function requireWarrant(
  store: Store,
  request: FastifyRequest<{ Body: { reason: string } }>,
): Promise<Warrant> {
  return { admin: (await requireAdmin(store, request)).name, reason: request.body.reason };
}
