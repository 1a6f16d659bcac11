import pytest

SAMPLE = """
import subprocess, pytest

@pytest.fixture(scope="session")
def program():
    subprocess.run(["true"])

def test_plain(): pass
def test_with_a_program(program): pass

@pytest.mark.soak
def test_slow_repeat(): pass
"""


@pytest.mark.parametrize(
    ("flags", "run"),
    [([], ["plain", "with_a_program"]), (["--quick"], ["plain"]), (["--soak"], ["slow_repeat"])],
)
def test_each_tier_runs_its_own_tests(pytester, pytestconfig, monkeypatch, flags, run):
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath))
    pytester.makepyfile(SAMPLE)
    done = pytester.runpytest_subprocess("-p", "tests.tiers", "-rp", *flags)
    assert [line.partition("::test_")[2] for line in done.outlines if line.startswith("PASSED")] == run
    assert done.ret == 0
