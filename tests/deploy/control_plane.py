"""A real Kubernetes control plane on loopback. It has no node, so pods are admitted and not run."""

import secrets
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

import yaml

from tests.deploy.support import ROOT, run
from tests.servers import Server, free_port, wait_until

PROGRAMS = ROOT / ".tools/kubernetes/bin"


class _Program(Server):
    def __init__(self, name, port, options):
        super().__init__(port)
        self._given = [PROGRAMS / name, *(f"--{key}={value}" for key, value in options.items())]
        self._listens = port is not None

    def _command(self):
        return self._given

    def _is_ready(self):
        with socket.socket() as probe:
            return not self._listens or probe.connect_ex(("127.0.0.1", self.port)) == 0


class Kubectl:
    """It reads and writes only its own folder, so it cannot reach a developer's real cluster."""

    def __init__(self, folder, port, token):
        self.config = folder / "kubeconfig"
        self._command = [PROGRAMS / "kubectl", f"--kubeconfig={self.config}"]
        self._command.append(f"--cache-dir={folder}/cache")
        cluster = {
            "server": f"https://127.0.0.1:{port}",
            "certificate-authority": str(folder / "apiserver.crt"),
        }
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "test", "cluster": cluster}],
            "users": [{"name": "test", "user": {"token": token}}],
            "contexts": [{"name": "test", "context": {"cluster": "test", "user": "test"}}],
            "current-context": "test",
        }
        self.config.write_text(yaml.safe_dump(config))

    def __call__(self, *arguments):
        command = [*self._command, *arguments]
        return subprocess.run(command, capture_output=True, text=True, timeout=120)


@contextmanager
def control_plane(folder: Path):
    ports = {name: free_port() for name in ("etcd", "peer", "api")}
    store, peer = (f"http://127.0.0.1:{ports[name]}" for name in ("etcd", "peer"))
    key, tokens, token = folder / "accounts.key", folder / "tokens.csv", secrets.token_hex()
    run("openssl", "genrsa", "-out", key, "2048")
    tokens.write_text(f"{token},test,test,system:masters\n")
    kubectl = Kubectl(folder, ports["api"], token)
    etcd = {
        "listen-client-urls": store,
        "advertise-client-urls": store,
        "listen-peer-urls": peer,
        "initial-advertise-peer-urls": peer,
        "initial-cluster": f"default={peer}",
    }
    api = {
        "etcd-servers": store,
        "bind-address": "127.0.0.1",
        "advertise-address": "127.0.0.1",
        "endpoint-reconciler-type": "none",
        "secure-port": ports["api"],
        "cert-dir": folder,
        "token-auth-file": tokens,
        "authorization-mode": "RBAC",
        "service-account-issuer": "tiercel-test",
        "service-account-key-file": key,
        "service-account-signing-key-file": key,
        "service-cluster-ip-range": "10.0.0.0/24",
    }
    controllers = {
        "kubeconfig": kubectl.config,
        "controllers": "deployment,replicaset,serviceaccount",
        "secure-port": 0,
        "leader-elect": "false",
        "flex-volume-plugin-dir": folder,
    }
    with ExitStack() as stack:
        stack.enter_context(_Program("etcd", ports["etcd"], etcd))
        stack.enter_context(_Program("kube-apiserver", ports["api"], api))
        wait_until(lambda: kubectl("get", "--raw=/readyz").returncode == 0, 120)
        stack.enter_context(_Program("kube-controller-manager", None, controllers))
        yield kubectl
