import type { Identity } from '../net/identities.ts';
import { saved } from '../ui/storage.ts';

export type MyRoom = Identity & { picture: string | null };

/** The rooms that this browser has built outside a class, newest first. Its tokens are their only keys. */
export const myRooms = saved<MyRoom[]>('localStorage', 'rooms', []);

export function forgetRoom(code: string): void {
  myRooms.set(myRooms.get().filter((room) => room.code !== code));
}

export function rememberRoom(room: MyRoom): void {
  forgetRoom(room.code);
  myRooms.set([room, ...myRooms.get()]);
}
