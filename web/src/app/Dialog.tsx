import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./Icon";
import { Tasks } from "./Tasks";

/** The one that is open, apart from a refusal. */
export const dialog = signal<JSX.Element | undefined>(undefined);

export function showDialog(next: JSX.Element): void {
  dialog.value = next;
}

export function closeDialog(): void {
  dialog.value = undefined;
}

interface Props {
  title: string;
  children: ComponentChildren;
  onClose?: () => void;
}

export function Dialog({ title, children, onClose = closeDialog }: Props): JSX.Element {
  const [element, heading] = [useRef<HTMLDialogElement>(null), useId()];
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing it gives the focus back.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby={heading}
      onCancel={onClose}
      onPointerDown={(event) => event.target === element.current && onClose()}
    >
      <div class="sheet">
        <div class="heading">
          <h2 id={heading}>{title}</h2>
          <IconButton icon="close" name="Close" onClick={onClose} />
        </div>
        {children}
        <Tasks />
      </div>
    </dialog>
  );
}

export function Confirm({
  title,
  words,
  verb,
  act,
}: {
  title: string;
  words: string;
  verb: string;
  act: () => void;
}): JSX.Element {
  const agree = (): void => {
    closeDialog();
    act();
  };
  return (
    <Dialog title={title}>
      <p>{words}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={agree}>
          {verb}
        </button>
        <button type="button" onClick={closeDialog}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
