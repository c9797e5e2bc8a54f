// A fault is a cause when a failing check depends on what it breaks, and nothing speaks against it.
import { fails, finishedBy, holds, stagesNeededBy, stagesProvedBy, type Check } from "@/lib/checks/check";
import { isSystemNamespace } from "@/lib/distros/namespaces";
import { prerequisites, type Stage } from "@/lib/distros/stages";
import { readyCondition } from "@/lib/evidence/facts/objects";
import { knownComponent } from "@/lib/evidence/logs/components";
import { groupOf, stageOfWriter } from "@/lib/evidence/logs/writers";
import type { Hit } from "@/lib/evidence/scan/pattern";
import { bootsOf, horizonOf, isPaste } from "@/lib/model/horizon";
import { between, isAfter, SECOND, spanOf } from "@/lib/model/moments";
import { componentOfPod, podIn } from "@/lib/model/pods";
import { milestoneMoments } from "@/lib/model/progress";
import { lastWordsOf } from "./complaints";
import type { Candidate } from "./detect";
import { goesOn, isAtTheEnd, isOverdue, isSustained } from "./rhythm";
import { isOfRefusals, isOfStranger, mayBeRefused } from "./strangers";

/**
 * How well a cause fits the failing checks, the best first.
 * - `confirmed`: these are its last words, what it breaks is seen to fail, or it goes on while what needs that fails.
 * - `plausible`: it was logged once or twice, something that needs it fails, and it was not seen to work.
 * - `indirect`: something that needs it fails, although its own checks pass.
 * - `suspected`: many nodes live with it.
 * - `overdue`: its lines should have come again by now.
 * - `held-up`: it may only follow from a stage that is down.
 */
export const FITS = ["confirmed", "plausible", "indirect", "suspected", "overdue", "held-up"] as const;
export type Fit = (typeof FITS)[number];

/** Every node needs these, through the endpoint or as a peer. */
export const SHARED_STAGES: readonly Stage[] = ["etcd", "apiserver", "controllers"];
/** The components of these stages do not need each other. */
const SIDE_BY_SIDE: readonly Stage[] = ["controllers", "addons"];

const POD_STAGES: readonly Stage[] = ["network", "addons"];

/** The components that it is about: the one that it breaks or else its writers, and the pods and the image that its lines name. */
function subjectsOf({ detection, sightings }: Candidate): string[] {
  if (detection.breaks) return [detection.breaks];
  const pods = sightings.flatMap(({ last }) => podIn(last) ?? []).map(componentOfPod);
  const writers = sightings.map(({ last }) => last.component);
  const image = /([\w-]+)(?::[\w.-]+)?$/.exec(detection.values?.image ?? "")?.[1];
  return [detection.values?.component, image && knownComponent(image), ...writers, ...pods].filter(
    (name) => name !== undefined,
  );
}

/** The kubelet and the runtime also log the troubles of applications. */
function isAboutApplications({ sightings }: Candidate): boolean {
  return sightings.length > 0 && sightings.every(({ last }) => !isSystemNamespace(podIn(last)?.namespace));
}

const isSameComponent = (a: string, b: string): boolean => a.includes(b) || b.includes(a);

/** The check is of the very thing that the fault breaks. */
function isOwn(fault: Candidate, subjects: readonly string[], { node, stage, component, kind }: Check): boolean {
  if (node !== fault.node || kind === "installed") return false;
  if (component && subjects.some((subject) => isSameComponent(subject, component))) return true;
  if (kind === "registered" && fault.detection.breaks === "kubelet") return true;
  const neighbours = SIDE_BY_SIDE.includes(stage) ? subjects.filter((name) => stageOfWriter(name) === stage) : [];
  return stage === fault.stage && !(component && neighbours.length);
}

function dependsOn(check: Check, fault: Candidate, subjects: readonly string[]): boolean {
  if (check.onRequest && fault.sightings.length) return false;
  if (isOwn(fault, subjects, check)) return true;
  const isLocal = check.node === fault.node || fault.node.name === undefined;
  if (isLocal && check.stage === fault.stage && SIDE_BY_SIDE.includes(fault.stage)) return check.node !== fault.node;
  if (isLocal) return stagesNeededBy(check).includes(fault.stage);
  // A server that turns a node away logs why, on its own machine.
  const servesOthers = subjects.some((name) => SHARED_STAGES.includes(stageOfWriter(name) ?? "host"));
  const crossesLink = check.stage === "etcd" || !["host", "runtime", ...SHARED_STAGES].includes(check.stage);
  const isShared = SHARED_STAGES.includes(fault.stage) || servesOthers;
  // One machine's blip of some minutes ago says nothing of another's present.
  const isPast = fault.sightings.length > 0 && !isGoingOn(fault) && !lastWordsOf(fault, false);
  return isShared && crossesLink && !isPast && stagesNeededBy(check).includes(fault.stage);
}

/** Its stage was seen to do its work while the fault was already there. A process that merely runs shows too little. */
function worksDespite({ node, stage, sightings }: Candidate, checks: readonly Check[]): boolean {
  const isSince = ({ basis, at }: Check): boolean =>
    basis === "probe" || sightings.every(({ first }) => isAfter(node, at, first));
  return checks.some(
    (check) =>
      holds(check) &&
      !["runs", "works"].includes(check.kind) &&
      stagesProvedBy(check).includes(stage) &&
      isSince(check),
  );
}

/** The node became Ready while this was being logged. */
const wasLivedWith = ({ node, sightings }: Candidate): boolean =>
  sightings.length > 0 &&
  sightings.every(({ first }) =>
    milestoneMoments(node, "node-ready").some((ready) => ready.source !== undefined && isAfter(node, ready, first)),
  );

export const isClients = ({ sightings }: Candidate): boolean =>
  sightings.length > 0 && sightings.every(({ last }) => groupOf(last.component ?? "") === "client");

/** A mistyped command, or a tool that looked in the wrong place, beside a cluster that works. */
export const isClientsOwn = (fault: Candidate): boolean =>
  isClients(fault) && (fault.general || fault.sightings.every(({ last }) => last.component !== "kubectl"));

/** Something that its stage needs is seen to be down, so its errors are to be expected. */
function isHeldUp(
  { node, stage, sightings }: Candidate,
  subjects: readonly string[],
  checks: readonly Check[],
): boolean {
  const needed = prerequisites(node.distro.boot, stage);
  // What a kubelet last said of its pods is not why it has fallen silent.
  if (sightings.length > 0 && POD_STAGES.includes(stage) && readyCondition(node)?.status === "Unknown") return true;
  const down = checks.filter(
    (check) => fails(check) && ["probe", "runtime"].includes(check.basis) && check.component && needed.has(check.stage),
  );
  return sightings.length > 0 && down.length > 0 && !down.some(({ component = "" }) => subjects.includes(component));
}

const isGoingOn = ({ signature, node, sightings }: Candidate): boolean =>
  sightings.some((sighting) => goesOn(signature, node, sighting));

/** In a daemon's own file, a klog warning does not name its writer. */
const isDaemons = ({ component, text }: Hit): boolean =>
  component === undefined ? /^W\d{4} /.test(text) : ["kubelet", "runtime"].includes(groupOf(component) ?? "");

/** A daemon remarked on its host once, long ago, and went on. Nothing but that line speaks for it. */
const wasRemark = (fault: Candidate): boolean =>
  fault.stage === "host" &&
  fault.sightings.length > 0 &&
  fault.sightings.every(({ last }) => isDaemons(last)) &&
  fault.detection.evidence.every((citation) => "message" in citation) &&
  !isSustained(fault.sightings) &&
  !isGoingOn(fault);

/** Longer than any complaint of a restart that goes well. */
const LASTING = 300 * SECOND;
/** More than a blip of a node that has not been restarted. */
const UNBROKEN = { span: 60 * SECOND, lines: 6 };

function hasLasted(fault: Candidate): boolean {
  const { node, sightings } = fault;
  const starts = [...bootsOf(node), ...milestoneMoments(node, "kubelet-up"), ...milestoneMoments(node, "apiserver-up")];
  const isFresh = sightings.some(({ count, last }) => count >= UNBROKEN.lines && isAtTheEnd(node, last));
  const followsStart = starts.some(({ time }) => between(time, horizonOf(node)) < 2 * LASTING);
  return spanOf(sightings) >= (isFresh && !followsStart && !isOfRefusals(fault) ? UNBROKEN.span : LASTING);
}

/** A sure fault of the node or the control plane has set in since the boot, and nothing has been seen to work since. */
function hasBrokenSince(fault: Candidate, checks: readonly Check[]): boolean {
  const { general, confidence, stage } = fault;
  return (
    !general &&
    confidence === "high" &&
    stage !== "addons" &&
    hasLasted(fault) &&
    isGoingOn(fault) &&
    !wasLivedWith(fault) &&
    !worksDespite(fault, checks)
  );
}

/** With no failing check in the evidence, whether the fault is itself enough to show one. */
function standsAlone(fault: Candidate, checks: readonly Check[], isUp: boolean): boolean {
  const { node, sightings } = fault;
  if (isPaste(node) && sightings.length) return !(isUp && (isClientsOwn(fault) || wasLivedWith(fault)));
  if (isAboutApplications(fault)) return false;
  if (isUp) return hasBrokenSince(fault, checks);
  if (!sightings.length) return !worksDespite(fault, checks);
  const isFresh = sightings.some(({ last }) => isAtTheEnd(node, last));
  return isGoingOn(fault) && (isFresh || fault.explains.length > 0 || isSustained(sightings));
}

/**
 * Notes the checks that a fault explains, and says how well it fits them. Undefined if it is no cause.
 * `checks` are its node's, and `troubled` those of the whole cluster that do not hold.
 */
export function fitOf(fault: Candidate, checks: readonly Check[], troubled: readonly Check[]): Fit | undefined {
  const { signature, node, sightings, role } = fault;
  const isUp = finishedBy(checks) !== undefined;
  const subjects = subjectsOf(fault);
  const isOfApplications = isAboutApplications(fault) && !isPaste(node);
  fault.explains = troubled.filter(
    (check) => dependsOn(check, fault, subjects) && (!isOfApplications || check.kind === "starts-pods"),
  );
  const failing = fault.explains.filter((check) => check.state !== "starting");
  const own = failing.filter((check) => isOwn(fault, subjects, check));
  if (lastWordsOf(fault, isUp)) return role === "suspect" ? "plausible" : "confirmed";
  if (isOfStranger(fault)) return failing.some((check) => mayBeRefused(check, fault)) ? "suspected" : undefined;

  const isAgainst = !own.length && worksDespite(fault, checks);
  if (role === "suspect") {
    const isCleared = isAgainst && (fault.detection.breaks !== undefined || sightings.length > 0);
    return failing.length && !isCleared && (own.length || !wasLivedWith(fault)) ? "suspected" : undefined;
  }
  if (signature.custom) return "confirmed";
  if (isClientsOwn(fault) && fault.confidence === "low") return undefined;
  if (isPaste(node) && standsAlone(fault, checks, isUp)) return "confirmed";
  if (!failing.length) return standsAlone(fault, checks, isUp) ? "plausible" : undefined;

  // An installer gave up over what was wrong then, and nothing retries after it.
  const stoppedInstaller = failing.some(({ kind }) => kind === "installed");
  const isOver =
    !stoppedInstaller && sightings.length > 0 && sightings.every((sighting) => isOverdue(signature, node, sighting));
  if (isHeldUp(fault, subjects, checks)) return isOver ? undefined : "held-up";
  if (isOver || wasRemark(fault)) return own.length || !(isAgainst || wasLivedWith(fault)) ? "overdue" : undefined;
  const isFirm = !sightings.length || isSustained(sightings);
  if (own.length) return own.some(fails) && (isFirm || isGoingOn(fault)) ? "confirmed" : "plausible";
  if ((wasLivedWith(fault) && !stoppedInstaller) || isClientsOwn(fault)) return undefined;
  // The pods of a Ready node were not what its installer waited for in vain.
  const isBeside = isUp && failing.every(({ kind }) => kind === "installed") && POD_STAGES.includes(fault.stage);
  if (isAgainst) return isFirm && !isBeside ? "indirect" : undefined;
  return isFirm ? "confirmed" : "plausible";
}
