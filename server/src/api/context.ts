import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import type { Game } from '#shared/engine/game.ts';
import type { Config } from '../config.ts';
import type { Store } from '../store/store.ts';

export interface ApiContext {
  config: Config;
  store: Store;
  games: readonly Game[];
}

/** One resource's routes. Their paths are written from the root, and served under the path of `PUBLIC_URL`. */
export type Routes<Extra = unknown> = FastifyPluginAsyncZod<ApiContext & Extra>;
