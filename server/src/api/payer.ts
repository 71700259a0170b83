import type { FastifyRequest } from 'fastify';
import { visitorAddress } from '../addresses.ts';
import type { Config } from '../config.ts';
import { sha256 } from '../store/secrets.ts';
import type { Payer } from '../store/storage/budgets.ts';

/** With 20 bits, two of an arcade's visitors seldom share a key, and yet each key fits thousands of addresses. */
const KEY_HEX_DIGITS = 5;

/** Stands for the visitor's address in budgets, so that no address is stored. */
export function addressKeyOf(config: Config, { raw }: FastifyRequest): number {
  return Number.parseInt(sha256(visitorAddress(config, raw)).slice(0, KEY_HEX_DIGITS), 16);
}

export function payerOf(config: Config, request: FastifyRequest, player: { id: string }): Payer {
  return { playerId: player.id, addressKey: addressKeyOf(config, request) };
}
