import type { ActionRules } from '../../engine/rules.ts';
import { boardRules } from './board-rules.ts';
import { rushRules } from './rush/rules.ts';
import { hasPuzzles, isRushView } from './rush/types.ts';

const rulesOf = (isRush: boolean): ActionRules => (isRush ? rushRules : boardRules);

/**
 * Minefield has two sets of rules, one for whole boards and one for Rush. The level's shape picks between them, and not
 * the mode's name, so that no file can hand one set a level that was made for the other.
 */
export const rules: ActionRules = {
  clock: 'milliseconds',
  load: (setup) => rulesOf(hasPuzzles(setup.level)).load(setup),
  create: (stage, seed) => rulesOf(hasPuzzles(stage)).create(stage, seed),
  apply: (world, seat, input) => rulesOf(hasPuzzles(world.stage)).apply(world, seat, input),
  deadline: (world) => rulesOf(hasPuzzles(world.stage)).deadline(world),
  view: (world, seat) => rulesOf(hasPuzzles(world.stage)).view(world, seat),
  result: (world) => rulesOf(hasPuzzles(world.stage)).result(world),
  predict: (view, ...rest) => rulesOf(isRushView(view)).predict(view, ...rest),
  timedFrom: (view) => (isRushView(view) ? 0 : (rulesOf(false).timedFrom?.(view) ?? null)),
};
