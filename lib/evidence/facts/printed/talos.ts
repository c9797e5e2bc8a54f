// Talos's own resources, as a support bundle has them and as `talosctl get` prints them.
import type { Citation, NodeEvidence, TextFile } from "../../evidence";
import { documentsIn, type Field } from "../documents";
import { memo } from "../memo";
import { lastPrinted } from "./output";

/** The resources of one type, such as `Nodenames`, each with its `metadata` and `spec`. */
export const talosResources = (files: readonly TextFile[], type: string): Field[] =>
  files
    .filter(({ text }) => text.includes(` type: ${type}.`))
    .flatMap(documentsIn)
    .map(({ root }) => root)
    .filter((root) => root.get("metadata", "type").text?.startsWith(`${type}.`));

export interface TalosMachine {
  /** `running` once it has booted; otherwise `booting`, `maintenance`, `installing`, `upgrading`… */
  stage: string;
  ready: boolean;
  /** What it waits for, such as `nodeReady` or `services`. */
  unmet: { name: string; reason: string; citation: Citation }[];
  citation: Citation;
}

/** The age of a service's last event, as `talosctl services` gives it, from two minutes up. */
export const FOR_MINUTES = /\b(?:\d+h\d+m|(?:[2-9]|\d\d)m)\d+s ago/;

const MACHINE_ROW = /\bMachineStatus +machine +\d+ +([a-z]+(?: down)?) +(true|false)\b/;

export const talosMachine = memo((node: NodeEvidence): TalosMachine | undefined => {
  const spec = talosResources(node.files, "MachineStatuses").at(-1)?.get("spec");
  if (spec?.get("stage").exists) {
    const ready = spec.get("status", "ready");
    const unmet = spec.get("status", "unmetConditions").items.map((condition) => ({
      name: condition.get("name").text ?? "",
      reason: condition.get("reason").text ?? "",
      citation: condition.get("reason").citation,
    }));
    return { stage: spec.get("stage").text ?? "", ready: ready.value === true, unmet, citation: ready.citation };
  }
  const citation = lastPrinted(node, MACHINE_ROW);
  const [, stage, ready] = MACHINE_ROW.exec(citation?.text ?? "") ?? [];
  return citation && stage ? { stage, ready: ready === "true", unmet: [], citation } : undefined;
});
