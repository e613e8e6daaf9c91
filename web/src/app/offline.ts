import { compiled } from "../engine/builds";

/** Long enough for the first board to have had the line to itself. */
const DELAY_MS = 3000;

/** The one file has no manifest, and needs nothing kept. */
export async function keepForOffline(): Promise<void> {
  if (!document.querySelector("link[rel=manifest]") || !("serviceWorker" in navigator)) return;
  const register = (): void =>
    void navigator.serviceWorker
      .register("offline.js")
      .catch((error: unknown) => console.info("Not kept for offline use:", error));
  await compiled("core").then(
    () => setTimeout(register, DELAY_MS),
    () => undefined,
  );
}
