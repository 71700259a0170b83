import type { TuneId } from '#shared/games/worminator/tables/looks.ts';
import type { Tune } from '../../../audio/sound.ts';
import { arrange } from './arrange.ts';

export const TUNE_SCORES = {
  march: arrange(
    150,
    { bass: '1 1 8 1 1 8 1 5', harmony: '. 5 8 . 5 8 . 10', drums: 'k h s h k k s h | k h s h k h s s' },
    [
      'Em Em C D Em Em C B',
      `E5 - . E5 G5 - B4 D5 | E5 - - - . B4 D5 E5 | G5 - . G5 E5 - C5 E5 | F#5 - D5 - A4 - . . |
       E5 - . E5 G5 - A5 B5 | A5 G5 E5 - . B4 D5 E5 | G5 - E5 G5 A5 - G5 E5 | F#5 - - - Eb5 - B4 .`,
    ],
    [
      'G D Am Em C G Am B',
      `B5 - - G5 - - D5 - | A5 - - F#5 - - D5 - | C5 E5 A5 - G5 - E5 - | G5 - - - E5 - . . |
       E5 - G5 - C6 - B5 A5 | B5 - - G5 - - D5 - | C5 - E5 - A5 - G5 - | F#5 - Eb5 - F#5 - B5 -`,
    ],
    { harmony: '1 3 5 8 5 3 5 8', bass: '1 - . 1 5 - 8 5' },
  ),
  grind: arrange(
    144,
    { bass: '1 1 . 1 2 1 . 7', harmony: '5 . . 5 . . 8 .', drums: 'k k s h k k s h | k k s h . k s s' },
    [
      'Am Am Am G Am Am Bb G',
      `A4 . A4 C5 . A4 Eb5 D5 | . C5 A4 - . . G4 Ab4 | A4 . A4 C5 . A4 E5 G5 | - - D5 - B4 - . . |
       A5 . A5 G5 . E5 Eb5 D5 | . C5 D5 E5 - . A4 C5 | D5 - F5 - D5 . Bb4 D5 | - - B4 - G4 - . .`,
    ],
    [
      'Dm Dm Am Am F F E E',
      `F5 - - - E5 - D5 - | A5 - - - - - . . | E5 - - - D5 - C5 - | E5 - A4 - - - . . |
       A4 C5 F5 A5 - - G5 F5 | C6 - - A5 - - F5 - | Ab5 - E5 - B4 - E5 - | Ab5 A5 B5 - - - . .`,
    ],
    { bass: '1 8 1 8 1 8 1 8', harmony: '3 - - - 5 - - -', drums: 'k h h h s h k h' },
  ),
  sludge: arrange(
    112,
    { bass: '1 - . 5 7 . 8 7', harmony: '. . 3 . . 7 . .', drums: 'k . h k s . h . | k . h . s k h h' },
    [
      'Gm Gm Cm Gm Gm Eb D D',
      `G4 . Bb4 C5 C#5 - C5 Bb4 | G4 - - . . . F4 F#4 | G4 . C5 . Eb5 - D5 C5 | D5 - Bb4 G4 - . . . |
       G5 . F5 D5 C#5 - C5 Bb4 | G4 - Bb4 - Eb5 - . . | D5 . D5 . C5 A4 F#4 A4 | D5 - - - . . . .`,
    ],
    [
      'Cm Cm Gm Gm Eb Cm D D',
      `Eb5 - - G5 - - F#5 G5 | C5 - - - . . . . | D5 - - G5 - - F#5 G5 | Bb4 - - - . . . . |
       Bb4 Eb5 G5 - Bb5 - G5 - | G5 - Eb5 - C5 - Eb5 - | F#5 - Eb5 D5 . C5 Bb4 A4 | F#4 - A4 - D5 - . .`,
    ],
    { harmony: '5 8 10 8 5 8 10 8' },
  ),
  skies: arrange(
    152,
    { bass: '1 . 1 5 . 5 8 5', harmony: '1 5 8 10 12 10 8 5', drums: 'k h h s h k s h' },
    [
      'D A Bm G D A G A',
      `A4 - D5 - F#5 - - A5 | - - E5 - - - C#5 E5 | F#5 - - D5 B4 - D5 F#5 | G5 - - - - - . . |
       A5 - F#5 - D5 - F#5 A5 | C#6 - - B5 A5 - E5 - | B5 - A5 G5 - - F#5 G5 | E5 - - - - - . .`,
    ],
    [
      'Bb C D D Bb C G A',
      `F5 - - - Bb5 - A5 F5 | G5 - - - E5 - C5 E5 | F#5 - - A5 - - D6 - | A5 - - - - - . . |
       D6 - - - Bb5 - F5 - | C6 - - - G5 - E5 - | D5 G5 B5 - A5 - G5 - | A5 - E5 - C#5 - E5 -`,
    ],
    { bass: '1 - - 1 1 - 5 -', drums: 'k . h . s . h k' },
  ),
  circus: arrange(
    164,
    { bass: '1 . 5 . 1 . 5 .', harmony: '. 8 . 10 . 8 . 10', drums: 'k h s h k h s h | k h s h k s s s' },
    [
      'Cm Cm G G Fm Cm G Cm',
      `G5 F#5 G5 Eb5 C5 . Eb5 . | G5 . C6 . G5 - . . | F5 E5 F5 D5 B4 . D5 . | F5 . Ab5 . G5 - . . |
       Ab5 G5 F5 . C6 . Ab5 . | G5 F5 Eb5 . G5 . C5 . | B4 C5 C#5 D5 F5 Eb5 D5 B4 | C5 . G4 . C5 - . .`,
    ],
    [
      'Eb Bb Bb Eb Ab Eb D G',
      `Bb4 - Eb5 - G5 - - F#5 | F5 - D5 - Bb4 - . . | Bb4 - D5 - F5 - - Ab5 | G5 - Eb5 - Bb4 - . . |
       C5 Eb5 Ab5 C6 - - Ab5 - | Bb5 A5 Bb5 G5 Eb5 - . . | D5 F#5 A5 F#5 D5 F#5 A5 C6 | B5 . G5 . D5 . B4 .`,
    ],
    { harmony: '. 3 5 . 3 5 . 8' },
  ),
  dunes: arrange(
    126,
    { bass: '1 - . 1 5 . 1 .', harmony: '8 . 5 8 . 5 8 5', drums: 'k s . s k . s h | k s . s k h s s' },
    [
      'E E F E Dm F E E',
      `E5 - F5 Ab5 - - F5 E5 | B4 - - - . . C5 D5 | C5 - A4 C5 F5 - E5 F5 | E5 - - - - - . . |
       D5 F5 A5 - Ab5 A5 B5 A5 | C6 - B5 A5 - - F5 - | Ab5 A5 Ab5 F5 E5 F5 D5 F5 | E5 - - - - - . .`,
    ],
    [
      'Am Am Dm E Am G F E',
      `A5 - - B5 C6 - B5 A5 | E5 - - - - - . . | F5 - - Ab5 A5 - F5 D5 | E5 - Ab5 - B5 - . . |
       C6 B5 A5 - E5 - A5 - | B5 A5 G5 - D5 - G5 - | A5 Ab5 F5 - C5 - F5 - | Ab5 F5 E5 - B4 - . .`,
    ],
    { harmony: '1 - 5 - 8 - 5 -' },
  ),
  frost: arrange(
    108,
    { bass: '1 - - - . . 5 -', harmony: '8 12 10 12 8 12 10 5', drums: 'k . h . . h s . | k . h k . h s h' },
    [
      'Bm G D A Bm G Em F#',
      `F#5 - - - B5 - C#6 D6 | B5 - - - - - . . | A5 - - F#5 - - D5 E5 | C#5 - - - - - . . |
       D5 - F#5 - B5 - A5 F#5 | G5 - - B5 - - D6 - | B5 - G5 - E5 - F#5 G5 | F#5 - - - - - . .`,
    ],
    [
      'G A F#m Bm G A Em F#',
      `D6 . B5 . G5 . B5 . | C#6 . A5 . E5 . A5 . | C#6 - - A5 - - F#5 - | D5 - - - F#5 - . . |
       G5 A5 B5 - D6 - B5 - | A5 B5 C#6 - E6 - C#6 - | B5 - - G5 - - E5 - | C#5 - F#5 - Bb5 - . .`,
    ],
    { bass: '1 - . 1 5 - . 5' },
  ),
  siege: arrange(
    156,
    { bass: '1 . 1 1 1 . 1 1', harmony: '5 - . 5 8 - . 5', drums: 'k . s s k . s h | k . s s k s s s' },
    [
      'Dm Dm Bb C Dm F Gm A',
      `D5 - - A4 D5 - E5 F5 | A5 - - - F5 - D5 - | F5 - - D5 Bb4 - D5 F5 | E5 - - - G5 - . . |
       D5 - - A4 D5 - F5 A5 | C6 - - - A5 - F5 - | Bb5 - A5 G5 D5 - G5 Bb5 | A5 - - - C#5 - E5 -`,
    ],
    [
      'Bb F Gm Dm Bb C A A',
      `D5 - - - F5 - Bb5 - | A5 - - - - - F5 - | G5 - - - Bb5 - D6 - | A5 - - - - - . . |
       Bb5 . Bb5 A5 Bb5 . F5 . | C6 . C6 Bb5 C6 . G5 . | C#6 - A5 - E5 - A5 - | G5 F5 E5 C#5 A4 - . .`,
    ],
    { bass: '1 - 5 - 8 - 5 -', harmony: '3 5 8 5 3 5 8 5' },
  ),
  boss: arrange(
    168,
    { bass: '1 1 8 1 2 1 8 7', harmony: '8 . 8 5 . 5 8 .', drums: 'k k s k k k s h | k k s k k s s s' },
    [
      'Fm Fm F# Fm Fm Ab F# C',
      `F5 . F5 Ab5 . F5 B5 C6 | . Ab5 F5 . C5 Eb5 E5 F5 | F#5 . F#5 Bb5 . F#5 C#6 C6 | - - Ab5 - F5 - . . |
       C6 B5 C6 Ab5 F5 Ab5 C6 F6 | Eb6 - C6 - Ab5 - Eb5 - | C#6 - Bb5 - F#5 - C#5 - | E5 G5 C6 G5 E5 C5 . .`,
    ],
    [
      'C# Eb Fm Fm C# Bbm C C',
      `Ab5 - - - F5 - Ab5 - | Bb5 - - - G5 - Bb5 - | C6 - - - - - Ab5 G5 | F5 - - - - - . . |
       F5 Ab5 C#6 Ab5 F5 Ab5 C#6 - | F5 Bb5 C#6 Bb5 F5 Bb5 C#6 - | C6 . C6 . C#6 . C6 . | G5 - E5 - C5 - E5 -`,
    ],
    { bass: '1 8 1 8 1 8 5 8', harmony: '1 3 5 8 10 8 5 3' },
  ),
  cool: arrange(
    118,
    { bass: '1 - . 5 . 8 5 .', harmony: '. 10 . 10 . 8 . 12', drums: 'k h h s k h s h' },
    [
      'F Bb C F F Bb C F',
      `A5 . A5 F5 . C5 F5 A5 | Bb5 - . F5 . D5 - . | G5 . G5 E5 . C5 E5 G5 | A5 - . F5 - . . . |
       C6 . A5 C6 . A5 G5 F5 | D5 F5 . Bb5 - A5 G5 . | E5 G5 . C6 . Bb5 G5 E5 | F5 - . F5 - . . .`,
    ],
    [
      'Dm Am Bb F Gm Dm G C',
      `D5 - - F5 - A5 - . | E5 - - C5 - A4 - . | D5 - - F5 - Bb5 - A5 | A5 - - - - . . . |
       G5 . Bb5 G5 . D5 G5 . | F5 . A5 F5 . D5 F5 . | D5 G5 B5 - A5 G5 - F5 | E5 - G5 - C6 - . .`,
    ],
    { harmony: '3 . 5 8 . 5 3 .' },
  ),
} satisfies Record<TuneId, Tune>;
