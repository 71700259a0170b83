// Kept apart from the schemas, so that a page can show a limit without loading the validator.

export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;

export const MAX_PLAYERS = 8;
/** The player who opened the page, and the friends who share it. */
export const MAX_ON_SCREEN = 4;
export const MAX_WATCHERS = 16;
export const PARTY_CODE_LENGTH = 6;
export const MAX_PARTY_NAME_LENGTH = 30;
/** For each sender. A new one replaces their oldest. */
export const MAX_CHALLENGES = 100;
/** The list of parties shows this many of each game. */
export const MAX_LISTED_PARTIES = 20;
/** How often in 24 hours two players' meetings are rated, so that a willing friend is no ladder to climb. */
export const RATED_MEETINGS_A_DAY = { private: 1, public: 5 } as const;
/** For one message from a client. The largest honest one is a line of chat. */
export const MAX_MESSAGE_BYTES = 2048;
export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;
export const MAX_REASON_LENGTH = 200;
export const MAX_SAVE_NAME_LENGTH = 40;
/** For each player in each game. */
export const MAX_SAVES = 20;
export const MAX_SAVE_BYTES = 1024 * 1024;
/** For each player in each mode whose levels follow one another. */
export const MAX_RUNS = 8;

export const MAX_LEVEL_NAME_LENGTH = 40;
/** For a draft's JSON, and for the replay that a level is published with. */
export const MAX_LEVEL_UPLOAD_BYTES = 1024 * 1024;
export const MAX_PROOF_MINUTES = 30;
/** For each author, withdrawn ones included. */
export const MAX_PUBLISHED_LEVELS = 100;
export const MAX_REVISIONS = 100;
/** Room for a draft from each player, and some published levels besides. */
export const MAX_PARTY_LEVELS = 12;

/** For one personal item, such as a draft: room for the largest level that can be played, with its name and game. */
export const MAX_ITEM_BYTES = MAX_LEVEL_UPLOAD_BYTES + 1024;
