import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./etcd-not-answering";

const refused = "transport: Error while dialing: dial tcp 127.0.0.1:2379: connect: connection refused";

testSignature(signature, {
  matches: [
    { input: 'level=info msg="Pod for etcd not synced (pod sandbox not found), retrying"', says: ["has not run"] },
    { input: '[   62.073646] [talos] task startAllServices (1/1): service "etcd" to be "up"', says: ["etcd"] },
    { input: refused, says: ["etcd"] },
    { input: "client: etcd cluster is unavailable or misconfigured; error #0: EOF", says: ["etcd"] },
    {
      input: 'time="2025-03-04T09:12:44Z" level=info msg="Pod for etcd not synced (pod sandbox not found), retrying"',
      says: ["etcd"],
    },
    { input: 'level=info msg="Failed to test data store connection: context deadline exceeded"', says: ["etcd"] },
    { input: '[talos] task startAllServices (1/1): waiting for service "etcd" to be "up"', says: ["etcd"] },
  ],
  ignores: [`${refused}\n{"level":"info","msg":"ready to serve client requests"}`],
});
