/** Like 4:07, or 1:04:07. */
export function clockFace(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const parts = hours > 0 ? [hours, minutes, seconds % 60] : [minutes, seconds % 60];
  return parts.map((part, order) => String(part).padStart(order === 0 ? 1 : 2, "0")).join(":");
}
