import type { Episode } from '../catalogue.ts';
import assemblyLineRun from '../walkthroughs/assembly-line.json' with { type: 'json' };
import deadReckoningRun from '../walkthroughs/dead-reckoning.json' with { type: 'json' };
import downfallRun from '../walkthroughs/downfall.json' with { type: 'json' };
import highWaterRun from '../walkthroughs/high-water.json' with { type: 'json' };
import hostileTakeoverRun from '../walkthroughs/hostile-takeover.json' with { type: 'json' };
import meltdownRun from '../walkthroughs/meltdown.json' with { type: 'json' };
import rooftopsRun from '../walkthroughs/rooftops.json' with { type: 'json' };
import theLairRun from '../walkthroughs/the-lair.json' with { type: 'json' };
import wormgyptRun from '../walkthroughs/wormgypt.json' with { type: 'json' };
import { assemblyLine } from './assembly-line.ts';
import { deadReckoning } from './dead-reckoning.ts';
import { downfall } from './downfall.ts';
import { highWater } from './high-water.ts';
import { hostileTakeover } from './hostile-takeover.ts';
import { meltdown } from './meltdown.ts';
import { rooftops } from './rooftops.ts';
import { theLair } from './the-lair.ts';
import { wormgypt } from './wormgypt.ts';

export const EPISODE_ONE: Episode = {
  id: 'episode-1',
  title: 'Episode 1: The Last Prototype',
  levels: [
    { id: 'assembly-line', drawing: assemblyLine, walkthrough: assemblyLineRun },
    { id: 'high-water', drawing: highWater, walkthrough: highWaterRun },
    { id: 'wormgypt', drawing: wormgypt, isSecret: true, walkthrough: wormgyptRun },
    { id: 'rooftops', drawing: rooftops, walkthrough: rooftopsRun },
    { id: 'hostile-takeover', drawing: hostileTakeover, walkthrough: hostileTakeoverRun },
    { id: 'dead-reckoning', drawing: deadReckoning, walkthrough: deadReckoningRun },
    { id: 'downfall', drawing: downfall, walkthrough: downfallRun },
    { id: 'meltdown', drawing: meltdown, walkthrough: meltdownRun },
    { id: 'the-lair', drawing: theLair, walkthrough: theLairRun },
  ],
};
