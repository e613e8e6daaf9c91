import type { Said } from "#engine";

/** Something that was not done, with the cause and the remedy in words. */
export class Refusal extends Error {
  constructor(readonly said: Said) {
    super(said.words);
  }

  static of(words: string): Refusal {
    return new Refusal({ words, offers: [], draft: null });
  }
}

/** Work that was stopped on purpose, which needs no message. */
export class Cancelled extends Error {}
