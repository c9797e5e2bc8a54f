const UNITS: Readonly<Record<string, number>> = { k: 1e3, K: 1024, M: 2 ** 20, G: 2 ** 30, T: 2 ** 40 };

/** Near enough, as Kubernetes or systemd writes a size. NaN for "infinity". */
export const bytesIn = (size: string): number => parseFloat(size) * (UNITS[/[kKMGT]/.exec(size)?.[0] ?? ""] ?? 1);

export const mebibytes = (bytes = 0): string => `${Math.ceil(bytes / 2 ** 20)} MiB`;
