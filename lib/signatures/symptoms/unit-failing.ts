import { DISTRO_PROGRAM } from "@/lib/distros";
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { awaitsKubeadm } from "@/lib/evidence/facts/host-state";
import { printedUnits } from "@/lib/evidence/facts/printed/units";
import { knownComponent } from "@/lib/evidence/logs/components";
import type { Hit } from "@/lib/evidence/scan/pattern";
import { isIdleRuntime } from "@/lib/model/runtime";
import { defineSignature } from "../kit/signature";
import { TOOLS } from "../kit/writers";
import { SERVICE_EXITS } from "./likely";

const UNIT = new RegExp(
  String.raw`(?<![\w.-])(?<unit>(?:snap\.)?(?:kubelet|${DISTRO_PROGRAM.source}|containerd|crio|docker|etcd)[\w.-]*)\.service`,
);

/** `systemctl status` names the unit some lines above its state. */
const unitOf = ({ values, source, line }: Hit, node: NodeEvidence): string | undefined =>
  values.unit ?? printedUnits(node).find(({ citation }) => citation.source === source && citation.line === line)?.name;

const LAST_ERROR = "The last error before the exit is the cause; without a pager, it is not cut off.";

export default defineSignature({
  id: "unit-failing",
  stage: "kubelet",
  role: "symptom",
  fails: "stays-up",
  from: ["systemd", ...TOOLS],
  terminal: true,
  match: [
    {
      literal: ["Main process exited, code=", "main process exited, code=", "Failed with result", "Job for "],
      regex: UNIT,
      unless: /status=0\/|status=15|status=143/,
      source: "systemd libsystemd-core v252 (in part)",
    },
    { literal: ["activating (auto-restart)", "Active: failed"], source: "systemd systemctl v252" },
    { literal: "Kubelet exited: exit status", source: "rke2 pkg/executor/staticpod/staticpod.go" },
  ],
  accept(hit, node) {
    const unit = unitOf(hit, node);
    const component = knownComponent(unit ?? "");
    const isOfBoot = component !== undefined && !isIdleRuntime(node, component);
    return !unit || (isOfBoot && (unit !== "kubelet" || !awaitsKubeadm(node)));
  },
  passed: ["kubelet-up", "node-registered", "init-finished", "node-ready"],
  bootNoise: "Under kubeadm the kubelet exits every few seconds until it is given its configuration.",
  follows: ["host", "runtime", "kubelet", "etcd", "apiserver", "controllers", "join", "network"],
  patience: 20,
  title: "{unit|The service} keeps exiting",
  explanation:
    "systemd reports only that the process ended. The reason is in the last lines that the program itself wrote.",
  likely: SERVICE_EXITS,
  nextSteps: [
    { why: LAST_ERROR, command: "journalctl -b -u {unit} --no-pager -n 100" },
    { why: "RKE2 keeps the kubelet's output out of the journal.", command: "{kubeletLog}", on: ["rke2"] },
  ],
  detect({ found, active, node }) {
    const unit = found?.values.unit ?? (active[0] && unitOf(active[0].last, node));
    const nextSteps = unit ? undefined : [{ why: LAST_ERROR, command: "{kubeletLog}" }];
    return (
      found && { ...found, values: { ...found.values, unit }, breaks: knownComponent(unit ?? "kubelet"), nextSteps }
    );
  },
});
