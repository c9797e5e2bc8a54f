// What a node's lines themselves show to fail: its symptoms, and the last words of its programs.
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { groupOf, stageOfWriter } from "@/lib/evidence/logs/writers";
import type { Hit } from "@/lib/evidence/scan/pattern";
import { bootsOf, horizonOf, isPaste } from "@/lib/model/horizon";
import { earliestTime, SECOND, spanOf } from "@/lib/model/moments";
import type { Observation } from "@/lib/model/observation";
import { milestoneMoments } from "@/lib/model/progress";
import { runsOf } from "@/lib/model/runs";
import { fillText } from "@/lib/signatures/kit/template";
import type { Candidate } from "./detect";
import { goesOn, isLastWords, isSustained } from "./rhythm";

/** A healthy boot stops complaining within this time. */
const BOOT_NOISE = 120 * SECOND;
/** These print the errors of whatever they are given to run. */
const RUNNERS = /^(?:cloud-init|ansible.*|helm|(?:ba)?sh)$/;

const WORKS = { kind: "works" } as const;

type State = Observation["state"];

/** The candidate's own words, as a failure of one check. */
export function failureOf(candidate: Candidate, subject: Pick<Observation, "kind" | "component">): Observation {
  const { signature, detection, node, stage, sightings } = candidate;
  const line = sightings[0]?.last;
  return {
    ...subject,
    stage,
    state: "fails",
    basis: "line",
    at: line ?? { time: horizonOf(node) },
    since: detection.since ?? earliestTime(sightings.map(({ first }) => first.time)),
    says: fillText(detection.title ?? signature.title, { node: node.name, ...detection.values }),
    citation: line ?? detection.evidence[0] ?? { source: "", line: 1, text: "" },
  };
}

/** By its own clock, the machine or its kubelet has only just started. */
const isBooting = (node: NodeEvidence): boolean =>
  [...bootsOf(node), ...milestoneMoments(node, "kubelet-up")].some(
    ({ time }) => node.clock !== undefined && time !== undefined && node.clock - time < BOOT_NOISE,
  );

/** Undefined for a complaint that has stopped, or a blip on a node that is up. */
function weigh(candidate: Candidate, isUp: boolean): State | undefined {
  const { signature, node, sightings, waiting, role } = candidate;
  if (waiting) return "starting";
  if (signature.terminal) return "fails";
  if (!sightings.length) return role === "symptom" ? "doubted" : "fails";
  const isGoingOn = sightings.some((sighting) => goesOn(signature, node, sighting));
  // What a program died of is no boot's noise, nor a blip if that program holds the whole node.
  const died = isGoingOn && !isPaste(node) ? lastWordsOf(candidate, isUp) : undefined;
  if (died && (!isUp || groupOf(died.component ?? "") === "distribution")) return "fails";
  const isLasting = isSustained(sightings) && (isUp || !signature.bootNoise || spanOf(sightings) > BOOT_NOISE);
  if (isLasting && isGoingOn) return "fails";
  // Where the containers' state is known, that tells better.
  if (signature.sumsUp && isUp && isGoingOn && !runsOf(node).some(({ citation, ready }) => citation ?? ready))
    return "doubted";
  if (!isPaste(node) && (isUp || !isGoingOn)) return undefined;
  return signature.bootNoise && isBooting(node) ? "starting" : "doubted";
}

/** The check that a symptom, or a signature with `fails`, speaks against. */
export function complaintOf(candidate: Candidate, isUp: boolean): Observation | undefined {
  const { signature, detection, role, node, sightings } = candidate;
  const kind = detection.fails ?? signature.fails;
  if (role === "resolved" || role === "warning" || (!kind && role !== "symptom")) return undefined;
  // A complaint that names no check may be one stray client's, on a cluster that works.
  if (!kind && isUp && sightings.length && !signature.terminal && !signature.custom && !isPaste(node)) return undefined;
  const state = weigh(candidate, isUp);
  const subject =
    kind && kind !== "works" ? { kind, component: detection.breaks ?? detection.values?.component } : WORKS;
  return state && { ...failureOf(candidate, subject), state };
}

/** The line that a part of the boot died of. A client that exits has only failed to ask. */
export function lastWordsOf({ signature, sightings, node }: Candidate, isUp: boolean): Hit | undefined {
  const counts = ({ component }: Hit): boolean =>
    component === undefined || RUNNERS.test(component) ? !isUp || isPaste(node) : groupOf(component) !== "client";
  return sightings.map(({ last }) => last).find((hit) => isLastWords(signature, hit) && counts(hit));
}

export function exitOf(candidate: Candidate, isUp: boolean): Observation | undefined {
  const component = lastWordsOf(candidate, isUp)?.component;
  if (!component || candidate.waiting || !/^(?:cause|suspect)$/.test(candidate.role)) return undefined;
  const stage = stageOfWriter(component);
  const exit = failureOf(candidate, stage ? { kind: "stays-up", component } : { kind: "installed" });
  return groupOf(component) === "distribution" || !stage ? exit : { ...exit, stage };
}
