// Some words beside the board, with their buttons.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../app/Icon";
import { Words } from "../board/Words";
import type { Game } from "./game";

interface Props {
  game: Game;
  kind: string;
  text: string;
  isAsked?: boolean;
  /** Its buttons, and what follows them. */
  children?: ComponentChildren;
  more?: ComponentChildren;
}

export function Card({ game, kind, text, isAsked, children, more }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (isAsked) element.current?.scrollIntoView({ block: "nearest" });
  }, [isAsked, text]);
  return (
    <div ref={element} class={`card ${kind}`}>
      {isAsked && <IconButton icon="close" name="Put away" onClick={() => game.calm()} />}
      <Words text={text} board={game.board} selection={game.selection} />
      {children && <div class="buttons">{children}</div>}
      {more}
    </div>
  );
}
