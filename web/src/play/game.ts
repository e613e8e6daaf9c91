// One game on the screen. The engine makes every move; this holds what it answers, and stores it.

import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { Action, Board, Coaching, Help, Mark, Verdict, View } from "#engine";
import { watched } from "../app/background";
import { refuse } from "../app/messages";
import { Selection } from "../board/selection";
import { Runner } from "../engine/runner";
import type { Slot } from "../store/games";
import { choose, settings } from "../store/settings";
import { COLOURS } from "./colours";

export type Mode = Mark | "colour";

/** What was asked for, and holds until the next move. */
export type Advice = { kind: "hint"; coaching: Coaching } | { kind: "check"; verdict: Verdict; showsWhere: boolean };

/** Nothing is given away until the person has said how much help they want. */
export const isHelpUnchosen = computed(() => settings.value.help === undefined);

export class Game {
  readonly selection = new Selection();
  readonly mode = signal<Mode>("digit");
  /** The digit that is lit up everywhere. */
  readonly lit = signal<number | undefined>(undefined);
  readonly advice = signal<Advice | undefined>(undefined);
  /** Then a full board is no cause for praise. */
  hasSeenSolution = false;
  readonly seconds: Signal<number>;
  private readonly stops: (() => void)[];

  /** `help` is for a game that has no settings of its own. */
  static async open(slot: Slot, saved: string, help?: Help): Promise<Game> {
    let game: Game | undefined;
    const engine = new Runner("core", () => ["resume", game?.view.value.saved ?? saved]);
    const first: Action = help ? { kind: "help", help } : { kind: "look" };
    const close = (): void => engine.close();
    const load = async (): Promise<[Board, View]> => [
      await engine.call("resume", saved),
      await engine.call("act", first, isHelpUnchosen.value),
    ];
    const [board, view] = await watched("Opening the game", close, load).catch((error: unknown) => {
      close();
      throw error;
    });
    game = new Game(slot, engine, board, signal(view));
    return game;
  }

  private constructor(
    readonly slot: Slot,
    private readonly engine: Runner,
    readonly board: Board,
    readonly view: Signal<View>,
  ) {
    this.seconds = signal(slot.seconds);
    this.store();
    const clock = setInterval(() => this.tick(), 1000);
    this.stops = [() => clearInterval(clock), () => engine.close(), effect(() => this.lightSelected())];
  }

  close(): void {
    for (const stop of this.stops) stop();
  }

  follow(saved: string): boolean {
    if (!this.engine.isIdle) return false;
    this.engine.call("resume", saved).catch(refuse);
    // It is the other tab's to store.
    void this.ask(
      "Working",
      () => this.engine.call("act", { kind: "look" }, isHelpUnchosen.value),
      (view) => this.take(view),
    );
    return true;
  }

  act(action: Action): Promise<void> {
    this.hasSeenSolution ||= action.kind === "showSolution";
    const request = (): Promise<View> => this.engine.call("act", action, isHelpUnchosen.value);
    return this.ask("Working", request, (view) => {
      // Not sooner: a browser holds back the worker's answer until it has painted whatever a key changed.
      if (action.kind === "write" && ["digit", "guess"].includes(action.mark)) this.lit.value = action.digit;
      if (this.take(view)) this.store();
    });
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

  setMode(mode: Mode): void {
    this.mode.value = mode;
  }

  /** The game once every key that has been pressed is in it. */
  async saved(): Promise<string> {
    return (await this.engine.call("act", { kind: "look" }, isHelpUnchosen.value)).saved;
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

  /** Tells the first stage of a hint, or the next. */
  hint(): Promise<void> {
    // A quick second press comes before the first is answered.
    const goesOn = this.advice.value?.kind === "hint" || !this.engine.isIdle;

    return this.ask(
      "Looking for the next step",
      () => this.engine.call("coach", goesOn),
      (coaching) => {
        this.advice.value = { kind: "hint", coaching };
      },
    );
  }

  check(): Promise<void> {
    return this.ask(
      "Checking",
      () => this.engine.call("check"),
      (verdict) => {
        this.advice.value = { kind: "check", verdict, showsWhere: false };
      },
    );
  }

  /** For questions that change nothing. */
  readonly call: Runner["call"] = (method, ...args) => this.engine.call(method, ...args);

  private ask<T>(words: string, request: () => Promise<T>, use: (answer: T) => void): Promise<void> {
    return watched(
      words,
      () => this.engine.abandon(),
      () => request().then(use),
    ).catch(refuse);
  }

  /** Says whether the game has changed. */
  private take(view: View): boolean {
    const hasChanged = view.saved !== this.view.value.saved;
    batch(() => {
      this.view.value = view;
      this.advice.value = undefined;
    });
    return hasChanged;
  }

  private store(): void {
    const { saved, cells, isSolved } = this.view.value;
    const empty = cells.filter((cell) => !cell.digit).length;
    const progress = isSolved ? "Solved" : `${empty} to go`;
    this.slot.save({ kind: "game", text: saved, title: this.board.title, progress, hasHelp: !isHelpUnchosen.value });
  }

  private tick(): void {
    if (document.hidden || this.view.value.isSolved) return;
    this.seconds.value += 1;
    this.slot.seconds = this.seconds.value;
  }

  private lightSelected(): void {
    const [first, second] = this.selection.chosen.value;
    const digit = first !== undefined && second === undefined && this.view.peek().cells[first]?.digit;
    if (digit) this.lit.value = digit;
  }
}
