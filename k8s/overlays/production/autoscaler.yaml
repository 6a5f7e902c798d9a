apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: tiercel
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: tiercel
  minReplicas: 2
  maxReplicas: 10
  metrics:
    # A worker can fill one core, which is what a pod requests.
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: 70
