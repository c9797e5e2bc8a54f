import { failedCheck } from "@/lib/checks/check";
import { EMBEDDED } from "@/lib/distros";
import { defineSignature, type Detection } from "../kit/signature";
import { TOOLS } from "../kit/writers";

const UNANSWERED: Omit<Detection, "evidence"> = {
  fails: "works",
  title: "A pod gets no answer from the cluster's DNS",
  explanation: "Its query goes to the DNS Service's address, and from there to a CoreDNS pod, often on another node.",
  likely: [
    { title: "Pods on different nodes cannot reach each other: a firewall drops the pod network's packets" },
    { title: "No CoreDNS pod is ready" },
    { title: "kube-proxy has not set up the Service's address" },
  ],
  nextSteps: [
    {
      why: "If they are ready, ask one at its own address from the same pod. An answer puts the fault in kube-proxy.",
      command: "{kubectl} -n kube-system get pods -l k8s-app=kube-dns -o wide",
    },
  ],
};

export default defineSignature({
  id: "cluster-dns-not-ready",
  stage: "addons",
  match: [
    {
      literal: ["plugin/ready: Still waiting on", "starting server with unsynced Kubernetes API"],
      source: "coredns plugin/kubernetes/kubernetes.go (in part)",
    },
    {
      literal: "coredns-",
      regex: /^\s*(?:kube-system\s+)?(?:pod\/)?(?:rke2-)?coredns-\S{1,80}\s+0\/1\s+(?:Pending|ContainerCreating)/,
      source: "kubernetes kubelet v1.34.3 (in part)",
    },
  ],
  role: "symptom",
  fails: "ready",
  breaks: "coredns",
  from: ["addon", ...TOOLS],
  bootNoise: "CoreDNS waits for the pod network and then for its first list of Services.",
  passed: ["node-ready"],
  repeats: 30,
  patience: 90,
  likely: [
    { title: "No network plugin is installed, or its agent is down", notOn: EMBEDDED },
    { title: "Pods cannot reach the API server's Service: kube-proxy, a firewall or overlapping ranges" },
    { title: "The API server does not accept pods' tokens" },
  ],
  nextSteps: [
    {
      why: "Its events say why it is not scheduled or gets no network.",
      command: "{kubectl} -n kube-system describe pods -l k8s-app=kube-dns",
    },
    { why: "The network plugin and kube-proxy must run first.", command: "{kubectl} get pods -A -o wide" },
  ],
  title: "CoreDNS is not ready",
  explanation:
    "It is the first pod to need the pod network, so it shows any fault there. Pending means that no node is " +
    "Ready, ContainerCreating that the network plugin fails, and `Still waiting` that it cannot reach the API " +
    "server's Service.",
  detect({ found, checks }) {
    const lookup = failedCheck(checks, "coredns.works");
    return found ?? (lookup && { ...UNANSWERED, evidence: [lookup.citation] });
  },
});
