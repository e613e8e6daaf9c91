// What goes to a worker and back. The methods and their types are generated from the Rust in `web/engine`.

import type { Engine, Said } from "#engine";

export type Method = Exclude<keyof Engine, "free" | symbol>;
export type Request = { [M in Method]: [method: M, ...args: Parameters<Engine[M]>] }[Method];
export type Reply = { value: unknown } | { refusal: Said } | { crash: string };

/** `core` does all but read pictures and write files. It is far smaller, so the first board waits only for that. */
export type Build = "core" | "full";
