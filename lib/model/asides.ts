// Programs that may have a part in a boot, and have none in this one.
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { memo } from "@/lib/evidence/facts/memo";
import { BOOT_NAME } from "@/lib/evidence/logs/bystanders";
import type { LogRecord } from "@/lib/evidence/logs/record";
import { groupOf, isOfBoot } from "@/lib/evidence/logs/writers";
import { isClusterWriter } from "./horizon";
import { isIdleRuntime } from "./runtime";

const OF_APT = /^(?:[EW]: [A-Z]|Err:\d+ |dpkg: error)/;
const KLOG = /^\s*[IWEF]\d{4} /;

/** Scripts run before the packages are there, and Docker is often installed first. */
function isOfInstalled({ component, text }: LogRecord): boolean {
  if (component === undefined) return KLOG.test(text);
  const isEarly =
    ["installer", "runtime"].includes(groupOf(component) ?? "") && !/^(?:kubeadm|minikube)$/.test(component);
  return isClusterWriter(component) && !isEarly;
}

const isInstalled = memo(
  (node: NodeEvidence): boolean => node.objects.length > 0 || node.logs.some(({ edges }) => edges.some(isOfInstalled)),
);

/** A bare line of apt that names no package of a boot. */
export const isOfAnyPackage = ({ component, text }: LogRecord): boolean =>
  component === undefined && OF_APT.test(text) && !BOOT_NAME.test(text);

const isLatePackage = (node: NodeEvidence, line: LogRecord): boolean => isOfAnyPackage(line) && isInstalled(node);

/** k3s and RKE2 copy snapshots to S3 beside their work, and go on whatever its server answers. A restore does not. */
const isOfBackup = ({ level, message }: LogRecord): boolean =>
  level !== "fatal" &&
  !/restor|download|Shutdown|cluster.reset/i.test(message) &&
  /\bS3 (?:snapshot|client|bucket)|snapshots? (?:to|from) S3/.test(message);

export const hasPartInBoot = (node: NodeEvidence, line: LogRecord): boolean =>
  isOfBoot(line) && !isIdleRuntime(node, line.component) && !isLatePackage(node, line) && !isOfBackup(line);
