"""Installs each distribution, as a wheel and from git, and runs the README's examples with it.

Each gets a new environment outside the checkout, which borrows only this one's dependencies.
The git installs are of the last commit. Run it with `make test-installs`.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PIP = (sys.executable, "-m", "pip", "-q", "--disable-pip-version-check")


def run(*command, cwd=None):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def try_install(requirement, home, whole):
    venv.create(home)
    python, treespeak = home / "bin" / "python", home / "bin" / "treespeak"
    run(*PIP, "--python", python, "install", "--no-deps", "--no-compile", requirement)
    borrowed = [each for each in sys.path if any(Path(each).glob("*.dist-info"))]
    [site] = home.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text("\n".join(borrowed), "utf-8")
    assert str(site) in run(python, "-c", "import treespeak; print(treespeak.__file__)", cwd=home)

    shutil.copytree(ROOT / "examples", home / "examples")
    readme = (ROOT / "README.md").read_text("utf-8")
    commands = re.findall(r"^treespeak (.+)\n# (.+)", readme, re.M)
    assert commands
    for arguments, printed in commands:
        assert run(treespeak, *shlex.split(arguments), cwd=home).strip() == printed
    (home / "README.txt").write_text(readme.replace("```", ""), "utf-8")
    run(python, "-m", "doctest", "-o", "NORMALIZE_WHITESPACE", "README.txt", cwd=home)
    assert ("non-commercial" in run(treespeak, "models", cwd=home)) == whole


def main():
    commit = run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
    for project, fragment in ((ROOT / "open", "#subdirectory=open"), (ROOT, "")):
        with tempfile.TemporaryDirectory() as scratch:
            run(*PIP, "wheel", "--no-deps", "-w", scratch, project)
            [wheel] = Path(scratch).iterdir()
            print(f"{wheel.name}: {wheel.stat().st_size / 1e6:.1f} MB", flush=True)
            url = f"git+{ROOT.as_uri()}@{commit}{fragment}"
            for kind, requirement in (("wheel", wheel), ("git", url)):
                try_install(requirement, Path(scratch, kind), whole=project == ROOT)
                print(f"  {kind} install: the README's examples run", flush=True)


if __name__ == "__main__":
    main()
