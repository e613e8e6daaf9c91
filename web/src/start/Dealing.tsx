import type { JSX } from "preact";
import { inBackground } from "../app/background";
import { closeDialog, Dialog } from "../app/Dialog";
import { type Answers, capitalised, Form, Select, Tick } from "../app/fields";
import { notify } from "../app/messages";
import { begin, whileHere } from "../app/navigation";
import { Extras, layoutOf, PaperField } from "../files/layout";
import { download } from "../files/saving";
import { LEVELS, MoreKinds, OrderFields, orderOf } from "./orders";

const MOST_IN_A_BOOK = 500;

async function deal(answers: Answers): Promise<void> {
  const dealt = await whileHere(
    inBackground("Dealing", "core", (engine) => engine.call("deal", orderOf(answers, 1), 0)),
  );
  await begin(dealt.game);
}

async function makeBook(answers: Answers): Promise<void> {
  const [order, layout] = [orderOf(answers, answers.number("count")), layoutOf(answers)];
  const [bytes, notices] = await inBackground("Making the book", "full", async (engine, { progress }) => {
    const games: string[] = [];
    while (games.length < order.count) {
      progress.value = games.length / order.count;
      games.push((await engine.call("deal", order, games.length)).game.saved);
    }
    return engine.call("write", games, { kind: "pdf", ...layout });
  });
  download(layout.title || `${order.kinds.join(" ")} book`, "pdf", bytes);
  closeDialog();
  for (const notice of notices) notify(notice);
}

export function DealDialog(): JSX.Element {
  return (
    <Dialog title="Deal a puzzle">
      <Form send={deal}>
        <div class="fields">
          <OrderFields />
          <Select label="Level" name="level" options={LEVELS} first="medium" />
        </div>
        <div class="buttons">
          <button type="submit" class="primary">
            Deal
          </button>
          <button type="submit" name="today" value="yes">
            Today's of this kind
          </button>
        </div>
      </Form>
    </Dialog>
  );
}

export function BookDialog(): JSX.Element {
  return (
    <Dialog title="Make a book">
      <Form send={makeBook}>
        <div class="fields">
          <OrderFields />
          <label class="field">
            Puzzles
            <input name="count" type="number" min={1} max={MOST_IN_A_BOOK} defaultValue="12" required />
          </label>
          <Select label="On each page" name="perPage" options={["1", "2", "4", "6", "9", "12"]} first="2" />
          <label class="field">
            Title
            <input name="title" autocomplete="off" />
          </label>
          <PaperField />
        </div>
        <MoreKinds />
        <fieldset class="row">
          <legend>Levels, which rise through the book</legend>
          {LEVELS.map((level) => (
            <Tick key={level} label={capitalised(level)} name="level" value={level} isOn={level === "medium"} />
          ))}
        </fieldset>
        <Extras offered={["solutions", "cover", "rules", "nameLine", "qr"]} ticked={["solutions"]} />
        <button type="submit" class="primary">
          Save as PDF
        </button>
      </Form>
    </Dialog>
  );
}
