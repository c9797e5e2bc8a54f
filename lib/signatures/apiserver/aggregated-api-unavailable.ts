import { byEnding } from "../kit/endings";
import { defineSignature } from "../kit/signature";
import { API_SERVER_AND_CALLERS } from "../kit/writers";

export default defineSignature({
  id: "aggregated-api-unavailable",
  stage: "addons",
  role: "suspect",
  confidence: "medium",
  from: API_SERVER_AND_CALLERS,
  match: [
    {
      literal: "unable to retrieve the complete list of server APIs",
      regex:
        /server APIs: (?<api>[\w.-]+\/\w+): (?:the server is currently unable|stale GroupVersion|an error on the server)/,
      source: "kubernetes kube-apiserver v1.34.3",
    },
  ],
  bootNoise: "An aggregated API is down until its pods have started.",
  passed: ["node-ready"],
  repeats: 90,
  follows: ["host", "runtime", "kubelet", "etcd", "apiserver", "network"],
  detect: byEnding([{ when: /server APIs: metrics\.k8s\.io/, breaks: "metrics-server" }]),
  title: "The aggregated API {api|in the log} is unavailable, so discovery fails",
  explanation:
    "An APIService hands {api|this API} to a pod that is not running, or that the API server cannot reach. " +
    "Clients that need the whole list of APIs fail, namespaces cannot finish deleting, and older controller " +
    "managers exit.",
  fixes: [
    {
      id: "find-service",
      title: "Repair the pods behind the unavailable APIService, or delete it if they are gone for good",
      command: "{kubectl} get apiservices | grep -v True",
    },
  ],
});
