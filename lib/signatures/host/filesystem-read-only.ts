import { defineSignature } from "../kit/signature";
import { concernsBoot } from "../kit/subject";
import { BOOT_PROGRAMS } from "../kit/writers";
import { isBootDisk, STEP_REFUSED } from "./boot-programs";

export default defineSignature({
  id: "filesystem-read-only",
  stage: "host",
  from: BOOT_PROGRAMS,
  match: [
    {
      literal: ["read-only file system", "Read-only file system"],
      regex:
        /(?:mkdir|open|write|chmod|remove|symlink) (?<path>\/(?:var|etc|opt|usr|run|data|mnt)\/[^\s:"]{1,200}): read-only file system/i,
      // Talos tries to write the kubelet's files before it has mounted /etc/kubernetes.
      unless:
        /KubeletServiceController|writing kubelet PKI|flexvolume|libexec|kubelet-plugins|rootfs|secrets|kubernetes\.io~|level=warn/i,
      source: "go src/syscall/zerrors_linux_amd64.go (and others)",
    },
    {
      literal: "Remounting filesystem read-only",
      regex: /\((?<device>[\w-]{1,40})\): Remounting/,
      from: ["kernel"],
      source: "linux vmlinuz v6.1",
    },
    {
      literal: "Read-only file system",
      regex:
        /cannot (?:create|touch|remove)[a-z ]{0,20} ['‘](?<path>\/var\/(?:snap\/microk8s|lib\/(?:rancher|k0s|kubelet))[^\s'’]{0,200})/,
      source: "glibc libc.so.6 v2.36",
    },
    { literal: "PR_DOCKER_READONLY_VOL", source: "minikube pkg/minikube/reason/known_issues.go" },
    {
      literal: [
        "CreateContainerError",
        "RunContainerError",
        "Error: failed to generate",
        "error while creating mount source path",
      ],
      regex: /mkdir (?<path>\/(?:usr|opt|etc)\/[^\s:"]{1,200}): read-only file system/,
      source: "containerd internal/cri/server/container_create.go (in part)",
    },
  ],
  role: "suspect",
  follows: ["flag-file-denied", "etcd-data-dir-denied"],
  detect: ({ found, active }) =>
    found && {
      ...found,
      role: active.some(({ last }) => STEP_REFUSED.test(last.message)) ? "cause" : "suspect",
    },
  accept: (hit, node) => isBootDisk(hit, node) && concernsBoot(hit),
  refines: ["engine-mount-refused"],
  title: "The file system under {path|the node's data} is read-only",
  explanation:
    "{component|A program} must write to {path|it} and cannot. Either the kernel remounted the disk read-only " +
    "after I/O errors, or the system is immutable (Flatcar, CoreOS, a snap) and the path lies in its read-only " +
    "part.",
  fixes: [
    {
      id: "check-disk",
      title: "Look for disk errors; if there are any, back up and run fsck",
      command: "dmesg --level=err,crit | tail -n 40",
    },
    { id: "move", title: "On an immutable system, configure a path under /var or /opt", lasting: true },
  ],
});
