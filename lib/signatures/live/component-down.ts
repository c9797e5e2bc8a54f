import type { Check } from "@/lib/checks/check";
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { containerStates } from "@/lib/evidence/facts/host-state";
import { bootPods } from "@/lib/model/pods";
import { defineSignature } from "../kit/signature";
import { API_SERVER_DOWN, API_SERVER_EXITS, DATASTORE_DOWN, POD_DOWN, SERVICE_EXITS } from "../symptoms/likely";

const LOGS: Readonly<Record<string, string>> = {
  runtime: "{runtimeLog}",
  kubelet: "{kubeletLog}",
  etcd: "{etcdLog}",
  apiserver: "{apiserverLog}",
};
const LIKELY = { runtime: SERVICE_EXITS, kubelet: SERVICE_EXITS, etcd: DATASTORE_DOWN, apiserver: API_SERVER_DOWN };
const POD_LOG = '{crictl} logs --tail 50 "$({crictl} ps -a -q --name {component} | head -n 1)"';

const IN_WORKLOADS = ["network", "addons"];
/** It has no log to ask for. */
const WITHOUT_POD = {
  likely: [
    { title: "No node fits its pod: a taint, a selector, or too little room" },
    { title: "Admission refuses its pod: a policy, a webhook or a quota" },
    { title: "The controller manager or the scheduler is not at work", stage: "controllers" as const },
  ],
  nextSteps: [
    {
      why: "FailedCreate and FailedScheduling say why it has no pod.",
      command: "{kubectl} get events -A --field-selector type=Warning",
    },
  ],
};

const hasPod = (node: NodeEvidence, name: string | undefined): boolean =>
  bootPods(node).some(({ component }) => component === name);

const isDown = ({ kind, state }: Check): boolean => (kind === "runs" || kind === "ready") && state !== "holds";

export default defineSignature({
  id: "component-down",
  stage: "apiserver",
  role: "symptom",
  terminal: true,
  title: "{component|a component} is down",
  explanation: "{seen}. That is the state at the moment of collection, and not yet the reason for it.",
  detect: ({ checks, node }) =>
    checks
      .filter(isDown)
      .filter((check, index, down) => down.findIndex(({ component }) => component === check.component) === index)
      .map(({ kind, component, stage, basis, says, citation }) => ({
        stage,
        fails: kind,
        values: { component, seen: says },
        evidence: [citation],
        likely:
          component === "kube-apiserver" && containerStates(node).some(({ name }) => name === component)
            ? API_SERVER_EXITS
            : stage in LIKELY
              ? LIKELY[stage as keyof typeof LIKELY]
              : POD_DOWN,
        nextSteps: [{ why: "Its log ends with the reason.", command: LOGS[stage] ?? POD_LOG }],
        ...(basis === "api" && IN_WORKLOADS.includes(stage) && !hasPod(node, component) && WITHOUT_POD),
      })),
});
