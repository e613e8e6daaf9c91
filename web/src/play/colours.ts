export interface Colour {
  name: string;
  /** Light, so that the workbook's marks can be read on it. */
  channels: [red: number, green: number, blue: number];
}

/** In the order of their keys. */
export const COLOURS: Colour[] = [
  { name: "red", channels: [255, 140, 140] },
  { name: "orange", channels: [255, 184, 108] },
  { name: "yellow", channels: [250, 230, 90] },
  { name: "green", channels: [140, 220, 130] },
  { name: "turquoise", channels: [110, 220, 215] },
  { name: "blue", channels: [135, 180, 255] },
  { name: "violet", channels: [195, 155, 250] },
  { name: "pink", channels: [255, 165, 220] },
  { name: "grey", channels: [180, 180, 180] },
];

export function hexOf({ channels }: Colour): string {
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

export function nameOf(hex: string): string {
  return COLOURS.find((colour) => hexOf(colour) === hex)?.name ?? "coloured";
}
