// A level's JSON is stored deflated, and once however many replays and revisions use it. Node's zlib does the work on
// threads of its own.
import { promisify } from 'node:util';
import { deflate, inflate } from 'node:zlib';
import type { Tx } from '../database/database.ts';
import { sha256 } from '../secrets.ts';

export interface LevelContent {
  hash: string;
  data: Uint8Array<ArrayBuffer>;
}

export async function packContent(json: string): Promise<LevelContent> {
  return { hash: sha256(json), data: await promisify(deflate)(json) };
}

async function hasContent(tx: Tx, { hash }: LevelContent): Promise<boolean> {
  return (await tx.levelContent.count({ where: { hash } })) > 0;
}

export async function storeContent(tx: Tx, content: LevelContent): Promise<void> {
  if (!(await hasContent(tx, content))) await tx.levelContent.createMany({ data: content, skipDuplicates: true });
}

/** Answers with the level's JSON, unparsed. */
export async function inflateLevel(tx: Tx, hash: string): Promise<Buffer> {
  return promisify(inflate)((await tx.levelContent.findUniqueOrThrow({ where: { hash } })).data);
}
