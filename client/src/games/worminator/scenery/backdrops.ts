import type { ThemeId } from '#shared/games/worminator/tables/looks.ts';
import * as cut from './skylines.ts';

export interface Backdrop {
  /** Bands, from the zenith down. */
  sky: string;
  /** The far, middle and near layers, then their lights. */
  inks: string;
  layers: readonly [far: cut.Skyline, middle: cut.Skyline, near: cut.Skyline];
  /** A sun or a moon: its colour, its radius and its height over the horizon. */
  orb?: readonly [colour: string, radius: number, height: number];
  hasStars?: boolean;
  /** How strongly the layers catch the light, from 0 to 1. Faintly, unless given. */
  sheen?: number;
  /** The colour of drifting clouds. */
  clouds?: string;
}

export const BACKDROPS: Record<ThemeId, Backdrop> = {
  meadow: {
    sky: '#3f74c4 #5b97d8 #86bde4 #bfe0e4',
    inks: '#7c9fcb #528ba0 #356f78 #e4f0f4',
    layers: [cut.peaks, cut.pines, cut.oaks],
    orb: ['#fff6c8', 18, 200],
    clouds: '#c8e0f2',
  },
  factory: {
    sky: '#2b2350 #4d3566 #80496f #b8666b',
    inks: '#6b4270 #4a335f #31264b #f0a860',
    layers: [cut.towers(60, 150, 14), cut.chimneys, cut.cranes],
    orb: ['#e8907a', 34, 120],
    clouds: '#5c3d6c',
  },
  sewer: {
    sky: '#10262c #173a3a #22544a #387258',
    inks: '#22493f #193837 #12282c #9ad060',
    layers: [cut.arches(8, 72), cut.arches(3, 84), cut.pipes],
  },
  office: {
    sky: '#120f33 #1d1a52 #2f2878 #54389a',
    inks: '#3c3186 #2a2568 #1c1a48 #4fc8d8',
    layers: [cut.towers(110, 210, 9), cut.towers(50, 150, 5), cut.pylons],
    orb: ['#c8f0f0', 14, 215],
    hasStars: true,
  },
  airship: {
    sky: '#4a5aa8 #7a7cc4 #c49ac8 #f6c4b4',
    inks: '#c49cc8 #6c64a4 #8478b8 #ffe8d8',
    layers: [cut.cloudBank(64), cut.blimps, cut.cloudBank(0)],
    orb: ['#fff0d0', 26, 100],
    clouds: '#b4a0d4',
    sheen: 0.55,
  },
  reactor: {
    sky: '#16242c #263f38 #4a6638 #8a9a3c',
    inks: '#55703f #36503c #213534 #d8f860',
    layers: [cut.hills(40, 60), cut.coolingTowers, cut.pylons],
    orb: ['#c8d868', 22, 170],
    clouds: '#35503a',
  },
  lair: {
    sky: '#150c28 #2a1244 #4a1a5c #7a2868',
    inks: '#4f2066 #351850 #21123a #f078c8',
    layers: [cut.hills(30, 90), cut.castle, cut.crystals],
    orb: ['#e8c0e8', 38, 150],
    hasStars: true,
  },
  stomach: {
    sky: '#2c0c26 #58142f #90303a #c8683e',
    inks: '#94384a #5e1e3e #37112d #f0c078',
    layers: [cut.fronds(9, 14, 190), cut.ribs, cut.fronds(16, 6, 80)],
  },
  carnival: {
    sky: '#171450 #33207a #702c8c #c84880',
    inks: '#772f8a #4c2474 #2f1b58 #ffd860',
    layers: [cut.hills(30, 40), cut.fairground, cut.tents],
    orb: ['#fff0c0', 12, 220],
    hasStars: true,
  },
  lab: {
    sky: '#14304c #1c4666 #286280 #3c8498',
    inks: '#2b6584 #204c6c #173450 #70f0d0',
    layers: [cut.racks, cut.vats, cut.pipes],
  },
  desert: {
    sky: '#3c8ca8 #74b4b0 #d0cc9c #f8d088',
    inks: '#dca878 #bc805c #8c5a50 #fff0b0',
    layers: [cut.pyramids, cut.hills(16, 40), cut.palms],
    orb: ['#fffbe0', 28, 185],
  },
  iceCave: {
    sky: '#141c4c #1e3070 #2c5098 #4884bc',
    inks: '#3562a6 #28468a #1c2e66 #a8e8ff',
    layers: [cut.cavern(150), cut.crystals, cut.cavern(70)],
  },
  battleground: {
    sky: '#2c1420 #5a1e24 #98342a #d86830',
    inks: '#933c2e #602828 #391c24 #ffb040',
    layers: [cut.hills(40, 50), cut.ruins, cut.wire],
    orb: ['#f8a050', 44, 96],
    clouds: '#431a22',
  },
  submarine: {
    sky: '#2a8898 #1a6684 #14466c #102c50',
    inks: '#17507a #123c60 #0c2644 #f0e090',
    layers: [cut.hills(40, 80), cut.submarines, cut.fronds(14, 2, 130)],
  },
  hospital: {
    sky: '#101828 #1c2c40 #30485a #52707a',
    inks: '#3c5868 #2a3e52 #1a283a #e87878',
    layers: [cut.pines, cut.wards, cut.oaks],
    orb: ['#dce8e0', 24, 190],
    hasStars: true,
    clouds: '#263a4e',
  },
  city: {
    sky: '#1a1c34 #2c3050 #4a486c #866078',
    inks: '#54507a #393a5e #242642 #f8c868',
    layers: [cut.towers(120, 220, 16), cut.towers(70, 160, 6), cut.towers(20, 80, 4)],
    clouds: '#363a5c',
  },
};
