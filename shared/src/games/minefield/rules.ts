import type { ActionRules } from '../../engine/rules.ts';
import { boardRules } from './board-rules.ts';

export const rules: ActionRules = boardRules;
