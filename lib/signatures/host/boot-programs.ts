// The kernel and systemd speak of every disk and unit in the same words. These tell the boot's own from the rest.
import { DISTRO_PROGRAM } from "@/lib/distros";
import type { NodeEvidence } from "@/lib/evidence/evidence";
import { factLines } from "@/lib/evidence/facts/host-state";
import { knownComponent } from "@/lib/evidence/logs/components";
import type { LogRecord } from "@/lib/evidence/logs/record";
import { groupOf, type Writer } from "@/lib/evidence/logs/writers";
import type { Hit, Pattern } from "@/lib/evidence/scan/pattern";
import { showsCluster } from "@/lib/model/horizon";
import { isExcerpt } from "../kit/excerpt";
import { TOOLS } from "../kit/writers";

const CONTROL_PLANE = "etcd|kube-(?:apiserver|controller-manager|scheduler|proxy)";
const PROGRAMS = `kubelet|containerd|crio|${DISTRO_PROGRAM.source}|${CONTROL_PLANE}`;
const UNITS = [
  PROGRAMS,
  "docker|cri-docker",
  "(?:k3s|rke2)-(?:server|agent|node)",
  "k0s(?:controller|worker)",
  String.raw`snap\.microk8s\.daemon-[\w-]{1,30}`,
].join("|");

/** The path of a program that a node cannot boot without. */
export const BOOT_PROGRAM = new RegExp(`/(?:${PROGRAMS}|dockerd|cri-dockerd)$`);

/** Such a program's unit, as `{unit}`. */
export const BOOT_SERVICE = new RegExp(String.raw`(?<![\w.-])(?<unit>${UNITS})\.(?:service|socket)\b`);

/** The same, where a line has only the unit's command. */
const BOOT_EXEC = new RegExp(
  String.raw`(?:ExecStart=|spawning )\S{0,100}/(?<unit>${PROGRAMS}|docker|cri-docker)d?[ :]`,
);

/** For what systemd says of either. */
export const ofBootUnit = (pattern: Pattern): Pattern[] =>
  [BOOT_SERVICE, BOOT_EXEC].map((regex) => ({ ...pattern, regex }));

/** A line of systemd about any other unit. */
export const OTHER_UNIT = new RegExp(
  String.raw`^(?!(?:${UNITS})\.)[\w@\\.:-]{1,200}\.(?:service|scope|mount|timer|path|socket): `,
);

/** Talos logs to the kernel's ring buffer, and talosctl repeats what its API answers. */
export const ON_TALOS: readonly Writer[] = ["distribution", "kernel", ...TOOLS];

const SYSTEM_FOLDER = /^\/(?:var|etc|run|usr|opt|tmp|system)\//;
const BOOT_FOLDER = new RegExp(String.raw`kube|containerd|docker|etcd|rancher|${DISTRO_PROGRAM.source}`);

/** A path that a boot may have to write to, wherever its data was moved. */
export const isBootPath = (path: string): boolean => SYSTEM_FOLDER.test(path) || BOOT_FOLDER.test(path);

/** What the disk refused was a step that the boot needs. */
export const STEP_REFUSED =
  /error running (?:task|phase)|ContainerError|failed to generate (?:container )?spec|Error response from daemon/;

const FIRST_DISK = /^(?:(?:s|x?v)da|nvme0n1|mmcblk0|dm-0$|md0$)/;
const KERNEL_THREAD = /^(?:kworker|jbd2|ext4lazyinit|systemd$)/;

/** dmesg names no writer after its time. */
const isKernels = ({ component, text }: LogRecord): boolean =>
  component === undefined ? /^\[[^\]]*\d\] /.test(text) : component === "kernel";

/** Whether a line of the kernel is about a disk that the boot uses, by its `{device}` and its `{process}`. */
export function isBootDisk({ values: { device, process } }: Hit, node: NodeEvidence): boolean {
  if (!device) return true;
  if (process && !KERNEL_THREAD.test(process)) return groupOf(knownComponent(process) ?? process) !== undefined;
  const used = factLines(node, "disk", /^\/dev\//).map(({ words: [name = ""] }) => name);
  // Beside other programs' lines, one of those would show that it is their disk.
  if (!used.length) {
    const isKernelsLog = node.logs.every(({ edges }) => edges.every(isKernels));
    return isExcerpt(node) && (FIRST_DISK.test(device) ? !showsCluster(node) : isKernelsLog);
  }
  // df has the device mapper's and the root device's other names.
  return used.some(
    (name) =>
      name === `/dev/${device}` || name === "/dev/root" || (name.includes("/mapper/") && device.startsWith("dm-")),
  );
}
