import { FOR_MINUTES } from "@/lib/evidence/facts/printed/talos";
import type { Pattern } from "@/lib/evidence/scan/pattern";
import { defineSignature } from "../kit/signature";
import { DISTRIBUTIONS } from "../kit/writers";

const BOOTSTRAP: Pattern = {
  literal: "bootstrap request received",
  source: "talos internal/app/machined/internal/server/v1alpha1/v1alpha1_server.go",
};

export default defineSignature({
  id: "talos-etcd-spec-pending",
  stage: "etcd",
  role: "symptom",
  from: DISTRIBUTIONS,
  match: [{ literal: "Waiting for etcd spec", source: "talos pkg/machinery/resources/etcd/condition.go" }],
  passed: [
    "etcd-serving",
    {
      literal: ["service[etcd](Preparing)", "service[etcd](Running)"],
      source: "talos internal/app/machined/pkg/system/service_runner.go",
    },
  ],
  clues: [BOOTSTRAP],
  bootNoise: "Talos works out etcd's addresses once the network is up.",
  title: "Talos has not found an address for etcd to advertise",
  explanation:
    "etcd starts once Talos has picked one of the node's addresses for it. If this lasts, none qualifies: none lies in " +
    "cluster.etcd.advertisedSubnets, or the node's network overlaps the pod or service range, whose addresses are left out.",
  nextSteps: [
    {
      why: "The addresses that remain after the filters.",
      command: "talosctl get nodeaddresses; talosctl get etcdconfigs -o yaml",
    },
  ],
  detect({ found, active, seen }) {
    const wait = active[0]?.last;
    if (!found || !wait) return undefined;
    // A node that has taken the request has its network, and so all the addresses that it will get.
    const followsRequest = seen(BOOTSTRAP).some(({ last }) => last.source === wait.source && last.line < wait.line);
    if (!followsRequest && !FOR_MINUTES.test(wait.text)) return found;
    return {
      ...found,
      role: "cause",
      confidence: "medium",
      fixes: [
        {
          id: "fit-subnets",
          title:
            "Make cluster.etcd.advertisedSubnets hold one of the node's addresses, and keep the pod and service ranges clear of it",
        },
      ],
    };
  },
});
