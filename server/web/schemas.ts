import { z } from 'zod';
import type { Move } from '../../shared/games/catalogue.ts';
import { STAGES } from '../../shared/learning.ts';
import { tidyCode } from '../../shared/letters.ts';
import { LIMITS } from '../../shared/limits.ts';
import { type ColumnChoice, LIST_FIELDS } from '../../shared/lists.ts';
import { FORM_LIMITS } from '../../shared/maker.ts';
import { ANIMALS } from '../../shared/names.ts';
import type { ActionMessage, HostMessage, JoinRequest, MoveMessage, NewRoom } from '../../shared/protocol.ts';
import { refusals } from '../../shared/refusals.ts';
import { GAME_NAMES, GAMES } from '../games/catalogue.ts';
import { tidyName } from '../games/names.ts';
import { ROUND_KINDS } from '../rooms/class/activities/catalogue.ts';
import { id, level, refusing, text, upTo } from '../schema.ts';

const game = z.enum(GAME_NAMES);

const name = upTo(text.transform(tidyName), LIMITS.nameLength, refusals.longName);

const profile = z.object({ name: name.optional(), avatar: z.enum(ANIMALS).optional() });

export const newRoomSchema: z.ZodType<NewRoom> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('duel'), oneScreen: z.boolean().optional(), quoteLevel: level }),
  z.object({ kind: z.literal('solo'), game, level, quoteLevel: level, story: id.optional() }),
  z.object({ kind: z.literal('class'), name: name.optional(), password: z.string().optional() }),
  z.object({ kind: z.literal('maker') }),
]);

export const joinSchema: z.ZodType<JoinRequest> = profile.extend({
  retryKey: text.min(1).max(128).optional(),
  partner: profile.optional(),
  seatCode: id.transform(tidyCode).optional(),
});

export const moveSchema: z.ZodType<MoveMessage> = z.object({
  id,
  table: id,
  seen: z.int(),
  move: z.union(Object.values(GAMES).map(({ moves }) => moves)) as z.ZodType<Move>,
});

export const actionSchema: z.ZodType<ActionMessage> = z.object({
  id,
  action: z.discriminatedUnion('type', [
    z.object({ type: z.literal(['rematch', 'give-up', 'keep-playing', 'take-seat-back']) }),
    z.object({ type: z.literal('seat-computer'), level }),
    z.object({ type: z.literal('begin-bonus'), stage: z.enum(STAGES).optional() }),
    z.object({ type: z.literal('rebuild'), text: upTo(text, LIMITS.quotationLength, refusals.longSolution) }),
    z.object({ type: z.literal('choose'), situation: z.int().min(0) }),
    z.object({ type: z.literal(['more-help', 'next-saying']) }),
    z.object({ type: z.literal('hand-in'), revision: z.int() }),
    z.object({ type: z.literal('try-room'), draft: id.optional() }),
    z.object({ type: z.literal('stop-trying') }),
  ]),
});

const settings = z
  .strictObject({
    name: name.refine((value) => value !== '', refusing(refusals.emptyName)),
    names: z.enum(['typed', 'generated']),
    locked: z.boolean(),
    turnSeconds: z.int().min(0).max(600),
    gentleDie: z.boolean(),
    currency: upTo(text, LIMITS.currencyLength),
    sound: z.boolean(),
  })
  .partial();

export const watchSchema: z.ZodType<{ table: string | null }> = z.object({ table: id.nullable() });

export const hostSchema: z.ZodType<HostMessage> = z.object({
  id,
  command: z.discriminatedUnion('type', [
    z.object({ type: z.literal('start-round'), game: z.enum(ROUND_KINDS).optional(), story: id.optional() }),
    z.object({ type: z.literal(['pause', 'resume', 'end-round']) }),
    z.object({ type: z.literal('end-game'), table: id.optional() }),
    z.object({ type: z.literal(['skip-turn', 'give-hint', 'peek']), table: id }),
    z.object({ type: z.literal('settings'), settings }),
    z.object({ type: z.literal('rename'), playerId: id, name }),
    z.object({ type: z.literal(['free-seat', 'move-seat']), playerId: id }),
    z.object({ type: z.literal(['remove', 'restore']), playerIds: z.array(id) }),
    z.object({ type: z.literal('remove-newcomers'), from: id.optional() }),
    z.object({ type: z.literal('approve-room'), draft: id, revision: z.int() }),
    z.object({ type: z.literal('return-room'), draft: id, note: upTo(text, FORM_LIMITS.reply).optional() }),
    z.object({ type: z.literal('delete-room'), draft: id }),
    z.object({ type: z.literal('play-rooms'), drafts: z.array(id).min(1) }),
  ]),
});

const column = z.coerce.number().int().min(0).optional();
export const columnsSchema: z.ZodType<Partial<ColumnChoice>> = z.object(
  Object.fromEntries(LIST_FIELDS.map((field) => [field, column])),
);
