apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tiercel
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: tiercel
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector: {}
        # Put this label on the namespaces of the ingress controller and of Prometheus.
        - namespaceSelector:
            matchLabels:
              tiercel-client: "true"
      ports:
        - {port: 8000, protocol: TCP}
  egress:
    - to:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: tiercel-redis
      ports:
        - {port: 6379, protocol: TCP}
    # To any address, since clusters differ in where their DNS runs.
    - ports:
        - {port: 53, protocol: UDP}
        - {port: 53, protocol: TCP}
---
# Redis has no password, so this is what keeps other pods out of the cache.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: tiercel-redis
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: tiercel-redis
  policyTypes: [Ingress, Egress]
  ingress:
    - from:
        - podSelector:
            matchLabels:
              app.kubernetes.io/name: tiercel
      ports:
        - {port: 6379, protocol: TCP}
