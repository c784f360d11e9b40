# museec as a sidecar: the application calls 127.0.0.1:50051, and only the monitor port is
# reachable from outside the pod. Needs Kubernetes 1.29 or later. Put in your own two images.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: application
spec:
  selector:
    matchLabels:
      app: application
  template:
    metadata:
      labels:
        app: application
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "9090"
    spec:
      # For the application's shutdown, and then museec's 25 seconds of draining.
      terminationGracePeriodSeconds: 60
      containers:
        - name: application
          image: registry.example.com/application:1.0
      initContainers:
        # `restartPolicy: Always` makes it a sidecar: ready before the application starts, and
        # stopped after it.
        - name: museec
          image: registry.example.com/museec:0.1.0
          restartPolicy: Always
          env:
            - name: MUSEEC_LISTEN
              value: 127.0.0.1:50051
            - name: MUSEEC_MONITOR
              value: 0.0.0.0:9090
            # Left alone, there would be a worker for every core of the node.
            - name: MUSEEC_WORKERS
              valueFrom:
                resourceFieldRef:
                  resource: limits.cpu
          ports:
            - name: monitor
              containerPort: 9090
          resources:
            requests:
              cpu: "1"
              memory: 1Gi
            limits:
              cpu: "2"
              memory: 4Gi
          startupProbe:
            httpGet:
              path: /healthz
              port: monitor
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet:
              path: /healthz
              port: monitor
            timeoutSeconds: 3
          livenessProbe:
            httpGet:
              path: /livez
              port: monitor
            timeoutSeconds: 3
          securityContext:
            runAsNonRoot: true
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
            seccompProfile:
              type: RuntimeDefault
          volumeMounts:
            - name: scratch
              mountPath: /tmp
      volumes:
        - name: scratch
          emptyDir: {}
