import type { FastifyInstance, FastifyReply } from 'fastify';
import { LIMITS } from '../../shared/limits.ts';
import { MINE } from '../../shared/maker.ts';
import { isRefusal, type Refusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import type { StoryFile } from '../live/drafts.ts';
import type { Rooms } from '../live/rooms.ts';
import { parse } from '../schema.ts';
import { blueprintSchema, chosenRoomsSchema, seenSchema } from './draft-schemas.ts';
import type { RateLimits } from './rate-limits.ts';
import { addFileRoutes, answer, bytesOf, refuse } from './replies.ts';
import { admitting, type RoomRoute, roomLookUp } from './room-lookup.ts';

type DraftRoute = { Params: RoomRoute['Params'] & { id: string } };

/** The room maker's routes. Each needs the token of the author or of their teacher. */
export function addDraftsApi(app: FastifyInstance, rooms: Rooms, limits: RateLimits): void {
  const { drafts } = rooms;
  const lookUp = roomLookUp(rooms, limits.wrongCodes, limits.drafts);
  // An upload has been counted by the time that its body is read.
  const lookUpAgain = roomLookUp(rooms, limits.wrongCodes);

  app.get<DraftRoute>('/api/rooms/:code/drafts/:id', async (request, reply) =>
    answer(reply, await lookUp(request, (code, token) => drafts.read(code, token, request.params.id))),
  );

  app.get<DraftRoute>('/api/rooms/:code/drafts/:id/story.yaml', async (request, reply) =>
    sendFile(reply, await lookUp(request, (code, token) => drafts.download(code, token, request.params.id))),
  );

  app.get<RoomRoute>('/api/rooms/:code/dungeon.yaml', async (request, reply) => {
    const ids = parse(chosenRoomsSchema, request.query);
    if (isRefusal(ids)) return refuse(reply, ids);
    return sendFile(reply, await lookUp(request, (code, token) => drafts.downloadDungeon(code, token, ids)));
  });

  app.put<RoomRoute>(
    `/api/rooms/:code/drafts/${MINE}`,
    { bodyLimit: LIMITS.draftBytes, config: { tooLarge: refusals.longDraft } },
    async (request, reply) => {
      const blueprint = parse(blueprintSchema, request.body);
      if (isRefusal(blueprint)) return refuse(reply, blueprint);
      const query = parse(seenSchema, request.query);
      if (isRefusal(query)) return refuse(reply, query);
      return answer(
        reply,
        await lookUp(request, (code, token) => drafts.save(code, token, blueprint, query.seen)),
      );
    },
  );

  addFileRoutes(app, (scope) =>
    scope.post<RoomRoute>(
      '/api/rooms/:code/drafts',
      {
        onRequest: admitting(lookUp, (code, token) => drafts.mayUpload(code, token)),
        bodyLimit: LIMITS.storyBytes,
        config: { tooLarge: refusals.longStory },
      },
      async (request, reply) =>
        answer(
          reply,
          await lookUpAgain(request, (code, token) => drafts.upload(code, token, bytesOf(request))),
          201,
        ),
    ),
  );
}

function sendFile(reply: FastifyReply, file: StoryFile | Refusal): FastifyReply {
  if (isRefusal(file)) return refuse(reply, file);
  // Only plain letters of a child's title go into a header.
  const name =
    file.name
      .toLowerCase()
      .match(/[a-z\d]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'room';
  reply
    .type('application/yaml; charset=utf-8')
    .header('content-disposition', `attachment; filename="${name}.yaml"`);
  return answer(reply, file.source);
}
