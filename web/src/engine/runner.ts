// The engine in a worker of its own. A worker holds nothing that the page lacks, so it can be ended at any time.

import type { Engine } from "#engine";
import { compiled } from "./builds";
import { Cancelled, Refusal } from "./failures";
import type { Build, Method, Reply, Request } from "./protocol";

interface Call {
  request: Request;
  resolve: (value: unknown) => void;
  reject: (reason: unknown) => void;
}

export class Runner {
  private worker: Worker | undefined;
  private isClosed = false;
  /** The first is being worked on. */
  private readonly calls: Call[] = [];

  /** `restore` gives the request that tells a new worker what the last one knew. */
  constructor(
    private readonly build: Build,
    private readonly restore?: () => Request,
  ) {}

  private get isIdle(): boolean {
    return this.calls.length === 0;
  }

  call<M extends Method>(method: M, ...args: Parameters<Engine[M]>): Promise<ReturnType<Engine[M]>> {
    return new Promise((resolve, reject) => {
      if (this.isClosed) return reject(new Cancelled());
      const request = [method, ...args] as unknown as Request;
      this.calls.push({ request, resolve: resolve as Call["resolve"], reject });
      if (this.worker) this.worker.postMessage(request);
      else void this.start();
    });
  }

  /** Gives up the call that is being worked on. Those behind it go to a new worker. */
  abandon(reason: Error = new Cancelled()): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.calls.shift()?.reject(reason);
    if (!this.isIdle) void this.start();
  }

  close(): void {
    this.isClosed = true;
    this.rejectAll(new Cancelled());
    this.worker?.terminate();
  }

  private rejectAll(reason: unknown): void {
    for (const call of this.calls.splice(0)) call.reject(reason);
  }

  private async start(): Promise<void> {
    const build = await compiled(this.build).catch((error: unknown) => this.rejectAll(error));
    if (!build || this.worker || this.isIdle) return;
    const worker = new Worker(build.workerAddress);
    this.worker = worker;
    worker.onerror = (event): void => this.settle({ crash: event.message });
    worker.postMessage(build.module);

    let isRestoring = this.restore !== undefined;
    if (this.restore) worker.postMessage(this.restore());
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (this.worker === worker && (!isRestoring || "crash" in data)) this.settle(data);
      isRestoring = false;
    };
    for (const call of this.calls) worker.postMessage(call.request);
  }

  private settle(reply: Reply): void {
    if ("value" in reply) this.calls.shift()?.resolve(reply.value);
    else if ("refusal" in reply) this.calls.shift()?.reject(new Refusal(reply.refusal));
    else
      this.abandon(
        Refusal.of(`That met a fault in pencilmark (${reply.crash}). Your work is safe, and you can go on.`),
      );
  }
}

/** Does one job in a new worker, which ends with the job or at the signal. */
export async function errand<T>(build: Build, signal: AbortSignal, job: (engine: Runner) => Promise<T>): Promise<T> {
  const runner = new Runner(build);
  signal.addEventListener("abort", () => runner.close());
  try {
    if (signal.aborted) throw new Cancelled();
    return await job(runner);
  } finally {
    runner.close();
  }
}
