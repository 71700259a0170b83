import { rules } from '#shared/games/minefield/rules.ts';
import type { GameClient } from '../contract.ts';
import { boardClient } from './board-client.ts';

export default { ...boardClient, rules } satisfies Pick<GameClient, 'rules'>;
