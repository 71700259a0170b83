import type { Episode } from '../catalogue.ts';
import brainFreezeRun from '../walkthroughs/brain-freeze.json' with { type: 'json' };
import gutFeelingRun from '../walkthroughs/gut-feeling.json' with { type: 'json' };
import lastStandRun from '../walkthroughs/last-stand.json' with { type: 'json' };
import mindTheFeetRun from '../walkthroughs/mind-the-feet.json' with { type: 'json' };
import noWormsLandRun from '../walkthroughs/no-worms-land.json' with { type: 'json' };
import rightOfWayRun from '../walkthroughs/right-of-way.json' with { type: 'json' };
import silentRunningRun from '../walkthroughs/silent-running.json' with { type: 'json' };
import surfaceTensionRun from '../walkthroughs/surface-tension.json' with { type: 'json' };
import visitingHoursRun from '../walkthroughs/visiting-hours.json' with { type: 'json' };
import { brainFreeze } from './brain-freeze.ts';
import { gutFeeling } from './gut-feeling.ts';
import { lastStand } from './last-stand.ts';
import { mindTheFeet } from './mind-the-feet.ts';
import { noWormsLand } from './no-worms-land.ts';
import { rightOfWay } from './right-of-way.ts';
import { silentRunning } from './silent-running.ts';
import { surfaceTension } from './surface-tension.ts';
import { visitingHours } from './visiting-hours.ts';

export const EPISODE_TWO: Episode = {
  id: 'episode-2',
  title: 'Episode 2: Swallowed Whole',
  levels: [
    { id: 'gut-feeling', drawing: gutFeeling, walkthrough: gutFeelingRun },
    { id: 'mind-the-feet', drawing: mindTheFeet, walkthrough: mindTheFeetRun },
    { id: 'surface-tension', drawing: surfaceTension, walkthrough: surfaceTensionRun },
    { id: 'brain-freeze', drawing: brainFreeze, isSecret: true, walkthrough: brainFreezeRun },
    { id: 'no-worms-land', drawing: noWormsLand, walkthrough: noWormsLandRun },
    { id: 'silent-running', drawing: silentRunning, walkthrough: silentRunningRun },
    { id: 'visiting-hours', drawing: visitingHours, walkthrough: visitingHoursRun },
    { id: 'right-of-way', drawing: rightOfWay, walkthrough: rightOfWayRun },
    { id: 'last-stand', drawing: lastStand, walkthrough: lastStandRun },
  ],
};
