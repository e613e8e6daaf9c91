import type { JSX } from "preact";
import type { Offer } from "#engine";
import { trouble } from "../store/shelf";
import { closeDialog, Dialog, dialog } from "./Dialog";
import { type Answers, Form } from "./fields";
import { IconButton } from "./Icon";
import { PasteForm } from "./inputs";
import { dismiss, type Message, notices, refusal, refuse } from "./messages";
import { edit } from "./navigation";
import { Tasks } from "./Tasks";

const TROUBLES = {
  full: "Your moves are not being saved, because this browser's store is full. Delete some games from your list, or save this one as a workbook.",
  blocked:
    "Your moves are not being saved, because this browser blocks its store. Save the game as a workbook before you leave.",
};

function OfferButton({
  offer: { label, way },
  take,
}: {
  offer: Offer;
  take: NonNullable<Message["retry"]>;
}): JSX.Element {
  if (way.kind === "fetch") {
    return (
      <ol>
        <li>
          <a href={way.value} target="_blank" rel="noreferrer">
            {label}
          </a>
          , in a new tab.
        </li>
        <li>Select all of that text, and copy it.</li>
        <li>
          Come back, and paste it here.
          <PasteForm rows={2} />
        </li>
      </ol>
    );
  }
  if (way.kind === "range" && !way.value) {
    return (
      <Form send={(answers: Answers) => take({ kind: "range", value: answers.text("value") })}>
        <input name="value" aria-label={label} placeholder="B2:J10" required />
        <button type="submit">{label}</button>
      </Form>
    );
  }
  if (way.kind === "pick" && !way.value) {
    return (
      <Form send={(answers: Answers) => take({ kind: "pick", value: answers.number("value") })}>
        <input name="value" aria-label={label} type="number" min={1} max={1e9} defaultValue="1" required />
        <button type="submit">{label}</button>
      </Form>
    );
  }
  return (
    <button type="button" onClick={() => take(way)}>
      {label}
    </button>
  );
}

function Offers({ message, done }: { message: Message; done: () => void }): JSX.Element {
  const [{ said, retry }, isRefused] = [message, message === refusal.value];
  const take: Message["retry"] = (way) => {
    done();
    retry?.(way);
  };
  const correct = (): void => {
    done();
    closeDialog();
    edit(said.draft ? { text: said.draft } : {}).catch(refuse);
  };
  return (
    <div class="buttons offers">
      {retry && said.offers.map((offer) => <OfferButton key={offer.label} offer={offer} take={take} />)}
      {retry && isRefused && (
        <button type="button" onClick={correct}>
          {said.draft ? "Correct it on the board" : "Type it in here instead"}
        </button>
      )}
    </div>
  );
}

function closeRefusal(): void {
  refusal.value = undefined;
}

export function Trouble(): JSX.Element {
  return <div role="alert">{trouble.value && <p class="trouble">{TROUBLES[trouble.value]}</p>}</div>;
}

export function Notices(): JSX.Element {
  const refused = refusal.value;
  return (
    <>
      <div class="toasts">
        <div role="status">
          {notices.value.map((notice) => (
            <div key={notice.said.words} class="toast">
              <div>
                <p>{notice.said.words}</p>
                <Offers message={notice} done={() => dismiss(notice)} />
              </div>
              <IconButton icon="close" name="Dismiss" onClick={() => dismiss(notice)} />
            </div>
          ))}
        </div>
        {!dialog.value && <Tasks />}
      </div>
      {dialog.value}
      {refused && (
        <Dialog
          title={refused.retry && refused.said.offers.length > 0 ? "How should it be read?" : "That could not be done"}
          onClose={closeRefusal}
        >
          <p class="said" role="alert">
            {refused.said.words}
          </p>
          <Offers message={refused} done={closeRefusal} />
        </Dialog>
      )}
    </>
  );
}
