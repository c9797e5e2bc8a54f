import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./distribution-not-running";

const MINIKUBE_EXIT = "X Exiting due to GUEST_PROVISION: error provisioning guest: exit status 125";
const afterLongStart = (line) =>
  "I0210 10:00:00.100000    4000 cli_runner.go:164] Run: podman container inspect minikube\n".repeat(200) + line;

testSignature(signature, {
  matches: [
    {
      input: "healthcheck error: rpc error: code = DeadlineExceeded desc = context deadline exceeded",
      says: ["gave up waiting"],
    },
    {
      input: "Error: Action Failed get_task: Task 1f result: 1 of 2 pre-start scripts failed. Failed Jobs: k3s-server.",
      says: ["did not start"],
    },
    { input: "microk8s is not running. Use microk8s inspect for a deeper inspection.", says: ["did not start"] },
    { input: "[talos] boot sequence: failed", says: ["did not start"] },
    { input: afterLongStart(MINIKUBE_EXIT), says: ["did not start"] },
  ],
  ignores: [
    MINIKUBE_EXIT,
    afterLongStart("X Exiting due to SVC_UNREACHABLE: service not available"),
    "microk8s is running",
    "[talos] boot sequence: done: 31.2s",
    "[talos] upgrade sequence: failed",
  ],
});
