export const listed = (words: readonly string[]): string => new Intl.ListFormat("en-GB").format(words);
export const namesOf = (nodes: readonly { name: string }[]): string => listed(nodes.map(({ name }) => name));

/** "3 hours ago, at 2030-01-31T02:00:00.000Z" */
export function ageOf(time: Date): string {
  const minutes = Math.round((time.getTime() - Date.now()) / 60_000);
  const [size, unit] =
    minutes > -120 ? ([1, "minute"] as const) : minutes > -2880 ? ([60, "hour"] as const) : ([1440, "day"] as const);
  return `${new Intl.RelativeTimeFormat("en").format(Math.round(minutes / size) || -0, unit)}, at ${time.toISOString()}`;
}
