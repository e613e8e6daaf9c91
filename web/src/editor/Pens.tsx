import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Pen } from "#engine";
import { closeDialog, Dialog, showDialog } from "../app/Dialog";
import { Item } from "../app/fields";
import type { Copy } from "./copy";

/** What newspapers print. The rest are one press further. */
const AT_HAND = ["Digit", "Cage", "Sandwich", "Region"];

const COMMON = ["Thermometer", "Arrow", "White dot", "Black dot", "X", "V", "Falling diagonal", "Rising diagonal"];

function howToUse({ gesture, figures }: Pen): string {
  const thenType = figures > 0 ? ", then type its number" : "";
  const ways: Record<Pen["gesture"], string> = {
    each: figures > 0 ? "Select a cell and type. Space or 0 skips one." : "Tap each cell that has one.",
    shape: `Drag over its cells${thenType}.`,
    line: `Drag along it from its start${thenType}.`,
    edge: "Tap near the edge between its two cells. Tap again to take it away.",
    outside: "Tap a place beside the board and type its number. Space goes to the next.",
    diagonal: `Drag from the first cell of its diagonal to the next${thenType}.`,
    switch: "",
  };
  return ways[gesture];
}

function AllPens({ copy, take }: { copy: Copy; take: (pen: Pen) => void }): JSX.Element {
  const rank = (pen: Pen): number => (COMMON.includes(pen.name) ? COMMON.indexOf(pen.name) : COMMON.length);
  const pens = copy.sketch.value.pens.toSorted(
    (one, other) => rank(one) - rank(other) || one.name.localeCompare(other.name),
  );
  const item = (pen: Pen): JSX.Element => (
    <Item
      key={pen.name}
      name={pen.name}
      meaning={pen.meaning}
      isOn={pen.gesture === "switch" ? pen.isOn : undefined}
      onClick={() => take(pen)}
    />
  );
  return (
    <Dialog title="Other clues and rules">
      <div class="items">{pens.filter((pen) => pen.gesture !== "switch" && !AT_HAND.includes(pen.name)).map(item)}</div>
      <h3>Rules for the whole board</h3>
      <div class="items">{pens.filter((pen) => pen.gesture === "switch").map(item)}</div>
    </Dialog>
  );
}

export function Pens({ copy }: { copy: Copy }): JSX.Element {
  const atHand = useSignal(AT_HAND);
  const [{ pens }, held] = [copy.sketch.value, copy.pen.value];
  const take = (pen: Pen): void => {
    closeDialog();
    atHand.value = [...new Set([...atHand.value, pen.name])];
    copy.take(pen);
  };
  const names = new Set([...atHand.value, ...pens.filter((pen) => pen.isOn).map((pen) => pen.name)]);
  const shown = [...names].flatMap((name) => pens.filter((pen) => pen.name === name));
  return (
    <>
      <div class="modes pens">
        {shown.map((pen) => (
          <button
            key={pen.name}
            type="button"
            class={pen.gesture}
            aria-pressed={pen.isOn || pen.name === held?.name}
            title={pen.meaning}
            onClick={() => take(pen)}
          >
            {pen.name}
          </button>
        ))}
        {pens.length > shown.length && (
          <button type="button" onClick={() => showDialog(<AllPens copy={copy} take={take} />)}>
            More…
          </button>
        )}
      </div>
      <p class="how">{held && howToUse(held)}</p>
    </>
  );
}
