// The questions about a printed page that one puzzle and a book share.

import type { JSX } from "preact";
import type { Layout } from "#engine";
import { type Answers, Select, Tick } from "../app/fields";

const EXTRAS = {
  work: "My digits",
  marks: "The lists",
  solutions: "Solutions",
  cover: "A cover",
  rules: "A page of rules",
  nameLine: "A line for a name",
  qr: "QR codes that open this page",
};

type Extra = keyof typeof EXTRAS;

export function PaperField(): JSX.Element {
  return <Select label="Paper" name="paper" options={["A4", "A5", "Letter"]} />;
}

export function Extras({ offered, ticked = [] }: { offered: Extra[]; ticked?: Extra[] }): JSX.Element {
  return (
    <fieldset class="row">
      <legend>With</legend>
      {offered
        .filter((extra) => extra !== "qr" || location.protocol !== "file:")
        .map((extra) => (
          <Tick key={extra} label={EXTRAS[extra]} name="extras" value={extra} isOn={ticked.includes(extra)} />
        ))}
    </fieldset>
  );
}

function setting(extra: string): [string, string | boolean] {
  return extra === "qr" ? ["address", location.origin + location.pathname] : [extra, true];
}

export function layoutOf(answers: Answers): Layout {
  return {
    paper: answers.text("paper") as NonNullable<Layout["paper"]>,
    perPage: answers.number("perPage") || 1,
    title: answers.text("title"),
    ...Object.fromEntries(answers.ticked("extras").map(setting)),
  };
}
