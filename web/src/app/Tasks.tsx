import type { JSX } from "preact";
import { tasks } from "./background";

/** Later work waits behind the first, so only that is shown. */
export function Tasks(): JSX.Element {
  const [task] = tasks.value;
  return (
    <div role="status" class="tasks">
      {task && (
        <div class="toast">
          <label>
            {task.words}…
            <progress value={task.progress.value} />
          </label>
          <button type="button" onClick={task.cancel}>
            Stop
          </button>
        </div>
      )}
    </div>
  );
}
