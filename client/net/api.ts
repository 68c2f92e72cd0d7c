import type { CreatedRoom, Joined, JoinRequest, NewRoom } from '../../shared/protocol.ts';
import type { Refusal } from '../../shared/refusal.ts';
import type { RoomPreview } from '../../shared/room.ts';
import type { StoryCard } from '../../shared/story.ts';
import { refusals } from '../../shared/text/refusals.ts';

async function request<Reply>(path: string, body?: object): Promise<Reply | Refusal> {
  const post = body && {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(`api/${path}`, { ...post, signal: AbortSignal.timeout?.(15_000) });
    const reply = await response.json();
    return response.ok ? reply : { ok: false, ...reply };
  } catch {
    return refusals.offline;
  }
}

export function createRoom(room: NewRoom): Promise<CreatedRoom | Refusal> {
  return request('rooms', room);
}

export function previewRoom(code: string): Promise<RoomPreview | Refusal> {
  return request(`rooms/${encodeURIComponent(code)}`);
}

export function joinRoom(code: string, details: JoinRequest): Promise<Joined | Refusal> {
  return request(`rooms/${code}/players`, details);
}

export function listStories(): Promise<StoryCard[] | Refusal> {
  return request('stories');
}

export function roomAddress(code: string): string {
  return new URL(`r/${code}`, document.baseURI).href;
}
