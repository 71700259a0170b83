import { z } from 'zod';
import {
  MAX_CHAT_LENGTH,
  MAX_LEVEL_NAME_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PARTY_NAME_LENGTH,
  MAX_REASON_LENGTH,
  MAX_SAVE_NAME_LENGTH,
} from './limits.ts';

/** Control characters, halves of surrogate pairs, and the marks that turn the text around them backwards. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;
/** The blank Braille pattern counts as a symbol, and shows nothing. */
const VISIBLE = /(?![\p{Default_Ignorable_Code_Point}\u2800])[\p{L}\p{N}\p{P}\p{S}]/u;

/** One line as people type or paste it, tidied. */
function line(noun: string, maxLength: number) {
  return z
    .string(`${noun} must be text.`)
    .overwrite((text) => text.normalize('NFC').replace(/\s+/gu, ' ').trim())
    .max(maxLength, `${noun} can have at most ${maxLength} characters.`)
    .refine((text) => VISIBLE.test(text), `${noun} needs at least one visible character.`)
    .refine((text) => !UNPRINTABLE.test(text), `${noun} cannot contain control characters.`);
}

export const PlayerName = line('A name', MAX_NAME_LENGTH);
export const ChatLine = line('A message', MAX_CHAT_LENGTH);
export const SaveName = line("A save's name", MAX_SAVE_NAME_LENGTH);
export const Reason = line('A reason', MAX_REASON_LENGTH);
export const LevelName = line("A level's name", MAX_LEVEL_NAME_LENGTH);
export const PartyName = line("A party's name", MAX_PARTY_NAME_LENGTH);
