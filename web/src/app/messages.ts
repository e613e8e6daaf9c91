// What the page has to say, apart from the board: notices that wait to be read, and one refusal at a time.

import { signal } from "@preact/signals";
import type { Said, Way } from "#engine";
import { Cancelled, Refusal } from "../engine/failures";

export interface Message {
  said: Said;
  /** Reads the same input again, in a way that was offered. */
  retry?: ((way: Way) => void) | undefined;
}

export const notices = signal<Message[]>([]);
export const refusal = signal<Message | undefined>(undefined);

export function notify(said: Said | string, retry?: Message["retry"]): void {
  const message = { said: typeof said === "string" ? Refusal.of(said).said : said, retry };
  notices.value = [...notices.value.filter((older) => older.said.words !== message.said.words), message];
}

export function dismiss(message: Message): void {
  notices.value = notices.value.filter((other) => other !== message);
}

export function refuse(error: unknown, retry?: Message["retry"]): void {
  if (error instanceof Cancelled) return;
  const { said } = error instanceof Refusal ? error : Refusal.of(`That did not work (${error}). Try it again.`);
  refusal.value = { said, retry };
}
