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
    role: 'waiting',
    badge: -1,
    favouriteBadge: -1,
    bot,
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
export const peopleOf = ({ members }: Party) => members.filter((member) => !isBot(member));
export const playersOf = ({ members }: Party) => members.filter(isPlayer);
export const watchersOf = ({ members }: Party) => members.filter((member) => !isPlayer(member));

/** The seats that a player takes in a round. A round accepts any number for one member. */
export function entrantsOf({ entrantId, id, name, badge, bot }: Member): Entrant[] {
  return [{ id: entrantId, memberId: id, name, badge, bot }];
}

export function tellAll({ members }: Party, news: News): void {
  for (const { link } of members) link?.tell(news);
}
