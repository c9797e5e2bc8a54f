// From evidence to checks, and to the faults that explain those that fail. docs/architecture.md walks through it.
import { checkIdOf, decideChecks, fails, finishedBy, holds, type Check } from "@/lib/checks/check";
import type { Evidence, NodeEvidence } from "@/lib/evidence/evidence";
import { isPaste } from "@/lib/model/horizon";
import { LONGEST_RETRY } from "@/lib/model/moments";
import type { Observation } from "@/lib/model/observation";
import { observe } from "@/lib/model/observe";
import type { Signature } from "@/lib/signatures/kit/signature";
import { fitOf, type Fit } from "./causes";
import { complaintOf, exitOf, failureOf } from "./complaints";
import { confidenceOf } from "./confidence";
import { consequencesOf, detectOn, type Candidate, type Judging } from "./detect";
import { compareCauses, inOrder, keepFirmCauses } from "./order";
import { isSustained, quietFor } from "./rhythm";
import { closestReadings, diedOfIt, isBesideTheBoot, linkConsequences, withoutGeneralReadings } from "./relations";

export interface Reasoning {
  /** Most useful first. */
  candidates: Candidate[];
  checks: Map<NodeEvidence, Check[]>;
}

interface Examined {
  checks: Check[];
  candidates: Candidate[];
}

const isSymptom = ({ role }: Signature): boolean => role === "symptom";
const isFault = ({ role }: Candidate): boolean => role === "cause" || role === "suspect";

/** A boot's usual complaint that is over. It was detected only so that no general signature reads its line anew. */
const isPastNoise = ({ role, signature, context }: Candidate): boolean =>
  role === "resolved" && signature.bootNoise !== undefined && !context.active.length;

/** One node's checks, and all that its signatures find. State and symptoms come first, so that faults can see them. */
function examine(signatures: readonly Signature[], node: NodeEvidence, cluster: Evidence, judging: Judging): Examined {
  const observed = observe(node, cluster);
  const state = decideChecks(node, observed);
  const isUp = finishedBy(state) !== undefined;
  const complaints = new Map<Candidate, Observation | undefined>();
  const hear = (candidates: Candidate[]): Observation[] => {
    for (const candidate of candidates) complaints.set(candidate, complaintOf(candidate, isUp));
    // A symptom that only words a check adds nothing to it.
    const own = candidates.filter(({ detection }) => !state.some(({ citation }) => citation === detection.evidence[0]));
    return own.flatMap((candidate) => complaints.get(candidate) ?? []);
  };

  const symptoms = detectOn(signatures.filter(isSymptom), { ...judging, node, cluster, checks: state });
  const withSymptoms = [...hear(symptoms), ...observed];
  const given = { ...judging, node, cluster, checks: decideChecks(node, withSymptoms) };
  const others = detectOn(
    signatures.filter((signature) => !isSymptom(signature)),
    given,
  );
  const found = withoutGeneralReadings([...symptoms, ...others]).filter((candidate) => !isPastNoise(candidate));
  const faults = found.filter((candidate) => others.includes(candidate));
  const exits = faults.flatMap((candidate) => exitOf(candidate, isUp) ?? []);
  const checks = decideChecks(node, [...hear(faults), ...exits, ...withSymptoms]);

  // A symptom stands only as long as its check does not hold.
  const candidates = found.filter((candidate) => {
    if (candidate.role !== "symptom") return true;
    const complaint = complaints.get(candidate);
    const isIts = (check: Check): boolean =>
      complaint !== undefined &&
      (check.id === checkIdOf(complaint) || check.citation === candidate.detection.evidence[0]);
    candidate.explains = checks.filter((check) => isIts(check) && !holds(check));
    return candidate.explains.length > 0;
  });
  return { checks, candidates };
}

/** A cause turns a doubt into a failure. Where no check showed its trouble, it stands for one. */
function settleChecks(cause: Candidate, checks: Check[]): void {
  for (const check of cause.explains) if (check.state === "doubted") check.state = "fails";
  if (cause.explains.some(fails)) return;
  const added = decideChecks(cause.node, [failureOf(cause, { kind: "works", component: cause.detection.breaks })]);
  const others = checks.filter(({ id }) => !added.some((check) => check.id === id));
  checks.splice(0, checks.length, ...others, ...added);
  cause.explains.push(...added);
}

/** A fault that is logged once, at a start, fits as well as the cause that it leads to or reads more closely. */
function promoteIfItExplains(fault: Candidate, candidates: readonly Candidate[], fits: Map<Candidate, Fit>): void {
  const { role, signature, detection, sightings } = fault;
  if (role !== "warning" || (detection.role ?? signature.role ?? "cause") !== "cause" || !sightings.length) return;
  const related = [...consequencesOf(fault), ...(signature.refines ?? [])];
  const effect = candidates.find(
    (other) => fits.has(other) && other.stage === fault.stage && related.includes(other.signature.id),
  );
  if (!effect) return;
  fault.role = "cause";
  fits.set(fault, fits.get(effect) as Fit);
}

/** In a whole log: a blip that is over, or a boot's usual complaint that has stopped and explains nothing. */
function isNoise(candidate: Candidate): boolean {
  const { role, signature, node, sightings } = candidate;
  if (!sightings.length || signature.custom || isPaste(node) || diedOfIt(candidate)) return false;
  if (role === "resolved") return !isSustained(sightings);
  const hasStopped = sightings.every(({ last }) => quietFor(node, last) > LONGEST_RETRY);
  return role === "warning" && signature.bootNoise !== undefined && hasStopped;
}

/** Judges a boot. Pure. */
export function reason(signatures: readonly Signature[], cluster: Evidence, judging: Judging): Reasoning {
  const examined = new Map(cluster.nodes.map((node) => [node, examine(signatures, node, cluster, judging)]));
  const troubled = [...examined.values()].flatMap(({ checks }) => checks.filter((check) => !holds(check)));
  const fits = new Map<Candidate, Fit>();
  const byNode = new Map<NodeEvidence, Candidate[]>();
  for (const [node, { checks, candidates }] of examined) {
    for (const fault of candidates) if (isBesideTheBoot(fault, candidates) && isFault(fault)) fault.role = "warning";
    for (const fault of candidates.filter(isFault)) {
      // Before a boot there is nothing to check, so a doubtful setting is taken at its word.
      const fit = judging.mode === "check" ? "confirmed" : fitOf(fault, checks, troubled);
      const isYoung = fault.waiting && fault.explains.length > 0;
      fault.role = isYoung || (fault.waiting && fit) ? "symptom" : fit ? "cause" : "warning";
      if (fit && fault.role === "cause") fits.set(fault, fit);
    }
    for (const fault of candidates) promoteIfItExplains(fault, candidates, fits);
    const kept = closestReadings(candidates, fits);
    for (const dropped of candidates.filter((candidate) => !kept.includes(candidate))) fits.delete(dropped);
    byNode.set(node, kept);
  }

  if (judging.mode === "diagnose") for (const [cause, fit] of fits) cause.confidence = confidenceOf(cause, fit);
  compareCauses(fits);
  linkConsequences(byNode, fits);
  keepFirmCauses(fits);
  const candidates = inOrder(
    [...byNode.values()].flat().filter((candidate) => !isNoise(candidate)),
    fits,
  );
  for (const cause of candidates.filter(({ role }) => role === "cause")) {
    settleChecks(cause, examined.get(cause.node)?.checks ?? []);
  }
  return { candidates, checks: new Map([...examined].map(([node, { checks }]) => [node, checks])) };
}
