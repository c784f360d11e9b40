"""Stubs of the museec.v1 contract, written by protos/generate.sh."""
