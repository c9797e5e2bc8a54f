// With no sure cause: what usually lies behind the symptoms, and what to look at that the evidence lacks.
import { holds, stagesProvedBy } from "@/lib/checks/check";
import { DISTROS, isDistro } from "@/lib/distros";
import type { Evidence, NodeEvidence } from "@/lib/evidence/evidence";
import { readyzChecks } from "@/lib/evidence/facts/health";
import { containerStates } from "@/lib/evidence/facts/host-state";
import { nodeObject, objectsOf } from "@/lib/evidence/facts/objects";
import { outputsWith } from "@/lib/evidence/facts/printed/output";
import { printedListeners } from "@/lib/evidence/facts/printed/sockets";
import { groupOf, type WriterGroup } from "@/lib/evidence/logs/writers";
import { commandOf } from "@/lib/evidence/paste/line";
import { wasCollected } from "@/lib/model/addresses";
import { isPaste } from "@/lib/model/horizon";
import type { NextStep } from "@/lib/signatures/kit/signature";
import { anySite, siteOf, wordNextSteps } from "./advice";
import type { Candidate } from "./detect";
import { wordSteps } from "./findings";
import type { Report } from "./report";

const MAX_STEPS = 8;
const MAX_LIKELY = 5;

const CHECK_INSTEAD: NextStep = {
  why: "This input holds no log. Configuration alone is judged by check, its syntax too.",
  command: "bootdoc check FILE",
};
const COLLECT: NextStep = {
  why: "Run this on the node that does not come up: it reads the logs, manifests and state there.",
  command: "sudo bootdoc diagnose --local",
};
const GATHER_MORE: readonly NextStep[] = [
  COLLECT,
  { why: "The kubelet's log says whether it runs, and why it cannot start a pod.", command: "{kubeletLog}" },
  { why: "A control-plane container that keeps exiting shows here, with its restarts.", command: "{crictl} ps -a" },
];
const WIDEN: NextStep = {
  why: "All that this node can tell is here. The fault may lie on another: name each control plane.",
  command: "bootdoc diagnose --ssh CONTROL_PLANE",
};

const ASKS_FOR_LOG = /\blogs\b|\bjournalctl\b/;
/** Fewer pasted lines than this were picked out of a log, or filtered from it. */
const TAIL_LINES = 40;

/** A few pasted lines of a log are not the log, unless they are all that the command for it printed. */
const hasLogOf =
  (group: WriterGroup) =>
  (node: NodeEvidence): boolean =>
    node.logs.some(({ edges, component: named }) => {
      const own = edges.filter(({ component }) => component && groupOf(component) === group);
      if (!isPaste(node) || groupOf(named ?? "") === group) return own.length > 0;
      const wasAsked = own.some(({ text }) => ASKS_FOR_LOG.test(commandOf(text) ?? "") && !/grep/.test(text));
      return own.length >= TAIL_LINES || (wasAsked && own.length > 1);
    });

const logsForKubelet = ({ distro }: NodeEvidence): boolean => !isDistro(distro, "rke2", "talos");

/** For each kind of command, whether a node's evidence holds its output. */
const ALREADY_SEEN: readonly [RegExp, (node: NodeEvidence) => boolean][] = [
  [/^\{kubeletLog\}$/, (node) => hasLogOf("kubelet")(node) || (logsForKubelet(node) && hasLogOf("distribution")(node))],
  [/^\{runtimeLog\}$/, hasLogOf("runtime")],
  [/^\{apiserverLog\}$/, hasLogOf("kube-apiserver")],
  [/^\{etcdLog\}$/, hasLogOf("datastore")],
  [/^\{crictl\} ps -a$/, (node) => containerStates(node).length > 0],
  [/^ss -/, (node) => printedListeners(node).length > 0],
  [/ get pods -A/, (node) => objectsOf(node, "Pod").length > 0],
  [/ describe node/, (node) => Boolean(nodeObject(node)?.value.status?.conditions?.some(({ message }) => message))],
  [/\/readyz\?verbose/, (node) => readyzChecks(node).length > 0],
  [/bootdoc diagnose --local|^journalctl |^\{crictl\} logs |^ss -|^grep .*\{manifests\}/, wasCollected],
];

const isNew = (node: NodeEvidence | undefined, { command }: NextStep): boolean =>
  !node || !ALREADY_SEEN.some(([form, isSeen]) => form.test(command) && isSeen(node));

const isSure = (top: Candidate | undefined): top is Candidate => top?.role === "cause" && top.confidence !== "low";
const isOpen = ({ role }: Candidate): boolean => role === "cause" || role === "symptom";
const stepsOf = ({ detection, signature }: Candidate): readonly NextStep[] =>
  detection.nextSteps ?? signature.nextSteps ?? [];

/** The sure cause's own steps or, without one, whatever would narrow it down. */
export function nextSteps(ranked: readonly Candidate[], cluster: Evidence): Report["nextSteps"] {
  const [top] = ranked;
  const node = top?.node ?? cluster.nodes[0];
  const own = (isSure(top) ? [top] : ranked.filter(isOpen)).flatMap((candidate) =>
    wordSteps(
      candidate,
      stepsOf(candidate).filter((step) => isNew(candidate.node, step)),
    ),
  );
  const isConfiguration = node !== undefined && !node.logs.length && !node.objects.length && !wasCollected(node);
  const general = [...(isConfiguration ? [CHECK_INSTEAD] : []), ...GATHER_MORE.filter((step) => isNew(node, step))];
  const site = node ? siteOf(node, cluster) : anySite(DISTROS.kubeadm);
  const more = isSure(top) ? [] : wordNextSteps(site, own.length + general.length ? general : [WIDEN]);
  const typed = (node ? outputsWith(node, /[$#] /) : []).flat().map(({ text }) => commandOf(text)?.trim());
  const untried = [...own, ...more].filter(({ command }) => !typed.includes(command.replace(/^sudo /, "")));
  return untried
    .filter((step, index, steps) => steps.findIndex(({ command }) => command === step.command) === index)
    .slice(0, MAX_STEPS);
}

/** The usual reasons for the first symptom that has some, less those whose stage the state shows to work. */
export function likelyCauses(ranked: readonly Candidate[]): string[] | undefined {
  const symptom = ranked.find((one) => isOpen(one) && (one.detection.likely ?? one.signature.likely));
  if (isSure(ranked[0]) || !symptom) return undefined;
  const { node, detection, signature, context } = symptom;
  const working = context.checks.filter((check) => holds(check) && check.basis !== "line").flatMap(stagesProvedBy);
  return (detection.likely ?? signature.likely ?? [])
    .filter(({ on, notOn = [] }) => (!on || isDistro(node.distro, ...on)) && !isDistro(node.distro, ...notOn))
    .filter(({ stage }) => !stage || !working.includes(stage))
    .slice(0, MAX_LIKELY)
    .map(({ title }) => title);
}
