import { inOrder, named } from "@/lib/distros/regex";
import { showsCluster } from "@/lib/model/horizon";
import { byEnding, patternsIn, type Ending } from "../kit/endings";
import { causeInExcerpt } from "../kit/excerpt";
import { defineSignature } from "../kit/signature";
import { RUNTIME_AND_CALLERS } from "../kit/writers";

/** The kernel keeps 15 characters of a name, and systemd puts it in brackets until it is executed. */
const PROGRAM = named(
  "program",
  /kubelet|kubeadm|kube-(?:apiserver|controller|scheduler|proxy)/,
  /etcd|containerd(?:-shim)?|runc(?::\[\d:\w{1,6}\])?|k3s(?:-server|-agent)?|rke2|crio/,
);

const POLICY_MISSING: Omit<Ending, "when"> = {
  title: "The SELinux policy for containers is missing or too old",
  explanation:
    "SELinux is enabled, but the container-selinux policy, which defines the labels that the runtime gives to " +
    "containers, is not installed in a version that fits. Labelling fails, and with it the installation or " +
    "every container.",
};

const KINDS: readonly Ending[] = [
  {
    ...POLICY_MISSING,
    role: "cause",
    when: [
      {
        literal: ["Failed to apply container_runtime_exec_t", "Failed to find the k3s-selinux policy"],
        regex: /ERROR/,
        source: "k3s install.sh",
      },
      {
        literal: ["/proc/self/attr/keycreate", "/proc/thread-self/attr/keycreate", "failed to set /proc/self/attr"],
        regex: /permission denied|invalid argument/,
        source: "selinux go-selinux/selinux_linux.go (in part)",
      },
      {
        literal: ["Requires: container-selinux", "nothing provides container-selinux"],
        source: "libdnf libdnf.so.2 v0.69 (and others)",
      },
    ],
  },
  // A program outlives most denials, but not these: it is never executed, or no container starts.
  { when: /dma_heap|\{ execute \}.{0,60}comm="\(/, role: "cause" },
  {
    ...POLICY_MISSING,
    role: "suspect",
    confidence: "low",
    when: [{ literal: "but process is not running in context", source: "k3s pkg/agent/containerd/config_linux.go" }],
  },
];

export default defineSignature({
  id: "selinux-denial",
  stage: "host",
  from: RUNTIME_AND_CALLERS,
  match: [
    {
      literal: ["avc:  denied", "avc: denied"],
      regex: inOrder(/comm="\(?/, PROGRAM, /\)?".{0,400}permissive=0/),
      from: ["kernel"],
      source: "linux vmlinuz v6.1",
    },
    {
      literal: "SELinux is preventing",
      regex: inOrder(/preventing (?:\S{0,80}\/)?/, PROGRAM, / from/),
      from: ["host-service"],
      source: "setroubleshoot framework/src/setroubleshoot/signature.py",
    },
    // Fedora 34's policy lacked a label for this device, which every privileged container opens.
    {
      literal: "open /dev/dma_heap: permission denied",
      regex: /^(?:Command Output: )?(?<program>docker|podman)|$/,
      source: "go src/syscall/zerrors_linux_amd64.go (in part)",
    },
    ...patternsIn(KINDS),
  ],
  role: "suspect",
  // Beside a program's own lines, those tell whether it was stopped by the denial.
  detect: byEnding(KINDS, (context) => (showsCluster(context.node) ? context.found : causeInExcerpt(context))),
  title: "SELinux denies {program|the engine} access",
  explanation:
    'SELinux is enforcing, and its policy does not allow what {program|it} does, so the call fails with "permission ' +
    'denied" even for root. The policy package is missing, or files were created or moved with the wrong label.',
  fixes: [
    {
      id: "install",
      title: "Install or update container-selinux, and k3s-selinux or rke2-selinux where they apply",
      command: "dnf install -y container-selinux selinux-policy-base",
      lasting: true,
    },
    {
      id: "relabel",
      title: "Restore the labels of the programs and of their configuration",
      command: "restorecon -Riv /usr/bin /usr/local/bin /etc/kubernetes /etc/rancher",
      lasting: true,
    },
  ],
  nextSteps: [{ why: "Lists the recent denials.", command: "ausearch -m avc -ts recent" }],

  avoid:
    "Relabelling all of /var/lib also changes the files of running containers, and setenforce 0 turns off the " +
    "protection of the whole host.",
});
