import { testSignature } from "@/lib/diagnosis/signature-tester";
import signature from "./client-not-configured";
import { journal } from "./sample-lines";

testSignature(signature, {
  matches: [
    {
      input:
        "E0504 09:10:00.123456 4123 status.go:417] kubeconfig endpoint: got: 127.0.0.1:52011, want: 127.0.0.1:53200",
      says: ["old address"],
    },
    {
      input: `E0301 10:00:01.000001 9 memcache.go:381] "Couldn't get current server API group list" err="Get \\"http://localhost:8080/api?timeout=32s\\": EOF"`,
      says: ["kubeconfig"],
    },
    {
      input:
        "Validating cluster a.k8s.local\nValidation failed: unexpected error during validation: error listing nodes: Unauthorized",
      says: ["no valid credentials"],
      fixes: ["kops export kubeconfig --admin"],
    },
    {
      input: "The connection to the server localhost:8080 was refused - did you specify the right host or port?",
      says: ["kubeconfig"],
    },
    {
      input: `error: error loading config file "/etc/rancher/k3s/k3s.yaml": open /etc/rancher/k3s/k3s.yaml: permission denied`,
      says: ["mode 600"],
    },
    { input: "failed to resolve configuration context: talos config file is empty", says: ["TALOSCONFIG"] },
    { input: "error constructing client: failed to determine endpoints", says: ["endpoint"] },
    {
      input:
        'E0301 10:00:01.000001 9 memcache.go:265] couldn\'t get current server API group list: Get "http://localhost:8080/api?timeout=32s": EOF',
      says: ["kubeconfig"],
    },
    { input: "Insufficient permissions to access MicroK8s.", says: ["microk8s group"] },
  ],
  ignores: [
    'E0504 09:10:00.123456 4123 status.go:417] kubeconfig endpoint: got: 127.0.0.1:52011, want: 127.0.0.1:53200\n"minikube" context has been updated to point to 127.0.0.1:53200',
    "The connection to the server 10.4.0.9:6443 was refused - did you specify the right host or port?",
    `Mar 04 09:12:44 cp-1 k3s[904]: time="2024-03-04T09:12:44Z" level=info msg="Wrote kubeconfig /etc/rancher/k3s/k3s.yaml"`,
    "Created talosconfig",
    journal("cron-report", "The connection to the server localhost:8080 was refused"),
  ],
});
