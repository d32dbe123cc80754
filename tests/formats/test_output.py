import gzip
import os
import stat
import subprocess

import pytest
from samples import TASK, command

from treespeak import TreespeakError
from treespeak.formats.output import open_output

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs Linux's devices")


def write(target, text="new\n"):
    with open_output(target) as file:
        file.write(text)


@pytest.mark.parametrize("mode", [0o600, 0o664, 0o755])
def test_a_file_keeps_its_mode_even_while_it_is_written(tmp_path, mode):
    target = tmp_path / "out"
    target.touch()
    target.chmod(mode)
    with open_output(target) as file:
        file.write("new")
        assert {stat.S_IMODE(each.stat().st_mode) for each in tmp_path.iterdir()} == {mode}
    assert (stat.S_IMODE(target.stat().st_mode), target.read_text()) == (mode, "new")


@pytest.mark.parametrize("folder", ["/dev/fd", "/proc/self/fd"])
def test_an_open_descriptor_is_appended_to(tmp_path, folder):
    (tmp_path / "log").write_text("old\n")
    with open(tmp_path / "log", "a") as log:
        write(f"{folder}/{log.fileno()}")
    assert (tmp_path / "log").read_text() == "old\nnew\n"


def test_a_link_a_long_name_and_gzip(tmp_path):
    target = tmp_path / ("n" * 250 + ".gz")
    (tmp_path / "link.gz").symlink_to(target)
    write(tmp_path / "link.gz")
    assert gzip.decompress(target.read_bytes()) == b"new\n"
    assert (tmp_path / "link.gz").is_symlink()


def test_a_full_disk_is_named():
    with pytest.raises(TreespeakError, match="/dev/full: cannot write it: No space left"):
        write("/dev/full")


def call(stdout, *arguments, env=None):
    pipes = {"input": TASK, "stdout": stdout, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    return subprocess.run(command(*arguments), env=env, **pipes)


@pytest.mark.parametrize("arguments", [("prepare", "--help"), ("realise", "-", "--lang", "en")])
def test_a_full_standard_output_is_one_line(arguments):
    with open("/dev/full", "w") as full:
        done = call(full, *arguments)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "No space left" in done.stderr


def test_realising_to_dev_stdout_appends_and_leaves_the_home_folder_empty(tmp_path):
    home, log = tmp_path / "home", tmp_path / "log"
    home.mkdir()
    log.write_text("old\n")
    env = {k: v for k, v in os.environ.items() if not k.startswith(("ORT_", "XDG_"))}
    env = {k: v for k, v in env.items() if k != "CI"} | {"HOME": str(home)}
    with log.open("a") as stdout:
        call(stdout, "realise", "-", "--lang", "en", "-o", "/dev/stdout", env=env)
    assert log.read_text("utf-8").startswith("old\nThe cats")
    assert list(home.iterdir()) == []
