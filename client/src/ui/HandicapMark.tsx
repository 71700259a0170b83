import { boosted, type HandicapKind } from '#shared/engine/handicap.ts';

const WORDS: Record<HandicapKind, (handicap: number) => string> = {
  headStart: (handicap) => `${handicap}% open`,
  points: (handicap) => `×${boosted(100, handicap) / 100} points`.replace(/(\.\d)\d/, '$1'),
  armour: (handicap) => `${handicap}% armour`,
};

export function wordHandicap(kind: HandicapKind, handicap: number): string {
  return handicap > 0 ? WORDS[kind](handicap) : 'None';
}

/** Stands beside a player's name, wherever everyone should see the help that they get. */
export function HandicapMark({ kind, handicap }: { kind: HandicapKind | undefined; handicap: number | undefined }) {
  if (!kind || !handicap) return null;
  return (
    <span className="handicap-mark" title="Handicap">
      {wordHandicap(kind, handicap)}
    </span>
  );
}
