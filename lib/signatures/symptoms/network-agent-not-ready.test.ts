import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./network-agent-not-ready";

testSignature(signature, {
  matches: [
    {
      input: 'I0909 02:21:46.123456 1 proxier.go:810] "Sync failed" ipFamily="IPv4" retryingTime="30s"',
      says: ["cannot write its rules"],
    },
    {
      input: 'E0909 02:21:46.123456 1 proxier.go:1511] "Failed to execute iptables-restore" err="exit status 4"',
      says: ["cannot write its rules"],
    },
    {
      input:
        "Warning  Unhealthy  2m  kubelet  Readiness probe failed: calico/node is not ready: felix is not ready: readiness probe reporting 503",
      says: ["not ready"],
    },
    {
      input: "Startup probe failed: dial unix /var/run/cilium/cilium.sock: connect: no such file or directory",
      says: ["agent"],
    },
  ],
  ignores: [
    'E0909 02:21:46.123456 1 proxier.go:1511] "Failed to execute iptables-restore" err=<',
    'E0909 02:21:46.123456 1 proxier.go:1511] "Failed to execute iptables-restore" err="exit status 2: ip6tables-restore v1.8.9 (nf_tables): line 5 failed"',
    "Calico node started successfully",
    'level=info msg="Serving cilium API at unix:///var/run/cilium/cilium.sock"',
  ],
});
