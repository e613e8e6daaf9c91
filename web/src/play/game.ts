// One game on the screen. The engine makes every move; this holds what it answers, and stores it.

import { batch, effect, type Signal, signal } from "@preact/signals";
import type { Action, Board, Coaching, Help, Mark, Shown, Verdict, View } from "#engine";
import { opening, watched } from "../app/background";
import { refuse } from "../app/messages";
import { Selection } from "../board/selection";
import { Runner } from "../engine/runner";
import type { Contents, Slot } from "../store/games";
import { choose, settings } from "../store/settings";
import { COLOURS } from "./colours";

export type Mode = Mark | "colour";

/** A hint, or the reason that a mark is gone. */
export interface Lesson {
  kind: "lesson";
  coaching: Coaching;
  shownCase?: number | undefined;
  /** What was on show when this was asked. */
  before?: Lesson | undefined;
}

/** What was asked for, and holds until the next move. */
export type Advice = Lesson | { kind: "check"; verdict: Verdict; showsWhere: boolean };

export function shownOf({ coaching, shownCase = -1 }: Lesson): Shown {
  return coaching.cases[shownCase] ?? coaching.whole;
}

type Begun = Pick<Contents, "text" | "hasHelp" | "hasSeenSolution">;

export class Game {
  readonly selection = new Selection();
  readonly mode = signal<Mode>("digit");
  /** The digit that is lit up everywhere. */
  readonly lit = signal<number | undefined>(undefined);
  readonly advice = signal<Advice | undefined>(undefined);
  /** Whether the selected cell shows the marks that are gone, to be asked about. */
  readonly showsGone = signal(false);
  readonly seconds: Signal<number>;
  /** The moves that the engine has yet to answer. */
  private readonly moves = new Set<Promise<void>>();
  private pendingHints = 0;
  private readonly clock = setInterval(() => this.tick(), 1000);
  private readonly stopLighting: () => void;

  /** A game gets the help that this person chose, and never what its file or link asks for. */
  static async open(slot: Slot, { text, hasHelp = false, hasSeenSolution = false }: Begun): Promise<Game> {
    let game: Game | undefined;
    const engine = new Runner("core", () => [
      "resume",
      game?.view.value.saved ?? text,
      game?.view.value.hasHelp ?? hasHelp,
    ]);
    const help = hasHelp ? undefined : settings.value.help;
    return opening(engine, async () => {
      const board = await engine.call("resume", text, hasHelp);
      const view = await engine.call("act", help ? { kind: "help", help } : { kind: "look" });
      game = new Game(slot, engine, signal(board), signal(view), hasSeenSolution);
      return game;
    });
  }

  private constructor(
    readonly slot: Slot,
    private readonly engine: Runner,
    private readonly drawn: Signal<Board>,
    readonly view: Signal<View>,
    /** Then a full board is no cause for praise. */
    public hasSeenSolution: boolean,
  ) {
    this.seconds = signal(slot.seconds);
    this.stopLighting = effect(() => this.lightSelected());
    this.store();
  }

  get board(): Board {
    return this.drawn.value;
  }

  get lesson(): Lesson | undefined {
    return this.advice.value?.kind === "lesson" ? this.advice.value : undefined;
  }

  /** Moves that are on their way are still made and stored. */
  close(): void {
    clearInterval(this.clock);
    this.stopLighting();
    void Promise.all(this.moves).then(() => this.engine.close());
  }

  follow({ text, hasHelp = false, hasSeenSolution = false }: Contents): boolean {
    if (this.moves.size > 0) return false;
    this.hasSeenSolution = hasSeenSolution;
    this.redraw(this.engine.call("resume", text, hasHelp));
    void this.ask("Working", this.engine.call("act", { kind: "look" }), (view) => this.show(view));
    return true;
  }

  act(action: Action): Promise<void> {
    const move = this.ask("Working", this.engine.call("act", action), (view) => {
      this.hasSeenSolution ||= action.kind === "showSolution";
      // Not sooner: a browser holds back the worker's answer until it has painted whatever a key changed.
      if (action.kind === "write" && ["digit", "guess"].includes(action.mark)) this.lit.value = action.digit;
      this.show(view);
      this.store();
    });
    this.moves.add(move);
    return move.finally(() => this.moves.delete(move));
  }

  readonly undo = (): void => void this.act({ kind: "undo" });
  readonly redo = (): void => void this.act({ kind: "redo" });
  readonly erase = (): void => void this.act({ kind: "erase", cells: this.selection.chosen.value });

  /** A key of the pad. With no cell selected it only lights its digit. */
  press(digit: number, mode = this.mode.value): void {
    const [cells, colour] = [this.selection.chosen.value, COLOURS[digit - 1]?.channels];
    if (mode === "colour") {
      if (colour) void this.act({ kind: "colour", cells, colour });
    } else if (digit <= this.board.size) {
      if (cells.length === 0) this.lit.value = this.lit.value === digit ? undefined : digit;
      else void this.act({ kind: "write", cells, mark: mode, digit });
    }
  }

  /** Has a rule that was recognised in a link checked, or leaves it to the person. */
  enforce(rule: string, on: boolean): void {
    void this.act({ kind: "enforce", rule, on });
    this.redraw(this.engine.call("board"));
  }

  setMode(mode: Mode): void {
    this.mode.value = mode;
  }

  /** The game once every key that has been pressed is in it. */
  async saved(): Promise<string> {
    await Promise.all(this.moves);
    return this.view.value.saved;
  }

  /** Puts out the lit digit, and the advice. */
  calm(): void {
    this.lit.value = undefined;
    this.advice.value = undefined;
  }

  setHelp(change: Partial<Help>): void {
    const help = { ...this.view.value.help, ...change };
    // These two levels can show the whole solution, so the next game does not start with them.
    const isTelling = help.marks === "logic" || help.marks === "true";
    choose({ help: { ...help, marks: isTelling ? (settings.value.help?.marks ?? "basic") : help.marks } });
    void this.act({ kind: "help", help });
  }

  /** Tells the first stage of a hint, or the next. A mistake is told as Check tells it, without its place. */
  hint(): Promise<void> {
    // A quick second press comes before the first is answered.
    const goesOn = Boolean(this.lesson?.coaching.next) || this.pendingHints > 0;
    this.pendingHints += 1;
    return this.ask("Looking for the next step", this.engine.call("coach", goesOn), (coaching) => {
      if (coaching.isMistake) void this.check();
      else this.advice.value = { kind: "lesson", coaching };
    }).finally(() => {
      this.pendingHints -= 1;
    });
  }

  why(cell: number, digit: number): Promise<void> {
    return this.ask("Looking for the reason", this.engine.call("why", cell, digit), (coaching) => {
      this.advice.value = { kind: "lesson", coaching, before: this.lesson };
    });
  }

  /** With no number, the whole step. */
  showCase(shownCase: number | undefined): void {
    if (this.lesson) this.advice.value = { ...this.lesson, shownCase };
  }

  goBack(): void {
    this.advice.value = this.lesson?.before;
  }

  /** The digits that the kept list of an empty cell lacks. */
  goneFrom(cell: number): number[] {
    const [{ cells, hasLists }, { size }] = [this.view.value, this.board];
    const written = hasLists ? cells[cell] : undefined;
    const digits = Array.from({ length: size }, (_, index) => index + 1);
    return digits.filter((digit) => written && !written.digit && !written.list.includes(String(digit)));
  }

  check(): Promise<void> {
    return this.ask("Checking", this.engine.call("check"), (verdict) => {
      this.advice.value = { kind: "check", verdict, showsWhere: false };
    });
  }

  /** For questions that change nothing. */
  readonly call: Runner["call"] = (method, ...args) => this.engine.call(method, ...args);

  private ask<T>(words: string, answer: Promise<T>, use: (answer: T) => void): Promise<void> {
    const fail = (error: unknown): void => {
      // A new worker knows the game, but not the hint.
      this.advice.value = undefined;
      refuse(error);
    };
    return watched(
      words,
      () => this.engine.abandon(),
      () => answer.then(use),
    ).catch(fail);
  }

  private redraw(answer: Promise<Board>): void {
    answer.then((board) => {
      this.drawn.value = board;
    }, refuse);
  }

  private show(view: View): void {
    batch(() => {
      this.view.value = view;
      this.advice.value = undefined;
    });
  }

  private store(): void {
    const [{ saved, cells, isSolved, hasHelp }, { hasSeenSolution }] = [this.view.value, this];
    const progress = isSolved ? "Finished" : `${cells.filter((cell) => !cell.digit).length} to go`;
    this.slot.save({ kind: "game", text: saved, title: this.board.title, progress, hasHelp, hasSeenSolution });
  }

  private tick(): void {
    if (document.hidden || this.view.value.isSolved) return;
    // Another tab may have had the game meanwhile.
    this.seconds.value = Math.max(this.seconds.value + 1, this.slot.seconds);
    this.slot.seconds = this.seconds.value;
  }

  private lightSelected(): void {
    const [first, second] = this.selection.chosen.value;
    const digit = first !== undefined && second === undefined && this.view.peek().cells[first]?.digit;
    if (digit) this.lit.value = digit;
  }
}
