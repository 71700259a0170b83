import type { SkyFeature } from './skies.ts';
import type { Terrain } from './terrains.ts';

export interface Backdrop {
  name: string;
  /** From the top down to the horizon. */
  sky: readonly [top: string, middle: string, horizon: string];
  /** The nearest ground. Farther ground fades towards the horizon's colour. */
  land: string;
  /** The sun, moon, stars and lit windows. */
  light: string;
  features: readonly SkyFeature[];
  /** From far to near. */
  ground: readonly Terrain[];
}

const row = (name: string, colours: string, features: SkyFeature[], ground: Terrain[]): Backdrop => {
  const [top = '', middle = '', horizon = '', land = '', light = ''] = colours.split(' ');
  return { name, sky: [top, middle, horizon], land, light, features, ground };
};

/** All after dark or near it, so that the board stays the brightest thing. Colours: the sky's three, land, light. */
// biome-ignore format: a table reads best one row to a line
export const BACKDROPS: readonly Backdrop[] = [
  row('Pinewood', '#14112b #22305a #3f7585 #0b1a22 #e8f3d6', ['stars', 'moon'], ['peaks', 'pines', 'pines']),
  row('Harbour', '#1b1740 #54346b #c9706a #14122a #ffd98a', ['sun', 'clouds'], ['city', 'ships', 'waves']),
  row('Dunes', '#211a45 #66386a #d98a5c #2e1626 #ffe2a8', ['stars', 'sun'], ['dunes', 'dunes', 'dunes']),
  row('Aurora', '#090f24 #10304a #2a6a72 #0a1626 #7df0c0', ['stars', 'aurora'], ['peaks', 'peaks', 'pines']),
  row('Uptown', '#120f2a #33235c #8a4680 #0f0c20 #ffd166', ['stars', 'crescent'], ['city', 'city', 'city']),
  row('Canyon', '#2a1638 #7a3348 #e08450 #2a1018 #ffe9b8', ['sun', 'birds'], ['mesas', 'mesas', 'cacti']),
  row('Glacier', '#101c3c #2c4c80 #84b0cc #14274a #f2faff', ['moon', 'snow'], ['peaks', 'crystals', 'waves']),
  row('Meadow', '#1c2450 #486690 #c9b08a #10281f #fff0c0', ['clouds', 'birds'], ['hills', 'mills', 'trees']),
  row('Volcano', '#150a16 #4a1424 #c2452a #12070d #ffb347', ['clouds', 'embers'], ['pyramids', 'peaks', 'hills']),
  row('Reef', '#17647a #10405e #0e2c4c #050f20 #9ff0e6', ['rays', 'bubbles'], ['hills', 'kelp', 'kelp']),
  row('Moonbase', '#07060f #12122b #4a4a6a #1b1a2c #8fc4ff', ['stars', 'planet'], ['peaks', 'domes', 'dunes']),
  row('Pyramids', '#141a44 #3c3c7a #b98a78 #221626 #fff2d0', ['stars', 'crescent'], ['pyramids', 'dunes', 'cacti']),
  row('Castle', '#171229 #38305a #7f7396 #0e0b1a #ffd98a', ['moon', 'birds'], ['peaks', 'castles', 'trees']),
  row('Monsoon', '#111a26 #274050 #5c8482 #091616 #b8dcd8', ['clouds', 'rain'], ['mesas', 'trees', 'waves']),
  row('Fireflies', '#0c1420 #143634 #3c6b48 #06110e #e4f27a', ['crescent', 'embers'], ['trees', 'trees', 'kelp']),
  row('Geode', '#140b28 #341a5c #8248a8 #100820 #f0b8ff', ['rays', 'stars'], ['crystals', 'crystals', 'crystals']),
  row('Snowfall', '#1a1e38 #414a74 #9c9cbc #141a30 #ffffff', ['snow'], ['hills', 'castles', 'pines']),
  row('Red planet', '#1c0d1e #5a2430 #b8643e #260e12 #ffd9c0', ['stars', 'planet'], ['mesas', 'domes', 'dunes']),
  row('High seas', '#0d1530 #1f3c68 #5a8cac #08142c #f6efe0', ['stars', 'moon', 'clouds'], ['ships', 'waves', 'waves']),
  row('Daybreak', '#262459 #7d558c #eba484 #1c1630 #fff4cc', ['sun', 'clouds', 'birds'], ['peaks', 'hills', 'mills']),
];
