# It names no class, so the cluster's default controller takes it.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: tiercel
  annotations:
    # For a map's file. ingress-nginx allows 1 MiB by default, and other controllers ignore this.
    nginx.ingress.kubernetes.io/proxy-body-size: 64m
spec:
  tls:
    - hosts: [tiercel.example.org]
      secretName: tiercel-tls
  rules:
    - host: tiercel.example.org
      http:
        # Listed one by one, so that /metrics stays inside the cluster.
        paths:
          - path: /
            pathType: Exact
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /v1
            pathType: Prefix
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /graphql
            pathType: Exact
            backend: {service: {name: tiercel, port: {name: http}}}
          # Some versions of ingress-nginx refuse a dot in an Exact or Prefix path.
          - path: /openapi.json
            pathType: ImplementationSpecific
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /openapi-plain.json
            pathType: ImplementationSpecific
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /schemathesis.toml
            pathType: ImplementationSpecific
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /docs
            pathType: Exact
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /healthz
            pathType: Exact
            backend: {service: {name: tiercel, port: {name: http}}}
          - path: /assets
            pathType: Prefix
            backend: {service: {name: tiercel, port: {name: http}}}
