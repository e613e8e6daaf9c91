import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Dealt, Order } from "#engine";
import { inBackground } from "../app/background";
import { showDialog } from "../app/Dialog";
import { capitalised } from "../app/fields";
import { Icon, type IconName } from "../app/Icon";
import { chooseFile, PasteDialog, takePhoto } from "../app/inputs";
import { refuse } from "../app/messages";
import { begin, edit, whileHere } from "../app/navigation";
import { Thumbnail } from "../board/Drawing";
import { errand, type Runner } from "../engine/runner";
import { BookDialog, DealDialog } from "./Dealing";
import { Games } from "./Games";
import { kinds, today } from "./orders";

const DAILY = ["classic", "killer", "sandwich"];

const WAYS: [icon: IconName, name: string, meaning: string, go: () => void][] = [
  ["camera", "From a photo", "A puzzle to play, or your work to check", takePhoto],
  ["pencil", "Copy from paper", "Type the digits, drag out the cages", () => void edit().catch(refuse)],
  ["file", "Open a file", "A picture, PDF, spreadsheet or text", chooseFile],
  ["paste", "Paste", "A link, or a grid of digits", () => showDialog(<PasteDialog />)],
  ["deal", "Deal a puzzle", "Any kind, level and size", () => showDialog(<DealDialog />)],
  ["book", "Make a book", "Many puzzles, to print", () => showDialog(<BookDialog />)],
];

/** By their orders, which name the day. */
const dailies = signal<Record<string, Dealt>>({});

function dailyOrder(kind: string): Order {
  return { kinds: [kind], size: 9, levels: [], count: 1, seed: today() };
}

async function daily(engine: Runner, kind: string): Promise<Dealt> {
  const key = JSON.stringify(dailyOrder(kind));
  const dealt = dailies.value[key] ?? (await engine.call("deal", dailyOrder(kind), 0));
  dailies.value = { ...dailies.value, [key]: dealt };
  return dealt;
}

function playDaily(kind: string): void {
  whileHere(inBackground("Dealing", "core", (engine) => daily(engine, kind)))
    .then(({ game }) => begin(game))
    .catch(refuse);
}

export function Start(): JSX.Element {
  useEffect(() => {
    const stop = new AbortController();
    const prepare = async (engine: Runner): Promise<void> => {
      kinds.value = await engine.call("kinds");
      for (const kind of DAILY) await daily(engine, kind);
    };
    errand("core", stop.signal, prepare).catch(refuse);
    return () => stop.abort();
  }, []);
  return (
    <main class="start">
      <header>
        <h1>pencilmark</h1>
        <p>Sudoku with the chores done, and the thinking left to you. Play here, in a spreadsheet or on paper.</p>
      </header>
      <Games />
      <section aria-labelledby="today">
        <h2 id="today">Today's puzzles</h2>
        <div class="dailies">
          {DAILY.map((kind) => (
            <button key={kind} type="button" onClick={() => playDaily(kind)}>
              <Thumbnail board={dailies.value[JSON.stringify(dailyOrder(kind))]?.board} />
              {capitalised(kind)}
            </button>
          ))}
        </div>
      </section>
      <section aria-labelledby="own">
        <h2 id="own">Another puzzle</h2>
        <div class="ways">
          {WAYS.map(([icon, name, meaning, go]) => (
            <button key={name} type="button" onClick={go}>
              <Icon name={icon} />
              <span>
                {name} <small>{meaning}</small>
              </span>
            </button>
          ))}
        </div>
      </section>
      <footer>
        Your puzzles and games stay in this browser. Nothing is sent anywhere.
        {location.protocol !== "file:" && (
          <>
            {" "}
            <a href="licences.txt">Licences</a>
          </>
        )}
      </footer>
    </main>
  );
}
