apiVersion: v1
kind: Service
metadata:
  name: tiercel
  labels:
    app.kubernetes.io/name: tiercel
spec:
  selector:
    app.kubernetes.io/name: tiercel
  ports:
    - name: http
      port: 80
      targetPort: http
