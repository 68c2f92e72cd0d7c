import type { ClassFile, FiledDraft } from '../../shared/class-file.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { type Reviewed, unproved } from '../games/story/draft.ts';
import { fromFile, likeAnother } from '../rooms/class/file.ts';
import { bytesOfList } from '../rooms/class/lists.ts';
import { wholeClass } from '../rooms/class/requests.ts';
import { readCode } from '../rooms/codes.ts';
import type { Draft } from '../rooms/drafts/model.ts';
import type { ClassState } from '../rooms/model.ts';
import { bytesOf, type Reviewer } from './drafts.ts';
import type { NewKey, Pass, Rooms } from './rooms.ts';

// Both of these make a new class in one commit, so neither can touch one that is there or leave half of one.

export interface ClassFileReader extends Reviewer {
  readClassFile(sender: string, bytes: Uint8Array): Promise<{ file: ClassFile; bytes: number } | Refusal>;
}

export async function importClass(
  rooms: Rooms,
  reader: ClassFileReader,
  sender: string,
  packed: Uint8Array,
): Promise<NewKey | Refusal> {
  const read = await reader.readClassFile(sender, packed);
  if (isRefusal(read)) return read;
  const drafts: Draft[] = [];
  for (const filed of read.file.drafts) {
    const reviewed = await review(reader, sender, filed);
    if (isRefusal(reviewed))
      return reviewed.code === 'invalid-input' ? refusals.classFileIsDamaged : reviewed;
    // Only a room that is proved here can be played here.
    const status = filed.status === 'approved' && !reviewed.review.finished ? 'handed-in' : filed.status;
    drafts.push({ ...filed, ...reviewed, blueprint: filed.blueprint, status });
  }
  return rooms.create(
    { kind: 'class' },
    {
      code: readCode(read.file.code),
      bytes: drafts.reduce((sum, draft) => sum + bytesOf(draft), read.bytes),
      fill: (empty) => fromFile(empty as ClassState, read.file, drafts),
    },
  );
}

async function review(
  reviewer: Reviewer,
  sender: string,
  { blueprint, source }: FiledDraft,
): Promise<Reviewed | Refusal> {
  if (blueprint) return reviewer.reviewForm(sender, blueprint);
  return source ? reviewer.reviewFile(sender, Buffer.from(source), false) : unproved(null, []);
}

export async function copyClass(
  rooms: Rooms,
  pass: Pass,
  name: string | undefined,
): Promise<NewKey | Refusal> {
  const original = await rooms.query(pass, wholeClass);
  if (isRefusal(original)) return original;
  const bytes = [...original.lists.values()].reduce((sum, { quotes }) => sum + bytesOfList(quotes), 0);
  return rooms.create(
    { kind: 'class', name },
    { bytes, fill: (empty) => likeAnother(empty as ClassState, original) },
  );
}
