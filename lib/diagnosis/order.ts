// Which of several causes the operator should read first.
import { prerequisites } from "@/lib/distros/stages";
import { groupOf } from "@/lib/evidence/logs/writers";
import { isPaste } from "@/lib/model/horizon";
import { latestTime, LONGEST_RETRY } from "@/lib/model/moments";
import { runsOf } from "@/lib/model/runs";
import { FITS, isClientsOwn, type Fit } from "./causes";
import { CONFIDENCES } from "./confidence";
import type { Candidate } from "./detect";
import { diedOfIt, type Fits } from "./relations";

const ROLES = ["cause", "symptom", "warning", "resolved"];

const lastSeen = ({ sightings }: Candidate): number | undefined => sightings[0]?.last.time;

/** The program logged this and went on, and then died of something else that is known. */
function wasSurvived(fault: Candidate, causes: readonly Candidate[]): boolean {
  const writer = fault.sightings[0]?.last.component;
  const isItsEnd = ({ node, general, confidence, sightings }: Candidate): boolean =>
    node === fault.node &&
    !general &&
    confidence === "high" &&
    sightings.some(({ last }) => last.level === "fatal" && last.component === writer);
  return writer !== undefined && !diedOfIt(fault) && causes.some(isItsEnd);
}

/** Lowers the fit of a cause that another one outdates. What many nodes live with outdates no last words. */
export function compareCauses(fits: Map<Candidate, Fit>): void {
  const causes = [...fits.keys()];
  const sure = causes.filter((cause) => fits.get(cause) !== "suspected");
  const [newestOfAll = 0, newestSure = 0] = [causes, sure].map((these) => latestTime(these.map(lastSeen)));
  for (const [cause, fit] of fits) {
    const newest = diedOfIt(cause) ? newestSure : newestOfAll;
    if ((lastSeen(cause) ?? Infinity) < newest - 2 * LONGEST_RETRY) fits.set(cause, "overdue");
    else if (fit === "confirmed" && wasSurvived(cause, causes)) fits.set(cause, "plausible");
  }
}

/** A lead, a suspect or a quiet fault is no second cause where a firm one explains all that it does. */
export function keepFirmCauses(fits: Fits): void {
  const isFirm = (cause: Candidate): boolean =>
    cause.confidence !== "low" && ["confirmed", "plausible"].includes(fits.get(cause) ?? "");
  const causes = [...fits.keys()].filter(({ role }) => role === "cause");
  const firm = causes.filter(isFirm);
  const [explained, nodes] = [new Set(firm.flatMap(({ explains }) => explains)), new Set(firm.map(({ node }) => node))];
  for (const cause of causes.filter((one) => !isFirm(one) && !one.signature.custom)) {
    const addsNothing =
      cause.confidence === "low" ? nodes.has(cause.node) : cause.explains.every((c) => explained.has(c));
    if (firm.length && addsNothing) cause.role = "warning";
  }
}

/** kubeadm refused to run on a node whose control plane keeps dying. Running it again is what people try first. */
const isSecondTry = ({ node, sightings }: Candidate): boolean =>
  sightings.length > 0 &&
  sightings.every(({ last }) => last.component === "kubeadm" && last.message.includes("[ERROR ")) &&
  runsOf(node).some(({ lastWords, replaced }) => lastWords && !replaced);

/** A paste does not show how long a line went on. Last words are the surest, and what working nodes log too the least. */
function doubtOf(candidate: Candidate): number {
  const { signature, general, sightings, stage } = candidate;
  if (diedOfIt(candidate)) return Number(general);
  if (sightings.length && (signature.bootNoise !== undefined || signature.role === "suspect")) return 2;
  // An error of the host, such as a full disk, may well be what another program then died of.
  return Number(general || !sightings.every(({ last }) => stage === "host" && last.level === "error"));
}

/** What a program that holds the whole node died of says more than that its unit is down. */
const endedTheNode = ({ sightings }: Candidate): boolean =>
  sightings.some(({ last }) => last.level === "fatal" && groupOf(last.component ?? "") === "distribution");

/** Lowest first. The deeper a stage lies, the more of the failing checks depend on it. */
function keyOf(candidate: Candidate, fits: Fits): number[] {
  const { role, confidence, general, signature, node, stage, sightings } = candidate;
  // With no program named, a general signature's stage is a guess.
  const isGuess = general && sightings.every(({ last }) => !last.component);
  const depth = isGuess ? Infinity : prerequisites(node.distro.boot, stage).size;
  if (role !== "cause") {
    const finality = role === "symptom" && endedTheNode(candidate) ? 0 : signature.terminal ? 1 : 2;
    return [ROLES.indexOf(role), finality, depth, Number(sightings.length > 0)];
  }
  const fit = confidence === "low" ? FITS.length : FITS.indexOf(fits.get(candidate) ?? "confirmed");
  const most = candidate.detection.confidence ?? signature.confidence ?? "high";
  // A line tells what went wrong. A comparison of both ends tells what to put back.
  const closeness = general ? 2 : candidate.detection.comparedEnds ? 0 : 1;
  return [
    0,
    fit,
    Number(isClientsOwn(candidate) || isSecondTry(candidate)),
    isPaste(node) ? doubtOf(candidate) : 0,
    depth,
    closeness,
    CONFIDENCES.indexOf(most),
    Number(!diedOfIt(candidate)),
  ];
}

export const inOrder = (candidates: readonly Candidate[], fits: Fits): Candidate[] =>
  candidates
    .map((candidate) => ({ candidate, key: keyOf(candidate, fits) }))
    .sort((a, b) => a.key.map((value, index) => value - (b.key[index] ?? 0)).find(Boolean) ?? 0)
    .map(({ candidate }) => candidate);
