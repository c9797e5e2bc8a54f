import { inOrder, oneOf } from "@/lib/distros/regex";
import { byEnding, patternsIn, type Ending } from "../kit/endings";
import { defineSignature } from "../kit/signature";

const VARIANTS: Ending[] = [
  {
    when: [
      {
        literal: ["DRV_AS_ROOT", "driver should not be used with root privileges"],
        // With --force it says this too, and goes on.
        unless: /^(?!.*DRV_AS_ROOT).*If you wish to continue as root/,
        source: "minikube cmd/minikube/cmd/start.go",
      },
    ],
    title: "minikube's driver must not be run as root",
    explanation:
      "With the docker and podman drivers, minikube refuses root privileges, because its files and the kubeconfig " +
      "would belong to root.",
    fixes: [
      {
        id: "as-user",
        title: "Run minikube start without sudo, as a member of the docker group",
        detail: "Where there is only root, as in CI, pass --force.",
      },
    ],
  },
  {
    when: [
      {
        literal: ["MK_WRONG_BINARY_WSL", "windows .exe binary inside WSL"],
        source: "minikube cmd/minikube/cmd/root.go",
      },
    ],
    title: "The Windows build of minikube is being run inside WSL",
    explanation:
      "WSL puts the Windows PATH behind its own, so the command finds minikube.exe. That binary would write Windows " +
      "paths into a Linux kubeconfig, and refuses to run there.",
    fixes: [
      {
        id: "linux-binary",
        title: "Install the Linux binary in WSL, or run minikube.exe from PowerShell",
        command: "type -a minikube",
        lasting: true,
      },
    ],
  },
  {
    when: [
      {
        literal: [
          "GUEST_DRIVER_MISMATCH",
          "GUEST_MOUNT_CONFLICT",
          "K8S_DOWNGRADE_UNSUPPORTED",
          "Non-destructive downgrades are not supported",
          "Unable to safely downgrade existing Kubernetes",
        ],
        source: "minikube pkg/minikube/reason/reason.go (and others)",
      },
    ],
    stage: "runtime",
    title: "The existing minikube cluster has another driver, other mounts or a newer Kubernetes version",
    explanation:
      "A profile keeps the driver and mounts that it was created with, and its Kubernetes cannot be downgraded, since etcd " +
      "holds objects of the newer version. The options of this start conflict with it.",
    fixes: [
      {
        id: "new-profile",
        title: "Start a second profile, or repeat the old options",
        command: "minikube start -p NEW-PROFILE",
      },
    ],
  },
];

export default defineSignature({
  id: "minikube-option-refused",
  stage: "host",
  from: ["installer"],
  match: [
    {
      literal: "Exiting due to ",
      regex: inOrder(
        oneOf(
          /MK_USAGE|MK_KVERSION_USAGE|MK_UNIMPLEMENTED/,
          /DRV_UNSUPPORTED(?:_MULTINODE|_PROFILE)?/,
          /GUEST_CNI_INCOMPATIBLE|RSRC_INVALID_HYPERV_MEMORY|K8S_PATCH_NOT_FOUND/,
          /HOST_UNSUPPORTED/,
        ),
        /: (?<problem>.{1,250})/,
      ),
      unless: /Ensure your|memory but you specified|CPU info/,
      source: "minikube pkg/minikube/reason/reason.go",
    },
    {
      literal: "config: please provide an IP address",
      regex: /config: (?<problem>.{1,60})/,
      source: "minikube pkg/minikube/registry/drvs/ssh/ssh.go",
    },
    {
      literal: "RSRC_INSUFFICIENT_STORAGE",
      regex: /STORAGE: (?<problem>.{1,200})/,
      source: "minikube pkg/minikube/reason/reason.go",
    },
    ...patternsIn(VARIANTS),
  ],
  title: "minikube refuses the options of this start",
  explanation:
    "It checks its flags, and those saved by `minikube config`, against the driver, and stops: {problem}. Not " +
    "every driver supports every option: none takes a single node, and ssh needs --ssh-ip-address.",
  fixes: [
    {
      id: "options",
      title: "Correct the option, on the command line or among the saved ones",
      command: "minikube config view",
    },
  ],
  detect: byEnding(VARIANTS),
});
