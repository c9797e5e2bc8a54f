import { byEnding, patternsIn, type Ending } from "../kit/endings";
import { defineSignature } from "../kit/signature";
import { NETWORK_AND_CALLERS, TOOLS } from "../kit/writers";

const NO_RULES: Ending = {
  when: [
    {
      literal: ["Failed to execute iptables-restore", "nftables sync failed", 'Sync failed" ipFamily="IPv4"'],
      // It also tries IPv6 on a node that has none. An error of several lines names its family only further down.
      unless: /ip6tables|IPv6|err=<$|xtables lock/,
      from: ["kube-proxy"],
      source: "kubernetes kube-proxy v1.34.3 (in part)",
    },
  ],
  title: "kube-proxy cannot write its rules",
  explanation: "It tries again every half minute. Until that works, Services on this node lead to old pods or nowhere.",
  likely: [
    { title: "The kernel lacks a module that its rules need" },
    { title: "Its iptables does not fit the host's, or another program holds the lock" },
  ],
};

export default defineSignature({
  id: "network-agent-not-ready",
  stage: "network",
  match: [
    {
      literal: [
        "calico/node is not ready",
        "Calico node failed to start",
        "Container calico-node failed liveness probe",
        "Retrying waiting for IPAM-D",
        "Timed out waiting for IPAM daemon",
      ],
      source: "calico node/pkg/health/health.go (in part)",
    },
    { literal: "cilium.sock", regex: /probe failed.{0,200}(?:no such file|connection refused)/, source: "unconfirmed" },
    ...patternsIn([NO_RULES]),
  ],
  role: "symptom",
  fails: "works",
  from: [...NETWORK_AND_CALLERS, ...TOOLS],
  bootNoise: "Its probes fail until it has started.",
  passed: ["node-ready"],
  repeats: 60,
  patience: 90,
  likely: [
    { title: "It cannot reach the API server's Service, or its token is refused" },
    { title: "It picked the wrong interface, or a firewall blocks its peers" },
    { title: "The kernel lacks a module that it needs" },
  ],
  nextSteps: [
    {
      why: "Find the agent's pod on this node.",
      command: "{kubectl} get pods -A -o wide | grep -e calico -e canal -e cilium -e aws-node",
    },
    {
      why: "The first error in its log is the cause.",
      command: "{kubectl} -n NAMESPACE logs POD --all-containers --tail 200",
    },
  ],
  detect: byEnding([NO_RULES]),
  title: "The network plugin's agent is not ready",
  explanation:
    "Its probe says only that one of its parts has not started. The agent's own log has the reason: most often it " +
    "cannot reach the API server or its peers, finds no usable interface, or lacks a kernel module.",
});
