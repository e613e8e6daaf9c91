import { effect } from "@preact/signals";
import { type JSX, render } from "preact";
import { Inputs, listenForInputs } from "./app/inputs";
import { Notices, Trouble } from "./app/Notices";
import { followAddress, screen } from "./app/navigation";
import { keepForOffline } from "./app/offline";
import { Editor } from "./editor/Editor";
import { Game } from "./play/game";
import { Play } from "./play/Play";
import { Start } from "./start/Start";
import "./styles/index.css";

let screens = 0;

function Screen(): JSX.Element {
  const shown = screen.value;
  // Nothing of one game's screen is carried over to the next.
  const key = screens++;
  if (shown === undefined) return <p class="loading">Opening…</p>;
  if (shown === "start") return <Start />;
  return shown instanceof Game ? <Play key={key} game={shown} /> : <Editor key={key} copy={shown} />;
}

effect(() => {
  document.title = screen.value instanceof Game ? `${screen.value.board.title} · pencilmark` : "pencilmark";
});
render(
  <>
    <Trouble />
    <Screen />
    <Inputs />
    <Notices />
  </>,
  document.body,
);
listenForInputs();
addEventListener("hashchange", followAddress);
void followAddress().then(keepForOffline);
