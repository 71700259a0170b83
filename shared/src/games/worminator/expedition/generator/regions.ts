import type { ActorId } from '../../tables/actors.ts';
import type { ThemeId, TuneId, Weather } from '../../tables/looks.ts';
import { CAVES } from '../rooms/caves.ts';
import { DEPTHS } from '../rooms/depths.ts';
import type { RoomSet } from '../rooms/room.ts';
import { RUINS } from '../rooms/ruins.ts';
import { WILDS } from '../rooms/wilds.ts';
import { WORKS } from '../rooms/works.ts';

export interface Look {
  name: string;
  theme: ThemeId;
  music: TuneId;
  weather?: Weather;
}

/** A run visits each region once, which is why none of its rooms comes twice. */
export interface Region {
  rooms: RoomSet;
  isOutdoors: boolean;
  /** One for each of the two ways into it. */
  looks: readonly [Look, Look];
  /** Easiest first: a deeper sector draws from further along each list. */
  troops: readonly ActorId[];
  fliers: readonly ActorId[];
  perchers: readonly ActorId[];
}

export const REGIONS: readonly Region[] = [
  {
    rooms: WILDS,
    isOutdoors: true,
    looks: [
      { name: 'Clover Downs', theme: 'meadow', music: 'march' },
      { name: 'The Old Front', theme: 'battleground', music: 'siege', weather: 'rain' },
    ],
    troops: ['laserRebel', 'dog', 'rifleRebel', 'rocketRebel', 'shieldRebel', 'grenadier', 'medic', 'heavyRebel'],
    fliers: ['earlyBird'],
    perchers: ['laserRebel', 'grenadier', 'sniper'],
  },
  {
    rooms: RUINS,
    isOutdoors: true,
    looks: [
      { name: 'Buried Temples', theme: 'desert', music: 'dunes' },
      { name: 'The Shut Fair', theme: 'carnival', music: 'circus' },
    ],
    troops: ['spearTapeworm', 'punk', 'thug', 'mole', 'sapper', 'shieldRebel', 'grenadier', 'stalker'],
    fliers: ['earlyBird', 'gnat'],
    perchers: ['punk', 'rocketRebel', 'sniper'],
  },
  {
    rooms: WORKS,
    isOutdoors: false,
    looks: [
      { name: 'The Cannery', theme: 'factory', music: 'grind' },
      { name: 'Reactor Nine', theme: 'reactor', music: 'siege' },
    ],
    troops: ['runner', 'laserRebel', 'dog', 'rifleRebel', 'sapper', 'stalker', 'shieldRebel', 'heavyRebel'],
    fliers: ['gnat', 'earlyBird'],
    perchers: ['laserRebel', 'rocketRebel', 'sniper'],
  },
  {
    rooms: DEPTHS,
    isOutdoors: false,
    looks: [
      { name: 'The Storm Drains', theme: 'sewer', music: 'sludge' },
      { name: 'Something’s Gut', theme: 'stomach', music: 'sludge' },
    ],
    troops: ['spearTapeworm', 'eggTapeworm', 'thug', 'mole', 'punk', 'sapper', 'stalker', 'medic'],
    fliers: ['gnat', 'earlyBird'],
    perchers: ['eggTapeworm', 'grenadier', 'sniper'],
  },
  {
    rooms: CAVES,
    isOutdoors: false,
    looks: [
      { name: 'Frostbite Hollow', theme: 'iceCave', music: 'frost' },
      { name: 'The Hideout', theme: 'lair', music: 'skies' },
    ],
    troops: ['laserRebel', 'runner', 'mole', 'rocketRebel', 'stalker', 'thug', 'shieldRebel', 'heavyRebel'],
    fliers: ['earlyBird', 'gnat'],
    perchers: ['laserRebel', 'rocketRebel', 'sniper'],
  },
];
