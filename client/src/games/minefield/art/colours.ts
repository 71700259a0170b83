export const ACCENT = '#4fd6d0';
export const ICE = '#bfeaff';

export const COVER = { face: '#256b7a', light: '#4a9aa5', dark: '#174552', sunk: '#1b5361' } as const;
export const PAPER = { face: '#e9e2d0', rule: '#cbc2ab' } as const;

/** For the numbers 1 to 8, in the hues that players know. */
export const DIGIT_COLOURS = ['#1d4fd7', '#17692f', '#c01c28', '#3b1f8f', '#7a2e0e', '#0b6670', '#14111f', '#5c5670'];
