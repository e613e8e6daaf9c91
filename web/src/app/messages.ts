// What the page has to say, apart from the board: notices that wait to be read, and one refusal at a time.

import { signal } from "@preact/signals";
import type { Said, Way } from "#engine";
import { Cancelled, Refusal } from "../engine/failures";

const MENTIONED_FOR_MS = 6000;

export interface Message {
  said: Said;
  /** Reads the same input again, in a way that was offered. */
  retry?: ((way: Way) => void) | undefined;
}

export const notices = signal<Message[]>([]);
export const refusal = signal<Message | undefined>(undefined);

export function notify(said: Said | string, retry?: Message["retry"]): Message {
  const message = { said: typeof said === "string" ? Refusal.of(said).said : said, retry };
  notices.value = [...notices.value.filter((older) => older.said.words !== message.said.words), message];
  return message;
}

/** A notice that goes by itself, since nothing is lost if it is missed. */
export function mention(words: string): void {
  const message = notify(words);
  setTimeout(() => dismiss(message), MENTIONED_FOR_MS);
}

export function dismiss(message: Message): void {
  notices.value = notices.value.filter((other) => other !== message);
}

export function refuse(error: unknown, retry?: Message["retry"]): void {
  if (error instanceof Cancelled) return;
  const { said } = error instanceof Refusal ? error : Refusal.of(`That did not work (${error}). Try it again.`);
  refusal.value = { said, retry };
}
