import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Confirm, showDialog } from "../app/Dialog";
import { IconButton } from "../app/Icon";
import * as games from "../store/games";

const SHOWN_AT_FIRST = 3;
const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });

export function Games(): JSX.Element | null {
  const [all, shown] = [useSignal(games.list()), useSignal(SHOWN_AT_FIRST)];
  const refresh = (): void => {
    all.value = games.list();
  };
  useEffect(() => games.watchList(refresh), []);
  const askToDelete = (id: string, title: string): void => {
    const act = (): void => {
      games.forget(id);
      refresh();
    };
    showDialog(
      <Confirm
        title="Delete this game?"
        words={`“${title}” will be gone, with your work on it.`}
        verb="Delete"
        act={act}
      />,
    );
  };
  const showAll = (): void => {
    shown.value = Infinity;
  };
  if (all.value.length === 0) return null;
  return (
    <section aria-labelledby="games">
      <h2 id="games">Your games</h2>
      <ul class="games">
        {all.value.slice(0, shown.value).map(({ id, stored }) => {
          const title = stored?.title ?? "A game that this version cannot open";
          return (
            <li key={id}>
              <a href={`#g=${id}`}>
                {title}
                <small>
                  {stored
                    ? `${stored.progress} · ${WHEN.format(stored.updated)}`
                    : "Close every tab of this page, and open it again."}
                </small>
              </a>
              <IconButton icon="close" name={`Delete ${title}`} onClick={() => askToDelete(id, title)} />
            </li>
          );
        })}
      </ul>
      {all.value.length > shown.value && (
        <button type="button" class="plain" onClick={showAll}>
          Show all {all.value.length}
        </button>
      )}
    </section>
  );
}
