/** The id of the mode, and of its one level. It stands apart so that a page can name it without loading the dealer. */
export const RUSH = 'rush';
