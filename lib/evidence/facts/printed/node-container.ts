// The container or machine that is a node: by `docker inspect` in `kind export logs`, `docker ps` or `minikube status`.
import type { Citation, NodeEvidence } from "../../evidence";
import { NODE_ROW } from "../../objects/rows";
import { documentsIn } from "../documents";
import { filesMatching } from "../files";
import { memo } from "../memo";
import { printedContainers } from "./containers";
import { lastPrinted, outputsWith } from "./output";

export interface StoppedContainer {
  /** Such as `exited` or `paused`. */
  status: string;
  exitCode?: string;
  name?: string;
  ranOutOfMemory?: boolean;
  /** It is from a list, which may hold another cluster's nodes. */
  printed?: boolean;
  citation: Citation;
}

function inspected(node: NodeEvidence): StoppedContainer | undefined {
  const state = filesMatching(node, /(?:^|\/)inspect\.json$/)
    .flatMap(documentsIn)
    .map(({ root }) => root.get(0))
    .find((container) => container.get("Config", "Labels", "io.x-k8s.kind.role").exists)
    ?.get("State");
  const status = state?.get("Status");
  if (!state || !status?.text || status.text === "running") return undefined;
  const ranOutOfMemory = state.get("OOMKilled").value === true;
  const { citation } = ranOutOfMemory ? state.get("OOMKilled") : status;
  return { status: status.text, exitCode: state.get("ExitCode").text, ranOutOfMemory, citation };
}

const NODE_IMAGE = /^[\da-f]{12} +\S*(?:kindest\/node|\/kicbase|rancher\/k3s)\b/m;
/** One that exited weeks ago is left from another cluster. */
const EXITED = / ago +Exited \((?<exitCode>\d+)\) (?!\d+ (?:week|month|year)).* (?<name>\S+)$/;

function listed(node: NodeEvidence): StoppedContainer | undefined {
  const lines = outputsWith(node, NODE_IMAGE).flat();
  const rows = lines.filter(({ text }) => NODE_IMAGE.test(text));
  const [citation] = rows;
  const showsOtherCluster = printedContainers(node).length > 0 || lines.some(({ text }) => NODE_ROW.test(text));
  if (!citation || showsOtherCluster || !rows.every(({ text }) => EXITED.test(text.trim()))) return undefined;
  return { ...EXITED.exec(citation.text.trim())?.groups, status: "exited", printed: true, citation };
}

const HOST = /^host: (?:Running|Stopped)$/m;

function minikubeHost(node: NodeEvidence): StoppedContainer | undefined {
  const citation = lastPrinted(node, HOST);
  return citation?.text.endsWith("Stopped") ? { status: "stopped", printed: true, citation } : undefined;
}

export const stoppedNodeContainer = memo(
  (node: NodeEvidence): StoppedContainer | undefined => inspected(node) ?? minikubeHost(node) ?? listed(node),
);
