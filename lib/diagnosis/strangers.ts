// A server logs each client that it turns away. On a working cluster that is a forgotten kubeconfig or a scraper.
import type { Check } from "@/lib/checks/check";
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { nodeObject } from "@/lib/evidence/facts/objects";
import { isPaste } from "@/lib/model/horizon";
import { LONGEST_RETRY, sightingsOf } from "@/lib/model/moments";
import { UNAUTHORIZED } from "@/lib/signatures/kit/lines";
import type { Candidate } from "./detect";
import { quietFor } from "./rhythm";

const REFUSAL = /Unable to authenticate the request|rejected connection|TLS handshake error from/;

const CLIENTS = ["kube-apiserver", "kube-controller-manager"];
/** These log for all of their components. */
const ALL_IN_ONE = ["k3s", "microk8s"];

const hasLinesOf = ({ logs }: NodeEvidence, writer: string): boolean =>
  logs.some(({ edges }) => edges.some(({ component = "" }) => component === writer || ALL_IN_ONE.includes(component)));

export const isOfRefusals = ({ sightings }: Candidate): boolean =>
  sightings.length > 0 && sightings.every(({ last }) => REFUSAL.test(last.message));

const isRefused = (node: NodeEvidence): boolean =>
  sightingsOf(node, [UNAUTHORIZED]).some(({ last }) => quietFor(node, last) <= LONGEST_RETRY);

/** Only a server's refusals show the fault. The cluster's own clients have their logs here, and none says that it is refused. */
export function isOfStranger(fault: Candidate): boolean {
  const { node, detection, context, signature, explains } = fault;
  const { nodes } = context.cluster;
  return (
    isOfRefusals(fault) &&
    !signature.custom &&
    !isPaste(node) &&
    detection.evidence.every((citation) => "message" in citation) &&
    // The log of one machine that works does not show whether another is locked out.
    (explains.length > 0 || nodes.length > 1 || nodeObject(node) !== undefined) &&
    CLIENTS.every((client) => nodes.some((each) => hasLinesOf(each, client))) &&
    !nodes.some(isRefused)
  );
}

/** Such refusals may still be why the server itself is down, or a node whose kubelet's log is not here. */
export const mayBeRefused = ({ node, kind, component }: Check, { sightings }: Candidate): boolean =>
  !hasLinesOf(node, "kubelet") ||
  (kind !== "reaches-kubelet" && sightings.some(({ last }) => last.component === component));
