import type { BotStrength } from '#shared/engine/rules.ts';
import type { News } from '#shared/protocol/news.ts';
import type { Entrant } from '../play/contract.ts';
import type { Member, Party } from './state.ts';

export function createMember(id: string, bot: BotStrength): Member {
  return {
    id,
    entrantId: id,
    ownName: '',
    name: '',
    outfit: '',
    role: 'waiting',
    badge: -1,
    favouriteBadge: -1,
    bot,
    sharesWith: null,
    slot: 0,
    team: -1,
    isBigScreen: false,
    link: null,
    heardAt: 0,
    isAway: false,
    pingMs: 0,
    isReady: bot !== 0,
    vote: '',
    isBeingRemoved: false,
    hasSpentTry: false,
    tryCheckedFor: '',
    briefedGames: [],
    saidAt: [],
    told: {},
  };
}

export const isBot = ({ bot }: Member) => bot !== 0;
export const isPlayer = ({ role }: Member) => role === 'player';

export const findMember = ({ members }: Party, id: string) => members.find((member) => member.id === id);
/** Those with an account and a link of their own. */
export const peopleOf = ({ members }: Party) => members.filter((member) => !isBot(member) && !member.sharesWith);
export const sharersOf = ({ members }: Party, person: Member) =>
  members.filter(({ sharesWith }) => sharesWith === person);
export const playersOf = ({ members }: Party) => members.filter(isPlayer);
export const watchersOf = ({ members }: Party) => members.filter((member) => !isPlayer(member));

/** The member whose link, readiness and team count for this one. */
export const screenOf = (member: Member) => member.sharesWith ?? member;

export function entrantOf(member: Member): Entrant {
  const { entrantId, name, badge, bot, slot, outfit } = member;
  return {
    id: entrantId,
    memberId: screenOf(member).id,
    name,
    badge,
    bot,
    ...(slot > 0 && { slot }),
    ...(outfit && { outfit }),
  };
}

export function tellAll({ members }: Party, news: News): void {
  for (const { link } of members) link?.tell(news);
}
