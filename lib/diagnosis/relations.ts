// How findings bear on each other: two may read one fault, and one may lead to another.
import { prerequisites } from "@/lib/distros/stages";
import type { Citation, NodeEvidence } from "@/lib/evidence/evidence";
import { isOfAnyPackage } from "@/lib/model/asides";
import { isClients, SHARED_STAGES, type Fit } from "./causes";
import { consequencesOf, type Candidate } from "./detect";
import { isLastWords } from "./rhythm";

export type Fits = ReadonlyMap<Candidate, Fit>;

const placeOf = (citation: Citation | undefined): string => `${citation?.source}:${citation?.line}`;
const isLive = ({ role }: Candidate): boolean => role === "cause" || role === "symptom";

const isLead = ({ role, general, confidence }: Candidate): boolean =>
  role === "cause" && general && confidence === "low";

export const diedOfIt = ({ signature, sightings }: Candidate): boolean =>
  sightings.some(({ last }) => isLastWords(signature, last));

/** A general signature has nothing to add about a line that a more specific one has read. */
export function withoutGeneralReadings(candidates: readonly Candidate[]): Candidate[] {
  const specificity = ({ general, confidence }: Candidate): number => (!general ? 2 : confidence === "low" ? 0 : 1);
  const readBy = new Map<string, number>();
  for (const candidate of candidates) {
    // A symptom's line often ends in the error that caused it, which a general signature may still read.
    const strength = candidate.role === "symptom" ? 0.5 : specificity(candidate);
    // A general signature sees every program's fatal line, but has read only those that it cites.
    const seen = candidate.general ? [] : candidate.sightings.map(({ last }) => last);
    for (const place of [...candidate.detection.evidence, ...seen].map(placeOf)) {
      readBy.set(place, Math.max(strength, readBy.get(place) ?? 0));
    }
  }
  const guessed = new Set<string>();
  return candidates.filter((candidate) => {
    if (!candidate.general) return true;
    const place = placeOf(candidate.detection.evidence[0]);
    if ((readBy.get(place) ?? 0) > specificity(candidate)) return false;
    // Of two that read one line equally well, the catalogue's order decides.
    const reading = `${candidate.role} ${place}`;
    return !guessed.has(reading) && guessed.add(reading);
  });
}

const isApts = ({ sightings }: Candidate): boolean =>
  sightings.length > 0 && sightings.every(({ last }) => isOfAnyPackage(last));

/** What follows once apt has failed: its script or playbook ends, or a program or a daemon is not there. */
const AFTER_APT =
  /^(?:package-|playbook-|boot-script-failed|unit-unavailable|host-program-missing|(?:engine|runtime)-not-running)/;

/** apt's error names no package of a boot, and other lines show the trouble of a program that has been installed. */
export const isBesideTheBoot = (fault: Candidate, candidates: readonly Candidate[]): boolean =>
  isApts(fault) &&
  candidates.some(
    (other) =>
      isLive(other) &&
      other.sightings.length > 0 &&
      !isApts(other) &&
      !isLead(other) &&
      !AFTER_APT.test(other.signature.id),
  );

const citesFirstLineOf = (one: Candidate, other: Candidate): boolean =>
  one.detection.evidence.some((citation) => placeOf(citation) === placeOf(other.detection.evidence[0]));

function readsMoreClosely(closer: Candidate, other: Candidate, fits: Fits): boolean {
  if (closer === other || closer.role === "resolved" || other.role === "resolved") return false;
  // A doubt about a line that a cause already cites would only say the same again.
  const isDoubt = (other.detection.role ?? other.signature.role) === "suspect" && !diedOfIt(other);
  if (isDoubt && closer.context.mode === "diagnose" && fits.get(closer) === "confirmed") {
    if (citesFirstLineOf(closer, other)) return true;
  }
  // Both speak of one setting, and only the closer knows what it should have been.
  const isTraced = closer.detection.comparedEnds && closer.role === "cause" && !other.signature.repairs;
  if (isTraced && other.role === "cause" && citesFirstLineOf(other, closer)) return true;
  const refined = [...(closer.signature.refines ?? []), ...(closer.detection.refines ?? [])];
  return refined.includes(other.signature.id) && (closer.role === "cause" || citesFirstLineOf(closer, other));
}

/** Of one node's readings of one fault, keeps the closest, which cites the others' lines too. */
export function closestReadings(candidates: readonly Candidate[], fits: Map<Candidate, Fit>): Candidate[] {
  const kept = new Set(candidates);
  for (const other of candidates) {
    const closer = [...kept].find((candidate) => readsMoreClosely(candidate, other, fits));
    if (!closer) continue;
    kept.delete(other);
    const { evidence } = closer.detection;
    const cited = other.detection.evidence.slice(0, 2);
    closer.detection = { ...closer.detection, evidence: [...evidence.slice(0, 6), ...cited, ...evidence.slice(6)] };
    closer.sightings = [...closer.sightings, ...other.sightings];
    if (fits.has(closer) && fits.get(other) === "confirmed") fits.set(closer, "confirmed");
  }
  return [...kept];
}

/** What the signatures themselves say of each other. Undefined where they are silent. */
function statedRelation(cause: Candidate, effect: Candidate, fits: Fits): boolean | undefined {
  const follows = effect.detection.follows ?? effect.signature.follows;
  if (consequencesOf(cause).includes(effect.signature.id) || follows?.includes(cause.signature.id)) return true;
  if (!follows) return undefined;
  const isExit = cause.role === "cause" && cause.stage === effect.stage && diedOfIt(cause) && !isLead(cause);
  if (isExit && follows.includes("exit")) return true;
  const isFirm = effect.role === "symptom" || ["confirmed", "plausible"].includes(fits.get(cause) ?? "");
  return cause.role === "cause" && follows.includes(cause.stage) && isFirm;
}

function leadsTo(cause: Candidate, effect: Candidate, fits: Fits): boolean {
  if (cause.signature === effect.signature || (cause.node !== effect.node && !SHARED_STAGES.includes(cause.stage))) {
    return false;
  }
  // What may yet pass by itself, or has gone quiet, does not take the place of a fault that is certain.
  const isUnsure = cause.waiting || fits.get(cause) === "overdue";
  if (isUnsure && effect.role === "cause" && fits.get(effect) !== "overdue") return false;
  // One client's error does not take the place of what a daemon keeps saying.
  if (effect.role === "cause" && isClients(cause) && !isClients(effect) && fits.get(cause) !== "confirmed")
    return false;
  const isUpstream = prerequisites(effect.node.distro.boot, effect.stage).has(cause.stage);
  // An exit that nothing explains is no lead where a program that it needs has died too.
  if (cause.role === "symptom" && isUpstream && diedOfIt(cause) && isLead(effect)) return true;
  const stated = statedRelation(cause, effect, fits);
  if (stated !== undefined || cause.role !== "cause") return stated ?? false;

  if (effect.role === "symptom") {
    if (statedRelation(effect, cause, fits)) return false;
    return (
      isUpstream || cause.stage === effect.stage || effect.explains.some((check) => cause.explains.includes(check))
    );
  }
  const fit = fits.get(cause);
  if (cause.general || (fit !== "confirmed" && fit !== "plausible")) return false;
  if (effect.general) return !statedRelation(effect, cause, fits) && (isUpstream || cause.stage === effect.stage);
  return isUpstream && fits.get(effect) === "held-up";
}

const descendsFrom = (candidate: Candidate, ancestor: Candidate): boolean =>
  candidate === ancestor || candidate.causedBy.some((parent) => descendsFrom(parent, ancestor));

/** Links each effect to what leads to it. A cause that follows from another becomes its symptom. */
export function linkConsequences(byNode: ReadonlyMap<NodeEvidence, readonly Candidate[]>, fits: Fits): void {
  const live = [...byNode.values()].flat().filter(isLive);
  // Forty nodes with one fault explain an effect no better than one of them.
  const shared = new Map(
    live.filter(({ stage }) => SHARED_STAGES.includes(stage)).map((one) => [`${one.signature.id} ${one.role}`, one]),
  );
  for (const effect of live) {
    const local = byNode.get(effect.node)?.filter(isLive) ?? [];
    const remote = [...shared.values()].filter(({ signature }) => !local.some((own) => own.signature === signature));
    for (const cause of [...local, ...remote]) {
      if (leadsTo(cause, effect, fits) && !descendsFrom(cause, effect)) effect.causedBy.push(cause);
    }
  }
  for (const effect of live) if (effect.causedBy.length) effect.role = "symptom";
}
