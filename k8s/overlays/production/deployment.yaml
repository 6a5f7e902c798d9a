apiVersion: apps/v1
kind: Deployment
metadata:
  name: tiercel
spec:
  template:
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: tiercel
        - topologyKey: topology.kubernetes.io/zone
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels:
              app.kubernetes.io/name: tiercel
      containers:
        - name: tiercel
          resources:
            # Above the most that the worst-case search finds, since a pod past it is evicted first.
            requests: {cpu: "1", memory: 640Mi}
