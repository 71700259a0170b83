// Gives each player of a round an award that is true of them, and that nobody else has.
import type { Stat } from '#shared/engine/game.ts';
import { formatPlace, formatValue } from '#shared/format.ts';
import type { StatAccolade } from '../../games/show.ts';

export interface Accolade {
  title: string;
  because: string;
}

export interface Contender {
  /** In the round. */
  place: number;
  stats: Readonly<Record<string, number>>;
  /** How many places the round moved them up in a Cup or a series. */
  climb: number;
}

/** A title, and those of whom it is true, by their index and with the most deserving first. */
interface Offer {
  title: string;
  claims: { index: number; because: string }[];
}

/** For those whose figures say nothing that is not said of someone else. There is one for each seat. */
const CONSOLATIONS = [
  'Good sport',
  'Dark horse',
  'Warming up',
  'One to watch',
  'Still smiling',
  'Here for the fun',
  'Biding their time',
  'Back for more',
];

/** Puts a stat's value in place of the `#` in `words`. */
export function wordStat(words: string, stats: readonly Stat[], id: string, value: number): string {
  return words.replace('#', formatValue(value, stats.find((stat) => stat.id === id)?.unit ?? 'count'));
}

function offerOf(rule: StatAccolade, contenders: readonly Contender[], stats: readonly Stat[]): Offer {
  const figures = contenders
    .flatMap(({ stats: own }, index) => (rule.stat in own ? { index, value: own[rule.stat] as number } : []))
    .sort((a, b) => (rule.goesTo === 'least' ? a.value - b.value : b.value - a.value));
  const [first, second] = figures;
  const isAloneInFront = first?.value !== second?.value;
  const deserving = {
    most: () => (isAloneInFront && first?.value ? [first] : []),
    least: () => (isAloneInFront && first ? [first] : []),
    some: () => figures.filter(({ value }) => value > 0),
    none: () => figures.filter(({ value }) => value === 0),
  }[rule.goesTo]();
  return {
    title: rule.title,
    claims: deserving.map(({ index, value }) => ({ index, because: wordStat(rule.because, stats, rule.stat, value) })),
  };
}

function climberOf(contenders: readonly Contender[]): Offer {
  const most = Math.max(1, ...contenders.map(({ climb }) => climb));
  const because = most === 1 ? 'Up one place overall' : `Up ${most} places overall`;
  return {
    title: 'On the rise',
    claims: contenders.flatMap(({ climb }, index) => (climb === most ? { index, because } : [])),
  };
}

/**
 * One for each contender. Titles are handed out best first. A title whose claimants all have one already still goes
 * out if one of them can pass theirs on, so that as few as can be are left with a consolation.
 */
export function awardAccolades(
  contenders: readonly Contender[],
  rules: readonly StatAccolade[],
  stats: readonly Stat[],
): Accolade[] {
  const offersOf = (...kinds: StatAccolade['goesTo'][]) =>
    rules.filter(({ goesTo }) => kinds.includes(goesTo)).map((rule) => offerOf(rule, contenders, stats));
  const held = new Map<number, { offer: Offer; because: string }>();

  function handOut(offer: Offer, asked = new Set<number>()): boolean {
    const claim =
      offer.claims.find(({ index }) => !held.has(index)) ??
      offer.claims.find(({ index }) => {
        const own = held.get(index);
        return own && !asked.has(index) && handOut(own.offer, asked.add(index));
      });
    if (claim) held.set(claim.index, { offer, because: claim.because });
    return claim !== undefined;
  }
  for (const offer of [...offersOf('most', 'least'), climberOf(contenders), ...offersOf('some', 'none')])
    handOut(offer);

  const spare = CONSOLATIONS.values();
  return contenders.map(({ place }, index) => {
    const own = held.get(index);
    if (own) return { title: own.offer.title, because: own.because };
    return { title: spare.next().value ?? 'Also there', because: `Came ${formatPlace(place)}` };
  });
}
