import { LIMITS } from '../../shared/limits.ts';
import { MINE } from '../../shared/maker.ts';
import { isRefusal } from '../../shared/refusal.ts';
import { refusals } from '../../shared/refusals.ts';
import { blueprintSchema } from '../games/story/blueprint-schema.ts';
import { type Reviewer, saveFile, saveForm } from '../live/drafts.ts';
import type { Rooms } from '../live/rooms.ts';
import * as queries from '../rooms/drafts/queries.ts';
import type { RateLimit } from './rate-limits.ts';
import { type AddRoute, type Download, fileName } from './room-routes.ts';
import { chosenRoomsSchema, seenSchema } from './schemas.ts';

/** The room maker's routes. Each needs the token of the author or of their teacher. */
export function addDraftsApi(route: AddRoute, rooms: Rooms, limit: RateLimit, reviewer: Reviewer): void {
  route('GET /drafts/:id', { limit }, (pass, { id }) => rooms.query(pass, queries.draft(id)));

  route('GET /drafts/:id/story.yaml', { limit }, async (pass, { id }) => {
    const file = await rooms.query(pass, queries.draftFile(id));
    return isRefusal(file) ? file : storyFile(file.name, file.source);
  });

  route('GET /dungeon.yaml', { limit, search: chosenRoomsSchema }, async (pass, { search }) => {
    const story = await rooms.query(pass, queries.dungeon(search));
    if (isRefusal(story)) return story;
    const source = await reviewer.writeStory(pass.code, story);
    return isRefusal(source) ? source : storyFile(story.name, source);
  });

  const form = { limit, body: blueprintSchema, most: LIMITS.draftBytes, tooLarge: refusals.longDraft };
  route(`PUT /drafts/${MINE}`, { ...form, search: seenSchema }, (pass, { body, search }) =>
    saveForm(rooms, reviewer, pass, body, search.seen),
  );

  const file = { limit, uploader: queries.uploader, most: LIMITS.storyBytes, tooLarge: refusals.longStory };
  route('POST /drafts', { ...file, status: 201 }, (pass, { body }) => saveFile(rooms, reviewer, pass, body));
}

function storyFile(title: string, content: string): Download {
  const name = fileName(title, 'room', 'yaml');
  return { download: { type: 'application/yaml; charset=utf-8', name, content } };
}
