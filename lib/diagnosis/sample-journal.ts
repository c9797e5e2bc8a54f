// For tests: one node's journal, reconstructed from the programs' message formats.
import type { Report } from "./report";
import { diagnoseInput } from "./signature-tester";

export const clock = (second: number): string =>
  new Date(Date.UTC(2026, 2, 1, 10, 0, second)).toISOString().slice(11, 19);

export const logged = (second: number, program: string, message: string): string =>
  `Mar 01 ${clock(second)} cp-1 ${program}[700]: ${message}`;

export const kubelet = (second: number, level: string, message: string, program = "kubelet"): string =>
  logged(second, program, `${level}0301 ${clock(second)}.000000 700 a.go:1] ${message}`);

/** A quarter of an hour, at one line in five seconds. */
export const goingOn = (level: string, message: string): string[] =>
  Array.from({ length: 180 }, (_, at) => kubelet(20 + 5 * at, level, message));

export const journal = (...lines: (string | string[])[]): Promise<Report> =>
  diagnoseInput({ "journal.log": lines.flat().join("\n") });

export const ids = ({ findings }: Report): string[] => findings.map(({ signature }) => signature);

export const REGISTERED = kubelet(10, "I", "Successfully registered node cp-1");
export const CALM = goingOn("I", "SyncLoop (housekeeping)");
