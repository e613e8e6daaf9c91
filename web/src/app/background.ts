// Work that may be long. Once it has kept the person waiting it is shown, with a way to stop it.

import { type Signal, signal } from "@preact/signals";
import type { Build } from "../engine/protocol";
import { errand, type Runner } from "../engine/runner";

const PATIENCE_MS = 250;

export interface Task {
  words: string;
  /** From 0 to 1, if it is known. */
  progress: Signal<number | undefined>;
  cancel: () => void;
}

export const tasks = signal<Task[]>([]);

export async function watched<T>(words: string, cancel: () => void, work: (task: Task) => Promise<T>): Promise<T> {
  const task = { words, cancel, progress: signal<number | undefined>(undefined) };
  const wait = setTimeout(() => {
    tasks.value = [...tasks.value, task];
  }, PATIENCE_MS);
  try {
    return await work(task);
  } finally {
    clearTimeout(wait);
    if (tasks.value.includes(task)) tasks.value = tasks.value.filter((other) => other !== task);
  }
}

/** A watched job with a worker to itself, so that play goes on meanwhile. */
export function inBackground<T>(
  words: string,
  build: Build,
  job: (engine: Runner, task: Task) => Promise<T>,
): Promise<T> {
  const stop = new AbortController();
  return watched(
    words,
    () => stop.abort(),
    (task) => errand(build, stop.signal, (engine) => job(engine, task)),
  );
}

/** The first work of a screen's own engine, which is closed if that fails. */
export async function opening<T>(engine: Runner, load: () => Promise<T>): Promise<T> {
  try {
    return await watched("Opening it", () => engine.close(), load);
  } catch (error) {
    engine.close();
    throw error;
  }
}
