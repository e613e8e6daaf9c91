// From a draft to its game, with whatever has to be asked on the way.

import type { Opened } from "#engine";
import { Confirm, showDialog } from "../app/Dialog";
import { refuse } from "../app/messages";
import { begin, whileHere } from "../app/navigation";
import { QueryDialog } from "../photo/Queries";
import * as games from "../store/games";
import type { Copy } from "./copy";

/** The draft is forgotten only once its game is stored. A game that it corrects is kept, and is told apart. */
async function start(copy: Copy, opened: Opened): Promise<void> {
  const game = await begin(opened, true);
  games.forget(copy.slot.id);
  const older = copy.corrects && copy.corrects !== game.slot.id ? new games.Slot(copy.corrects) : undefined;
  older?.relabel("Before its correction");
  if (older) game.slot.seconds = older.seconds;
  if (copy.photo.value && opened.hasWork) await game.check();
}

async function askOfHandwriting(copy: Copy, opened: Opened): Promise<void> {
  const photo = copy.photo.value;
  const doubted = photo?.written.some(Boolean) ? photo.doubts.map(([cell]) => cell) : [];
  const queries = photo ? await copy.call("queries", opened.saved, Uint32Array.from(doubted)) : [];
  if (!photo || queries.length === 0) return start(copy, opened);
  const done = (): Promise<void> =>
    copy
      .finish()
      .then((agreed) => start(copy, agreed))
      .catch(refuse);
  showDialog(
    <QueryDialog
      photo={photo}
      board={copy.sketch.value.board}
      queries={queries}
      take={(cell, digit) => copy.rewrite(cell, digit)}
      done={done}
    />,
  );
}

export async function play(copy: Copy): Promise<void> {
  const opened = await copy.finish();
  if (await whileHere(copy.isSound())) return askOfHandwriting(copy, opened);
  const words =
    "It does not have just one solution, so a clue may be missing or miscopied. A digit that is right on paper could then be called wrong.";
  showDialog(
    <Confirm
      title="Play it as it is?"
      words={words}
      verb="Play anyway"
      act={() => askOfHandwriting(copy, opened).catch(refuse)}
    />,
  );
}
