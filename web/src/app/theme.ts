import { computed, effect, signal } from "@preact/signals";
import { settings } from "../store/settings";

const query = matchMedia("(prefers-color-scheme: dark)");
const system = signal(query.matches);
query.addEventListener("change", () => {
  system.value = query.matches;
});

export const theme = computed((): "light" | "dark" => {
  const chosen = settings.value.theme;
  if (chosen === "light" || chosen === "dark") return chosen;
  return system.value ? "dark" : "light";
});

effect(() => {
  document.documentElement.dataset.theme = theme.value;
});
