import { dailyOf } from '../play/dealing.ts';
import { peopleOf } from './member.ts';
import { selectedGame } from './programme.ts';
import { needsConsent } from './ready-check.ts';
import { type Party, phaseOf } from './state.ts';

/** A try can be spent in another party or given back by midnight, so an answer is good for only so long. */
const RECHECK_EVERY_MS = 10_000;

/** Keeps each person's `hasSpentTry` true to the selection, so that the lobby never offers a start that will fail. */
export function checkDailyTries(party: Party, now: number): void {
  const { programme, services } = party;
  const daily = needsConsent(party) ? dailyOf(selectedGame(programme), programme.selection) : null;
  const question = daily ? JSON.stringify([daily, phaseOf(party), Math.floor(now / RECHECK_EVERY_MS)]) : '';
  for (const member of peopleOf(party).filter(({ tryCheckedFor }) => tryCheckedFor !== question)) {
    member.tryCheckedFor = question;
    if (!daily) {
      member.hasSpentTry = false;
      continue;
    }
    // The deal is what refuses a second try, so a database that is down costs only the warning.
    services.store.dailies.hasSpentTry(daily, member.id).then(
      (hasSpentTry) => member.tryCheckedFor === question && Object.assign(member, { hasSpentTry }),
      () => {},
    );
  }
}
