// A puzzle that is being copied. The engine says what each stroke makes of the draft; this keeps the drafts in turn.

import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Opened, Pen, Proof, Sketch, Stroke } from "#engine";
import { inBackground, opening } from "../app/background";
import { refuse } from "../app/messages";
import { Selection } from "../board/selection";
import { errand, Runner } from "../engine/runner";
import type { Photo } from "../photo/photo";
import * as games from "../store/games";
import { type Margin, margins } from "./margins";

const PAUSE_BEFORE_PROOFREADING_MS = 300;

/** A draft, or else the size of a blank board. */
export interface Start extends Partial<Pick<games.Contents, "text" | "corrects" | "photo">> {
  size?: number;
}

export class Copy {
  readonly selection = new Selection();
  /** Undefined while the draft is being proofread. */
  readonly proof = signal<Proof | undefined>(undefined);
  readonly past = signal<string[]>([]);
  readonly future = signal<string[]>([]);
  private readonly penName = signal("");
  private proofreading = new AbortController();
  /** Each stroke needs the draft that the last one made. */
  private queue: Promise<unknown> = Promise.resolve();
  private strokesOnTheirWay = 0;
  private erased: { cell: number; wasWritten: boolean } | undefined;
  /** The selection that a whole outside clue has just moved on to. */
  private movedOnTo: number[] | undefined;
  /** The figures that have been typed since the selection was made. */
  private typed = { text: "", on: this.selection.chosen.value };

  readonly pen = computed((): Pen | undefined => {
    const { pens } = this.sketch.value;
    return pens.find((pen) => pen.name === this.penName.value) ?? pens[0];
  });

  /** The places of clues round the board, while the pen is one that writes there. */
  readonly margins = computed((): Margin[] | undefined =>
    this.pen.value?.gesture === "outside" ? margins(this.sketch.value.board) : undefined,
  );

  static open(slot: games.Slot, { text, size = 9, corrects, photo }: Start): Promise<Copy> {
    const engine = new Runner("core");
    return opening(engine, async () => {
      const sketch = await engine.call("sketch", text ?? (await engine.call("blankDraft", size)), { kind: "look" });
      return new Copy(slot, engine, signal(sketch), corrects, signal(photo));
    });
  }

  private constructor(
    readonly slot: games.Slot,
    private readonly engine: Runner,
    readonly sketch: Signal<Sketch>,
    readonly corrects: string | undefined,
    readonly photo: Signal<Photo | undefined>,
  ) {
    this.selection.only(photo.value?.doubts[0]?.[0] ?? 0);
    this.proofread();
    if (photo.value) this.store();
  }

  close(): void {
    void this.queue.then(() => {
      this.engine.close();
      this.proofreading.abort();
    });
  }

  follow({ text }: games.Contents): boolean {
    if (this.strokesOnTheirWay > 0) return false;
    this.inTurn(async () => this.remember(await this.look(text)));
    return true;
  }

  take(pen: Pen): void {
    if (pen.gesture === "switch") {
      this.stroke({ kind: "draw", pen: pen.name, cells: [], typed: "" });
      return;
    }
    batch(() => {
      this.penName.value = pen.name;
      this.selection.set(pen.gesture === "outside" || pen === this.sketch.value.pens[0] ? [0] : [], 0);
    });
  }

  /** Draws on the selection, for a pen that needs no figures or can do without. */
  draw(typed = ""): void {
    const pen = this.pen.value;
    this.typed = { text: typed, on: this.selection.chosen.value };
    if (pen) this.stroke({ kind: "draw", pen: pen.name, cells: this.cells(), typed });
  }

  /** Givens and outside clues are typed in a run, so the selection moves on when one is whole. */
  type(digit: number): void {
    const figures = this.pen.value?.figures ?? 0;
    if (figures === 0 || this.selection.chosen.value.length === 0) return;
    if (this.isForHandwriting) {
      if (digit > 0 && digit <= this.sketch.value.board.size) this.rewrite(this.selection.cursor.value, digit);
      return;
    }
    const before = this.typedSoFar();
    this.draw((before.length < figures ? before : "") + digit);
    if (!this.isInRun || this.typed.text.length < figures) return;
    this.step(1);
    this.movedOnTo = this.margins.value && this.selection.chosen.value;
  }

  get isInRun(): boolean {
    const pen = this.pen.value;
    const isOfRuns = pen?.gesture === "outside" || (pen?.gesture === "each" && pen.figures === 1);
    return isOfRuns && this.selection.chosen.value.length === 1;
  }

  /** Space or Enter: on to the next place of a run, or else draw what is selected. */
  goOn(): void {
    // A space after a sum only ends it, whether it has one figure or two.
    if (this.movedOnTo === this.selection.chosen.value) this.movedOnTo = undefined;
    else if (this.isInRun) this.step(1);
    else if (this.pen.value?.gesture !== "each" || this.pen.value.figures === 0) this.draw();
  }

  private step(by: 1 | -1): void {
    const count = (this.margins.value ?? this.sketch.value.board.rooms).length;
    this.selection.only((this.selection.cursor.value + by + count) % count);
  }

  /** What the selected cell holds, while a photo's digits are being corrected. */
  get cellOfPhoto(): { given: number; written: number } | undefined {
    const [photo, cell] = [this.photo.value, this.selection.cursor.value];
    if (!photo || !this.isInRun || this.margins.value) return undefined;
    const given = this.sketch.value.board.rooms[cell]?.given ?? 0;
    return { given, written: given ? 0 : (photo.written[cell] ?? 0) };
  }

  /** On a paper that has been worked on, a digit that was missed is taken as the person's, since that spoils no clue. */
  private get isForHandwriting(): boolean {
    if (!this.cellOfPhoto || this.cellOfPhoto.given) return false;
    const wasErased = this.erased?.cell === this.selection.cursor.value;
    return Boolean(
      this.cellOfPhoto.written || (wasErased ? this.erased?.wasWritten : this.photo.value?.written.some(Boolean)),
    );
  }

  /** Corrects the reading of someone's own digit, which is then in no doubt. */
  rewrite(cell: number, digit: number): void {
    const photo = this.photo.value;
    if (!photo) return;
    const doubts = photo.doubts.filter(([doubted]) => doubted !== cell);
    this.photo.value = { ...photo, doubts, written: photo.written.with(cell, digit) };
    this.store();
  }

  /** Print was taken for handwriting, or handwriting for print. */
  swapPrintAndPen(): void {
    const { given = 0, written = 0 } = this.cellOfPhoto ?? {};
    this.rewrite(this.selection.cursor.value, given || written);
    this.draw(written ? String(written) : "");
  }

  /** Takes back a figure that was just typed, or else erases what is selected. */
  erase(): void {
    const [pen, typed] = [this.pen.value, this.typedSoFar()];
    const { given, written } = this.cellOfPhoto ?? {};
    if (given || written) this.erased = { cell: this.selection.cursor.value, wasWritten: !given };
    if (written) this.rewrite(this.selection.cursor.value, 0);
    else if (typed.length > 1) this.draw(typed.slice(0, -1));
    else if (pen) this.stroke({ kind: "erase", pen: pen.name, cells: this.cells() });
    if (typed.length === 1) this.typed.text = "";
  }

  /** As `erase`, but in a run, from a place where there is nothing, it goes back first. */
  backspace(): void {
    const isEmpty = this.margins.value
      ? this.movedOnTo === this.selection.chosen.value
      : !this.sketch.value.board.rooms[this.selection.cursor.value]?.given && !this.cellOfPhoto?.written;
    if (this.isInRun && isEmpty && this.selection.cursor.value > 0) this.step(-1);
    this.erase();
  }

  readonly undo = (): void => this.travel(this.past, this.future);
  readonly redo = (): void => this.travel(this.future, this.past);

  /** Whether it has just one solution, once that is known. */
  async isSound(): Promise<boolean> {
    await this.queue;
    const { draft } = this.sketch.value;
    const proof =
      this.proof.value ?? (await inBackground("Proofreading", "core", (engine) => engine.call("proofread", draft)));
    return proof.isUnique;
  }

  /** The game of the draft, with any work that was done before it was corrected. */
  async finish(): Promise<Opened> {
    await this.queue;
    const [{ draft }, photo] = [this.sketch.value, this.photo.value];
    if (photo) return this.engine.call("finishWritten", draft, Uint8Array.from(photo.written));
    return this.engine.call("finish", draft, this.corrects ? games.load(this.corrects)?.text : undefined);
  }

  /** For questions that change nothing. */
  readonly call: Runner["call"] = (method, ...args) => this.engine.call(method, ...args);

  private typedSoFar(): string {
    return this.typed.on === this.selection.chosen.value ? this.typed.text : "";
  }

  private cells(): number[] {
    const [chosen, margins] = [this.selection.chosen.value, this.margins.value];
    return margins && chosen.length > 0 ? (margins[this.selection.cursor.value]?.cells ?? []) : chosen;
  }

  private inTurn(job: () => Promise<void>): void {
    this.queue = this.queue.then(job).catch(refuse);
  }

  private look(draft: string): Promise<Sketch> {
    return this.engine.call("sketch", draft, { kind: "look" });
  }

  private stroke(stroke: Stroke): void {
    this.strokesOnTheirWay += 1;
    this.inTurn(async () => {
      const sketch = await this.engine
        .call("sketch", this.sketch.value.draft, stroke)
        .finally(() => this.strokesOnTheirWay--);
      if (sketch.draft === this.sketch.value.draft) return;
      this.remember(sketch);
      this.store();
    });
  }

  private travel(from: Signal<string[]>, to: Signal<string[]>): void {
    this.inTurn(async () => {
      const draft = from.value.at(-1);
      if (draft === undefined) return;
      const sketch = await this.look(draft);
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, this.sketch.value.draft];
      this.show(sketch);
      this.store();
    });
  }

  private remember(sketch: Sketch): void {
    this.past.value = [...this.past.value, this.sketch.value.draft];
    this.future.value = [];
    this.show(sketch);
  }

  private show(sketch: Sketch): void {
    this.sketch.value = sketch;
    this.proofread();
  }

  private store(): void {
    const { draft, board } = this.sketch.value;
    this.slot.save({
      kind: "draft",
      text: draft,
      title: board.summary,
      progress: "Being copied",
      corrects: this.corrects,
      photo: this.photo.value,
    });
  }

  /** A search can be long, so it has its own worker, which the next stroke ends. */
  private proofread(): void {
    this.proofreading.abort();
    this.proofreading = new AbortController();
    this.proof.value = undefined;
    const [{ signal: stop }, { draft }] = [this.proofreading, this.sketch.value];
    const read = async (engine: Runner): Promise<void> => {
      this.proof.value = await engine.call("proofread", draft);
    };
    setTimeout(() => errand("core", stop, read).catch(refuse), PAUSE_BEFORE_PROOFREADING_MS);
  }
}
