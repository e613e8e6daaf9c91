import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Output } from "#engine";
import { closeDialog, Dialog, showDialog } from "../app/Dialog";
import { type Answers, Form } from "../app/fields";
import { refuse } from "../app/messages";
import type { Game } from "../play/game";
import { Extras, layoutOf, PaperField } from "./layout";
import { saveGame, written } from "./saving";

const PICTURES = ["pdf", "svg", "png"] as const;
const FILES = { json: "JSON", csv: "CSV", txt: "Text", md: "Open rules" };

interface Sendable {
  name: string;
  output: Output;
  wrap?: (text: string) => string;
}

const SENDABLES: Sendable[] = [
  {
    name: "Link to this puzzle",
    output: { kind: "puzzle" },
    wrap: (text) => `${location.href.split("#")[0]}#p=${encodeURIComponent(text)}`,
  },
  { name: "SudokuPad link", output: { kind: "text", name: "puzzle.url" } },
  { name: "Line of digits", output: { kind: "line" } },
];

function TextDialog({ title, text, notices }: { title: string; text: string; notices: string[] }): JSX.Element {
  const outcome = useSignal("");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "Copied.";
    } catch {
      outcome.value = "This browser does not let the page copy. Select the text, and copy it yourself.";
    }
  };
  return (
    <Dialog title={title}>
      <textarea aria-label={title} rows={5} readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
      {notices.map((notice) => (
        <p key={notice}>{notice}</p>
      ))}
      <div class="buttons">
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
        <span role="status">{outcome.value}</span>
      </div>
    </Dialog>
  );
}

export function ShareDialog({ game }: { game: Game }): JSX.Element {
  const send = async ({ name, output, wrap = String }: Sendable): Promise<void> => {
    const [bytes, notices] = await written(game, output);
    showDialog(<TextDialog title={name} text={wrap(new TextDecoder().decode(bytes).trim())} notices={notices} />);
  };
  const print = (answers: Answers): Promise<void> => {
    const kind = PICTURES.find((picture) => picture === answers.text("kind")) ?? "pdf";
    return saveGame(game, { kind, ...layoutOf(answers) }, kind).then(closeDialog);
  };
  const save = (extension: string): Promise<void> =>
    saveGame(game, { kind: "text", name: `puzzle.${extension}` }, extension).then(closeDialog, refuse);
  return (
    <Dialog title="Save or share">
      <h3>Send it on</h3>
      <div class="buttons">
        {SENDABLES.map((sendable) => (
          <button key={sendable.name} type="button" onClick={() => send(sendable).catch(refuse)}>
            {sendable.name}
          </button>
        ))}
      </div>
      <h3>Print it</h3>
      <Form send={print}>
        <Extras offered={game.view.value.hasLists ? ["work", "marks", "solutions"] : ["work", "solutions"]} />
        <div class="buttons">
          <PaperField />
          {PICTURES.map((kind) => (
            <button key={kind} type="submit" name="kind" value={kind}>
              {kind.toUpperCase()}
            </button>
          ))}
        </div>
      </Form>
      <h3>Keep it as a file</h3>
      <div class="buttons">
        {Object.entries(FILES).map(([extension, name]) => (
          <button key={extension} type="button" onClick={() => save(extension)}>
            {name}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
