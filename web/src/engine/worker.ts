// A worker is given the compiled module first, and then answers each request in turn.

import load, { Engine, type Said } from "#engine";
import type { Reply, Request } from "./protocol";

function answer(engine: Engine, [method, ...args]: Request): Reply {
  try {
    return { value: Reflect.apply(engine[method], engine, args) };
  } catch (thrown) {
    // A panic arrives as an error, and leaves the module unfit for use.
    return thrown instanceof Error ? { crash: String(thrown) } : { refusal: thrown as Said };
  }
}

self.onmessage = (first: MessageEvent<WebAssembly.Module>): void => {
  const engine = load({ module_or_path: first.data }).then(() => new Engine());
  self.onmessage = (event: MessageEvent<Request>): void => {
    engine.then(
      (ready) => postMessage(answer(ready, event.data)),
      (error: unknown) => postMessage({ crash: String(error) } satisfies Reply),
    );
  };
};
