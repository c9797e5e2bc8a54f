import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./minikube-option-refused";

testSignature(signature, {
  matches: [
    {
      input:
        "X Error: You have selected Kubernetes v1.15.0, but the existing cluster for your profile is running Kubernetes v1.17.0. Non-destructive downgrades are not supported, but you can proceed by performing one of the following options:",
      says: ["newer Kubernetes version"],
    },
    {
      input: "X Exiting due to DRV_UNSUPPORTED_MULTINODE: The none driver is not compatible with multi-node clusters.",
      says: ["multi-node"],
    },
    { input: "! StartHost failed, but will try again: config: please provide an IP address", says: ["IP address"] },
    {
      input: `X Exiting due to RSRC_INSUFFICIENT_STORAGE: Requested disk size 20 is less than minimum of 2000`,
      says: ["disk size"],
    },
    {
      input: `X Exiting due to DRV_AS_ROOT: The "docker" driver should not be used with root privileges.`,
      says: ["root"],
    },
    {
      input:
        "X Exiting due to MK_WRONG_BINARY_WSL: You are trying to run a windows .exe binary inside WSL. For better " +
        "integration please use a Linux binary instead",
      says: ["inside WSL"],
    },
    {
      input: `X Exiting due to GUEST_DRIVER_MISMATCH: The existing "minikube" cluster was created using the "kvm2" driver`,
      says: ["another driver"],
    },
    {
      input:
        "X Exiting due to GUEST_MOUNT_CONFLICT: Sorry, docker does not allow mounts to be changed after container creation",
      says: ["mounts"],
    },
    {
      input:
        "X Exiting due to K8S_DOWNGRADE_UNSUPPORTED: Unable to safely downgrade existing Kubernetes v1.30.0 cluster to v1.24.0",
      says: ["cannot be downgraded"],
    },
  ],
  ignores: [
    `* The "docker" driver should not be used with root privileges. If you wish to continue as root, use --force.`,
    "X Exiting due to MK_USAGE: Ensure your Docker is running and is healthy.",
    `Using Docker driver with root privileges`,
    `* minikube v1.32.0 on Ubuntu 22.04 (amd64)`,
    `Using the docker driver based on existing profile`,
    'X Exiting due to GUEST_DRIVER_MISMATCH: The existing "minikube" cluster was created using the "kvm2" ' +
      "driver\n" +
      '* Done! kubectl is now configured to use "minikube" cluster',
  ],
});
