"""Rendering k8s/ with kubectl's own Kustomize."""

import json
import shutil
import tempfile
from functools import cache
from pathlib import Path

import yaml

from tests.deploy.support import ROOT, run


@cache
def render(folder):
    """The objects of a folder under k8s/, by kind and name."""
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(shutil.copytree(ROOT / "k8s", f"{scratch}/k8s"))
        if "kustomizeVersion" not in json.loads(run("kubectl", "version", "--client", "-o=json")):
            for file in copy.rglob("kustomization.yaml"):
                _respell_for_old_kubectl(file)
        objects = yaml.safe_load_all(run("kubectl", "kustomize", copy / folder))
    return {(each["kind"], each["metadata"]["name"]): each for each in objects}


def _respell_for_old_kubectl(file):
    """Debian 12's kubectl knows two fields only by names that are now deprecated."""
    fields = yaml.safe_load(file.read_text())
    fields["bases"] = [each for each in fields["resources"] if (file.parent / each).is_dir()]
    fields["resources"] = [each for each in fields["resources"] if each not in fields["bases"]]
    fields["patchesStrategicMerge"] = [each["path"] for each in fields.pop("patches", [])]
    file.write_text(yaml.safe_dump(fields))
