apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - deployment.yaml
  - service.yaml
  - redis.yaml
  - network-policy.yaml
# A generated name holds a hash of the content, so a change rolls the pods.
configMapGenerator:
  - name: tiercel-settings
    literals:
      - TIERCEL_REDIS_URL=redis://tiercel-redis:6379/0
      - TIERCEL_RULESETS_DIR=/etc/tiercel/rulesets
      - TIERCEL_DRAIN_SECONDS=10
      # Longer than a proxy keeps an idle connection: 90 s in Traefik, 600 s at Google.
      - TIERCEL_KEEP_ALIVE_SECONDS=620
  - name: tiercel-rulesets
    files:
      - rulesets/heroic.yaml
