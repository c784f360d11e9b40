"""The gRPC sidecar."""
