import type { JSX } from "preact";
import type { Action } from "#engine";
import { Confirm, closeDialog, Dialog, showDialog } from "../app/Dialog";
import { Item } from "../app/fields";
import { chooseFile } from "../app/inputs";
import { mention, refuse } from "../app/messages";
import { edit } from "../app/navigation";
import { ShareDialog } from "../files/Share";
import type { Game } from "./game";
import { MODES } from "./modes";
import { SettingsDialog } from "./Settings";

const KEYS = [
  ["1 to 9", "Write in the selected cells. The same key again takes it away."],
  ["Shift, Ctrl or both", "With a digit: a corner mark, a centre mark or a colour."],
  [MODES.map(({ key }) => key).join(" "), `${MODES.map(({ name }) => name).join(", ")}. Space goes through them.`],
  ["Arrows, W A S D", "Move. With Shift, select more. You can also drag."],
  ["Delete", "Erase the digit, then the marks, then the colours."],
  ["Ctrl Z, Ctrl Y", "Undo and redo."],
  ["H", "A hint, and then more of it."],
  ["Right click", "Strike the mark under the pointer."],
];
const SIGNS = [
  ["S", "One digit is left."],
  ["X", "No digit is left, or a rule is broken."],
  ["?", "A guess."],
  ["!", "A mistake, once you ask to see them."],
];

function Glossary({ terms }: { terms: string[][] }): JSX.Element {
  return <dl>{terms.flatMap(([term, meaning]) => [<dt key={term}>{term}</dt>, <dd key={meaning}>{meaning}</dd>])}</dl>;
}

function KeysDialog(): JSX.Element {
  return (
    <Dialog title="Keys and signs">
      <Glossary terms={[...SIGNS, ...MODES.slice(1).map(({ name, meaning }) => [name, `${meaning}.`])]} />
      <Glossary terms={KEYS} />
    </Dialog>
  );
}

export function Menu({ game }: { game: Game }): JSX.Element {
  const closing = (act: () => unknown) => (): void => {
    closeDialog();
    act();
  };
  const confirming = (title: string, words: string, verb: string, action: Action) => (): void =>
    showDialog(<Confirm title={title} words={words} verb={verb} act={() => game.act(action)} />);
  const bookmark = (): Promise<void> =>
    game.act({ kind: "bookmark" }).then(() => mention("The bookmark is set. The menu brings you back to it."));
  const correct = (): Promise<void> =>
    game
      .call("draftOf", game.view.value.saved)
      .then((draft) => edit({ text: draft, corrects: game.slot.id }))
      .catch(refuse);
  return (
    <Dialog title="Menu">
      <div class="items">
        <Item
          name="Settings"
          meaning="Lists, checking, timer and theme"
          onClick={() => showDialog(<SettingsDialog game={game} />)}
        />
        <Item
          name="Save or share"
          meaning="A link, a page to print, and other files"
          onClick={() => showDialog(<ShareDialog game={game} />)}
        />
        <Item name="Keys and signs" onClick={() => showDialog(<KeysDialog />)} />
        <hr />
        <Item name="Set a bookmark" meaning="Before you try something" onClick={closing(bookmark)} />
        {game.view.value.hasBookmark && (
          <Item name="Go back to the bookmark" onClick={closing(() => game.act({ kind: "toBookmark" }))} />
        )}
        <Item
          name="Start again"
          onClick={confirming("Start again?", "This clears the board. Undo brings your work back.", "Clear the board", {
            kind: "restart",
          })}
        />
        <Item
          name="Show the solution"
          onClick={confirming(
            "Show the solution?",
            "This fills in every digit. Undo takes them away, but you will have seen them.",
            "Show it",
            { kind: "showSolution" },
          )}
        />
        <hr />
        <Item
          name="Correct the puzzle"
          meaning="If a clue was copied wrongly. Your work is kept"
          onClick={closing(correct)}
        />
        <Item name="Open a file" onClick={closing(chooseFile)} />
      </div>
    </Dialog>
  );
}
