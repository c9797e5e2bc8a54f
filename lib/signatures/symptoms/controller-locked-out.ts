import { defineSignature } from "../kit/signature";

const LEASE_HOLDER =
  /kube-system\/(kube-scheduler|kube-controller-manager)\b|"system:(kube-scheduler|kube-controller-manager)"/;

export default defineSignature({
  id: "controller-locked-out",
  stage: "controllers",
  role: "symptom",
  fails: "leads",
  from: ["kube-scheduler", "kube-controller-manager"],
  match: [
    {
      literal: [
        "rror retrieving resource lock",
        "rror retrieving lease lock",
        "Failed to update lock",
        "Failed to update lease",
      ],
      // The slow path logs an error of its own, if it fails too.
      unless: /falling back to slow path/,
      source: "kubernetes kube-controller-manager v1.34.3 (in part)",
    },
    {
      literal: ["ailed to list *v1.Pod:", "ailed to list *v1.Node:"],
      source: "kubernetes kube-scheduler v1.34.3 (in part)",
    },
  ],
  bootNoise: "They start before the API server answers, and before it has made their roles.",
  passed: [
    "controller-manager-up",
    "scheduler-up",
    { literal: "uccessfully acquired lease", source: "kubernetes kube-controller-manager v1.34.3" },
  ],
  repeats: 75,
  title: "{component|A controller} cannot use the API server",
  explanation:
    "It runs and calls itself healthy, but cannot take its lease or list what it works on, so it does nothing.",
  likely: [
    { title: "The API server is down, or cannot write to its datastore", stage: "apiserver" },
    { title: "Its kubeconfig has the wrong server, or an expired certificate" },
    { title: "Its default role binding is gone, or a webhook blocks its lease" },
  ],
  nextSteps: [{ why: "The API server's log says why it refuses or fails.", command: "{apiserverLog}" }],
  detect: ({ active }) =>
    active.flatMap(({ last }) => {
      const named = LEASE_HOLDER.exec(last.message)?.slice(1).find(Boolean);
      const component = last.component?.startsWith("kube-") ? last.component : named;
      return component ? { values: { component }, evidence: [last] } : [];
    }),
});
