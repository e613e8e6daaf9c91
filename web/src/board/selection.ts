import { batch, signal } from "@preact/signals";
import { type Place, type Point, towards } from "./geometry";

/** The places that a key would write in, in the order in which they were chosen. */
export class Selection {
  readonly chosen = signal<number[]>([]);
  /** Where the arrows go on from. */
  readonly cursor = signal(0);

  only(index: number): void {
    this.set([index], index);
  }

  add(index: number): void {
    this.set([...new Set([...this.chosen.value, index])], index);
  }

  toggle(index: number): void {
    const others = this.chosen.value.filter((other) => other !== index);
    if (others.length === this.chosen.value.length) this.add(index);
    else this.set(others, others.at(-1) ?? index);
  }

  set(chosen: number[], cursor = this.cursor.value): void {
    batch(() => {
      this.chosen.value = chosen;
      this.cursor.value = cursor;
    });
  }

  move(places: Place[], direction: Point, keepsOthers: boolean): void {
    const from = places[this.cursor.value];
    const to = from && this.chosen.value.length > 0 ? towards(places, from, direction) : this.cursor.value;
    if (to === undefined) return;
    if (keepsOthers) this.add(to);
    else this.only(to);
  }
}
