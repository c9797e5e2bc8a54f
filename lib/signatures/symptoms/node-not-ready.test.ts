import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./node-not-ready";

testSignature(signature, {
  matches: [
    { input: "waiting for all k8s nodes to report ready: some nodes are not ready: [cp-1 w-1]", says: ["NotReady"] },
    {
      input:
        'E0504 23:24:05.123456 812 kubelet.go:2361] "Skipping pod synchronization" err="container runtime is down"',
      says: ["NotReady"],
    },
    { input: "NAME   STATUS     ROLES    AGE   VERSION\nw-1    NotReady   <none>   9m    v1.30.1", says: ["NotReady"] },
    { input: 'E0304 09:12:44.120001 7 kubelet.go:2855] "Container runtime network not ready"', says: ["NotReady"] },
  ],
  ignores: [
    "NAME   STATUS   ROLES    AGE   VERSION\nw-1    Ready    <none>   9m    v1.30.1",
    "  node.kubernetes.io/not-ready:NoExecute is the taint of a NotReady node",
  ],
});
