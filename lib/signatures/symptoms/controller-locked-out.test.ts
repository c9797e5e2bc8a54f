import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./controller-locked-out";

const LOCK =
  "E0301 10:00:01.000000 1 leaderelection.go:448] error retrieving resource lock kube-system/kube-scheduler: EOF";
const LIST =
  'E0301 10:00:01.000000 1 reflector.go:205] failed to list *v1.Pod: pods is forbidden: User "system:kube-scheduler" cannot list resource "pods"';

testSignature(signature, {
  matches: [
    { input: LOCK, says: ["kube-scheduler"] },
    { input: LIST, says: ["kube-scheduler"] },
  ],
  ignores: [
    'E0301 10:00:01.000000 1 leaderelection.go:429] Failed to update lock optimistically: Put "https://127.0.0.1:6443/apis/coordination.k8s.io/v1/namespaces/kube-system/leases/kube-scheduler?timeout=5s": context deadline exceeded, falling back to slow path',
    `${LOCK}\nI0301 10:00:05.000000 1 leaderelection.go:271] successfully acquired lease kube-system/kube-scheduler`,
    "E0301 10:00:01.000000 1 leaderelection.go:448] error retrieving resource lock shop/operator: EOF",
  ],
});
