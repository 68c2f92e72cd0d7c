export interface StoryIo {
  /** The player's next line, or null when there are no more. */
  read(): Promise<string | null>;
  /** One message, with no line end. */
  write(text: string): void;
}

/** Plays a story written in YAML. Resolves true if the player escapes, and false otherwise. */
export function escapeRoom(story: string, io: StoryIo): Promise<boolean>;
