// A puzzle can be dropped, pasted or chosen on any screen.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { isInField } from "../board/keys";
import { Dialog } from "./Dialog";
import { Form } from "./fields";
import { open } from "./navigation";

const isDragging = signal(false);

function take(data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain") ?? ""];
  // Cells that are copied from a spreadsheet come with a picture of themselves.
  const isPictureOfText = file?.type.startsWith("image/") && text.includes("\t");
  if (file && !isPictureOfText) void open(file.name, file);
  else if (text.trim()) void open("The pasted text", new Blob([text]));
}

export function listenForInputs(): void {
  addEventListener("paste", (event) => isInField(event) || take(event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    isDragging.value = true;
  });
  addEventListener("dragleave", (event) => {
    isDragging.value = event.relatedTarget !== null;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    isDragging.value = false;
    take(event.dataTransfer);
  });
}

export function chooseFile(): void {
  document.querySelector<HTMLInputElement>("input[type=file]")?.click();
}

export function takePhoto(): void {
  document.querySelector<HTMLInputElement>("input[capture]")?.click();
}

export function Inputs(): JSX.Element {
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    const file = input.files?.[0];
    if (file) await open(file.name, file);
    // So that the same file can be chosen again, once it is corrected.
    if (input.files?.[0] === file) input.value = "";
  };
  return (
    <>
      <input type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      <input
        type="file"
        accept="image/*"
        capture="environment"
        hidden
        onChange={(event) => chosen(event.currentTarget)}
      />
      {isDragging.value && <div class="drop">Drop the puzzle here</div>}
    </>
  );
}

export function PasteForm({ rows, label = "The text" }: { rows: number; label?: string }): JSX.Element {
  return (
    <Form send={(answers) => open("The pasted text", new Blob([answers.text("text")]))}>
      <label class="field">
        {label}
        <textarea name="text" rows={rows} required autofocus spellcheck={false} autocapitalize="off" />
      </label>
      <button type="submit" class="primary">
        Open
      </button>
    </Form>
  );
}

/** For a phone, which pastes only into a field. */
export function PasteDialog(): JSX.Element {
  return (
    <Dialog title="Paste a puzzle">
      <PasteForm rows={9} label="A link, a line of 81 digits, or cells from a spreadsheet" />
    </Dialog>
  );
}
