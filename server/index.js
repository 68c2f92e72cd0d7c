import { tsImport } from 'tsx/esm/api';

let engine = null;

// The engine is TypeScript, which Node will not load from an installed package by itself.
export async function escapeRoom(story, io) {
  engine ??= tsImport('./escape-room.ts', { parentURL: import.meta.url, tsconfig: false });
  return (await engine).escapeRoom(story, io);
}
