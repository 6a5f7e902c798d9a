# Only a cache: one replica, and nothing on disk.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tiercel-redis
  labels:
    app.kubernetes.io/name: tiercel-redis
spec:
  replicas: 1
  # Two at once would each count a part of the rate limit.
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app.kubernetes.io/name: tiercel-redis
  template:
    metadata:
      labels:
        app.kubernetes.io/name: tiercel-redis
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 1000
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: redis
          image: redis:7.4-alpine
          args: [redis-server, --maxmemory, 128mb, --maxmemory-policy, allkeys-lru, --save, ""]
          ports:
            - name: redis
              containerPort: 6379
          readinessProbe:
            exec:
              command: [redis-cli, ping]
            periodSeconds: 5
            timeoutSeconds: 3
          livenessProbe:
            exec:
              command: [redis-cli, ping]
            periodSeconds: 10
            timeoutSeconds: 5
          resources:
            # Twice maxmemory, which leaves out fragmentation.
            requests: {cpu: 50m, memory: 256Mi}
            limits: {cpu: "1", memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
---
apiVersion: v1
kind: Service
metadata:
  name: tiercel-redis
  labels:
    app.kubernetes.io/name: tiercel-redis
spec:
  selector:
    app.kubernetes.io/name: tiercel-redis
  ports:
    - name: redis
      port: 6379
      targetPort: redis
