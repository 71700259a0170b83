// Kept apart from the schemas, so that a page can show a limit without loading the validator.

export const MAX_NAME_LENGTH = 20;
export const MAX_CHAT_LENGTH = 200;
